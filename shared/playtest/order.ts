// In which order each group plays the conditions.
import type { Protocol } from './protocol.ts';

/**
 * A balanced Latin square, by Williams's design: each condition comes equally often in each place, and equally often
 * straight after each other one. For an odd count no single square does that, so its mirror image follows it.
 */
export function balancedLatinSquare(count: number): number[][] {
  const places = Array.from({ length: count }, (_, place) => place);
  // The first row zigzags: 0, 1, count - 1, 2, count - 2 and so on.
  const first = places.map((place) => (place % 2 ? (place + 1) / 2 : count - place / 2));
  const rows = places.map((shift) => first.map((condition) => (condition + shift) % count));
  return count % 2 === 0 || count === 1 ? rows : [...rows, ...rows.map((row) => row.toReversed())];
}

/** Every order that a protocol has, as its conditions' ids. Groups take them in turn. */
export function ordersOf({ order, conditions }: Protocol): string[][] {
  const ids = conditions.map(({ id }) => id);
  return order === 'fixed' ? [ids] : balancedLatinSquare(ids.length).map((row) => row.map((at) => ids[at] as string));
}

/** Groups are numbered from 1. */
export const orderFor = (orders: readonly string[][], group: number): string[] =>
  orders[(group - 1) % orders.length] as string[];
