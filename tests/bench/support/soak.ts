import { parseArgs } from 'node:util';
import type { Figure } from './figures.ts';

const MAX_GROWTH_PERCENT = 10;

/** The share of a soak in which caches fill and code is compiled. */
export const WARM_UP_SHARE = 0.25;

/** A soak's settings, each of which `--NAME=NUMBER` changes. */
export function numbersIn(initial: Record<string, number>) {
  const options = Object.fromEntries(Object.keys(initial).map((name) => [name, { type: 'string' as const }]));
  const numbers = Object.entries({ ...initial, ...parseArgs({ options }).values }).map(([name, given]) => {
    if (!(Number(given) > 0)) throw new Error(`--${name} takes a number above 0`);
    return [name, Number(given)];
  });
  return Object.fromEntries(numbers);
}

export const kilobytes = (bytes: number) => Math.round(bytes / 1000);

export const growthOf = (warm: Record<string, number>, last: Record<string, number>): Figure[] =>
  Object.keys(warm).map((name) => ({
    name: `${name}: from ${warm[name]} to ${last[name]}`,
    value: last[name] === warm[name] ? 0 : 100 * (last[name] / warm[name] - 1),
    unit: '%',
    atMost: MAX_GROWTH_PERCENT,
  }));
