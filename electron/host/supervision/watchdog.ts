import { createTimeout } from 'retry';

const BEAT_MS = 250;
/** The alarm comes after this many beats without a sign of life. */
const STALLED_BEATS = 6;
/** What is starting needs longer than what is running. Each further alarm waits twice as long. */
const REPEAT_BEATS = { minTimeout: 40, factor: 2, maxTimeout: 480 };

/** Notices when something that has been heard falls silent. */
export interface Watchdog {
  hear(): void;
  /** What it watches is about to start, after this delay. Until that is heard, it gets the long time for a start. */
  expectStart(delayMs: number): void;
  stop(): void;
}

/** It counts beats and not time, so a host that was itself held up blames nobody. */
export function startWatchdog(onStalled: () => void): Watchdog {
  let beatsLeft = Infinity;
  let alarms = 0;
  const beating = setInterval(() => {
    if (--beatsLeft > 0) return;
    beatsLeft = createTimeout(alarms++, REPEAT_BEATS);
    onStalled();
  }, BEAT_MS);
  return {
    hear() {
      beatsLeft = STALLED_BEATS;
      alarms = 0;
    },
    expectStart(delayMs) {
      beatsLeft = delayMs / BEAT_MS + REPEAT_BEATS.minTimeout;
    },
    stop: () => clearInterval(beating),
  };
}
