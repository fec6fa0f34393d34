/** A seeded generator as plain data, so that it is saved and replayed with the state that holds it. */
export interface Random {
  state: number;
}

export const createRandom = (seed: number): Random => ({ state: seed >>> 0 });

/** Uniform in [0, 1): a Weyl sequence through an integer hash, so neighbouring seeds are unrelated. */
export function uniform(random: Random): number {
  random.state = (random.state + 0x9e3779b9) >>> 0;
  let bits = Math.imul(random.state ^ (random.state >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export const between = (random: Random, low: number, high: number): number => low + (high - low) * uniform(random);
export const below = (random: Random, count: number): number => Math.floor(uniform(random) * count);
export const chance = (random: Random, probability: number): boolean => uniform(random) < probability;

/** Normal, with mean 0 and deviation 1. */
export const gaussian = (random: Random): number =>
  Math.sqrt(-2 * Math.log(1 - uniform(random))) * Math.cos(2 * Math.PI * uniform(random));

export function pick<T>(random: Random, items: readonly T[]): T {
  if (items.length === 0) throw new RangeError('Nothing to pick from');
  return items[below(random, items.length)] as T;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result: T[] = [];
  for (const item of items) result.splice(below(random, result.length + 1), 0, item);
  return result;
}
