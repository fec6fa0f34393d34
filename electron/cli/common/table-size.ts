import { InvalidArgumentError, Option } from 'commander';
import type { Vec } from '../../../shared/geometry.ts';
import { TABLE_SIDE_MM } from '../../../shared/tracking/profile.ts';

const SIDE = String.raw`\s*(\d+(?:[.,]\d{1,2})?)\s*(?:mm)?\s*`;
const SIZE = new RegExp(`^${SIDE}[x×*]${SIDE}$`, 'i');

/** Reads a size in mm as people type it: `1000x750`, `1000 × 750 mm`, `1000,5X750`. */
export function parseTableSize(text: string): Vec {
  const [, ...sides] = SIZE.exec(text.normalize('NFKC')) ?? [];
  const [width = 0, height = 0] = sides.map((side) => Number(side.replace(',', '.')));
  const { min, max } = TABLE_SIDE_MM;
  if ([width, height].every((side) => side >= min && side <= max)) return [width, height];
  throw new InvalidArgumentError(
    `It must be a width and a height in mm, each from ${min} to ${max}, such as 1000x750.`,
  );
}

export const tableOption = (description: string): Option =>
  new Option('--table <WxH>', description).argParser(parseTableSize);
