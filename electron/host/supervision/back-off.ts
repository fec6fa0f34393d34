import { createTimeout } from 'retry';

const DELAYS_MS = { minTimeout: 100, factor: 2, maxTimeout: 30_000 };
/** Something that ran this long before it failed is not in a crash loop, so its delays start again from the shortest. */
const STEADY_MS = 60_000;

/** Returns a function to call at each failure. It gives the delay before the next start, in milliseconds. */
export function createBackOff(now = (): number => performance.now()): () => number {
  let failures = 0;
  let startMs = now();
  return () => {
    if (now() - startMs >= STEADY_MS) failures = 0;
    const delayMs = createTimeout(failures++, DELAYS_MS);
    startMs = now() + delayMs;
    return delayMs;
  };
}
