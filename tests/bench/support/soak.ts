import { parseArgs } from 'node:util';
import type { Figure } from './figures.ts';

const MAX_GROWTH_PERCENT = 10;

/** The share of a soak in which caches fill and code is compiled. */
export const WARM_UP_SHARE = 0.25;

/** A soak's length, which `--NAME=NUMBER` changes. */
export function lengthIn(name: string, initial: number) {
  const length = Number(parseArgs({ options: { [name]: { type: 'string' } } }).values[name] ?? initial);
  if (!(length > 0)) throw new Error(`--${name} takes a number above 0`);
  return length;
}

export const kilobytes = (bytes: number) => Math.round(bytes / 1000);

export const growthOf = (warm: Record<string, number>, last: Record<string, number>): Figure[] =>
  Object.keys(warm).map((name) => ({
    name: `${name}: from ${warm[name]} to ${last[name]}`,
    value: last[name] === warm[name] ? 0 : 100 * (last[name] / warm[name] - 1),
    unit: '%',
    atMost: MAX_GROWTH_PERCENT,
  }));
