import { setTimeout as sleep } from 'node:timers/promises';
import { complain, describe } from '../host/log/errors.ts';

const FIRST_DELAY_MS = 100;
const MAX_DELAY_MS = 30_000;
/** What has run this long was not failing to start. */
const STEADY_MS = 60_000;

/** The wait before the next try. `lastDelayMs` is 0 before the first failure. */
export const nextDelayMs = (lastDelayMs: number, ranMs: number): number =>
  ranMs >= STEADY_MS ? FIRST_DELAY_MS : Math.min(MAX_DELAY_MS, Math.max(FIRST_DELAY_MS, 2 * lastDelayMs));

/** Each call tells of a failure, and gives the wait before the next try. */
export function createBackOff(): () => number {
  let delayMs = 0;
  let startMs = performance.now();
  return () => {
    delayMs = nextDelayMs(delayMs, performance.now() - startMs);
    startMs = performance.now() + delayMs;
    return delayMs;
  };
}

/** Runs `run` again whenever it throws, until it returns or `stop` comes. */
export async function keepRunning(run: () => Promise<unknown>, stop: AbortSignal): Promise<void> {
  const backOff = createBackOff();
  while (!stop.aborted) {
    try {
      await run();
      return;
    } catch (error) {
      if (stop.aborted) return;
      const delayMs = backOff();
      complain(`${describe(error)}. Starting it again in ${delayMs / 1000} s`);
      await sleep(delayMs, undefined, { signal: stop }).catch(() => {});
    }
  }
}
