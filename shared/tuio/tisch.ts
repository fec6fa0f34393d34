import type { Vec } from '../geometry.ts';
import { integer } from './arguments.ts';
import type { Update } from './frame.ts';

/** A blob's line holds x, y, size, id, parent, peak and two axes. */
const BLOB_FIELDS = 11;

function readLine(line: string, [widthPx, heightPx]: Vec): Update {
  const [word, ...rest] = line.trim().split(/ +/);
  const fields = rest.map(Number);
  const common = { dialect: 'libTISCH text', kind: 'labelled' } as const;
  if (word === 'frame') return { ...common, ending: 'unmarked', sequence: integer(fields[0]), alive: [], readings: [] };
  if ((word !== 'finger' && word !== 'shadow') || fields.length < BLOB_FIELDS) throw new RangeError('Not a blob');
  const [x, y, , id] = fields as [number, number, number, number];
  // Fingers and shadows are counted apart, and y runs upwards, as libTISCH's own TUIO bridge has it.
  const sessionId = 2 * integer(id) + (word === 'shadow' ? 1 : 0);
  const readings = [{ sessionId, at: [x / widthPx, 1 - y / heightPx], angle: 0, label: word }] as const;
  return { ...common, ending: 'unmarked', sequence: 'current', alive: [sessionId], readings };
}

/** libTISCH 1's text protocol, in pixels. A `frame` line opens a frame, each blob follows alone, and nothing closes it. */
export function readTischText(text: string, sensorPx: Vec): Update[] {
  const lines = text.split('\n');
  if (lines.pop() !== '') throw new RangeError('The line is cut off');
  return lines.map((line) => readLine(line, sensorPx));
}
