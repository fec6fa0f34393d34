// Rows of whole numbers as short text, in the manner of an encoded polyline: a small step takes one character.
import type { Drawing, Vec } from '../../game-kit/index.ts';
import type { Span } from './state.ts';

const BASE = 32;
/** A number's last digit counts from `last`, and its others from `more`. JSON has to escape none of those characters. */
const CODES = { last: 35, more: 93 };

/** Each number is written as its difference from the one above it, with its sign in the lowest bit. */
export function packRows(rows: readonly (readonly number[])[]): string {
  let text = '';
  for (const [index, row] of rows.entries())
    for (const [col, value] of row.entries()) {
      const step = value - (rows[index - 1]?.[col] ?? 0);
      let rest = step < 0 ? -2 * step - 1 : 2 * step;
      for (; rest >= BASE; rest = Math.floor(rest / BASE)) text += String.fromCharCode(CODES.more + (rest % BASE));
      text += String.fromCharCode(CODES.last + rest);
    }
  return text;
}

function unpackRows<Row extends readonly number[]>(text: string, width: Row['length']): Row[] {
  const values: number[] = [];
  for (let index = 0, sum = 0, weight = 1; index < text.length; index++) {
    const code = text.charCodeAt(index);
    sum += weight * (code - (code < CODES.more ? CODES.last : CODES.more));
    weight *= BASE;
    if (code >= CODES.more) continue;
    values.push((values[values.length - width] ?? 0) + (sum % 2 ? -(sum + 1) / 2 : sum / 2));
    [sum, weight] = [0, 1];
  }
  return Array.from(
    { length: values.length / width },
    (_, row) => values.slice(row * width, (row + 1) * width) as unknown as Row,
  );
}

export const packDrawing = (drawing: Drawing): string => drawing.map(packRows).join(' ');
export const unpackDrawing = (text: string): Drawing =>
  (text ? text.split(' ') : []).map((outline) => unpackRows<Vec>(outline, 2));
export const unpackWater = (text: string): Span[] => unpackRows<Span>(text, 3);
