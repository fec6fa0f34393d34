import { createTimeout } from 'retry';
import { clamp } from '../../../shared/geometry.ts';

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

/** A beat counts in full if this process used this share of a core during it, and never for less than the least. */
const BUSY_SHARE = 0.5;
const LEAST_WEIGHT = 0.125;

/**
 * Weighs beats for watching a thread of this process. One that is stuck in a loop uses the processor, while one that a
 * busy computer keeps waiting does not, and deserves more time.
 */
export function weighByProcessorTime(): () => number {
  let before = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(before);
    before = process.cpuUsage();
    return clamp((user + system) / 1000 / (BUSY_SHARE * BEAT_MS), LEAST_WEIGHT, 1);
  };
}

/** It counts beats and not time, so a host that was itself held up blames nobody. */
export function startWatchdog(onStalled: () => void, weighBeat: () => number = () => 1): Watchdog {
  let beatsLeft = Infinity;
  let alarms = 0;
  const beating = setInterval(() => {
    beatsLeft -= weighBeat();
    if (beatsLeft > 0) return;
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
