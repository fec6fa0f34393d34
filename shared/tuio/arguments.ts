export function integer(value: unknown): number {
  if (typeof value !== 'number' || !Number.isInteger(value)) throw new TypeError('Expected an integer');
  return value;
}

/** Checks that the arguments from `first` up to `end` are numbers, and gives them all as such. */
export function numbers(args: readonly unknown[], first: number, end: number): (index: number) => number {
  for (let index = first; index < end; index++) {
    if (typeof args[index] !== 'number') throw new TypeError('Expected a number');
  }
  return (index) => args[index] as number;
}

/** A broken angle or size does not spoil a good position. */
export const finite = (value: unknown): number => (Number.isFinite(value) ? (value as number) : 0);
