import { pick, type Random, shuffled } from '../random.ts';

/** Keeps a whole set's worth in the queue. From a bag, every item comes once before any comes again. */
export function topUp<T>(random: Random, queue: T[], items: readonly T[], dealing: 'bag' | 'random'): void {
  while (queue.length < items.length)
    queue.push(...(dealing === 'bag' ? shuffled(random, items) : [pick(random, items)]));
}
