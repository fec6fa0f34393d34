import { setTimeout as sleep } from 'node:timers/promises';
import { describe, logError } from '../host/log/errors.ts';
import { createBackOff } from '../host/supervision/back-off.ts';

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
      logError(`${describe(error)}. Starting it again in ${delayMs / 1000} s`);
      await sleep(delayMs, undefined, { signal: stop }).catch(() => {});
    }
  }
}
