const BEAT_MS = 250;
/** The alarm comes after this many beats without a sign of life. */
const STALLED_BEATS = 6;
/** What is starting needs longer than what is running. Each further alarm waits twice as long. */
const FIRST_REPEAT_BEATS = 40;
const MAX_REPEAT_BEATS = 480;

/** Notices when something that has been heard falls silent. */
export interface Watchdog {
  hear(): void;
  stop(): void;
}

/** It counts beats and not time, so a host that was itself held up blames nobody. */
export function startWatchdog(onStalled: () => void): Watchdog {
  let beatsLeft = Infinity;
  let repeatBeats = FIRST_REPEAT_BEATS;
  const beating = setInterval(() => {
    if (--beatsLeft > 0) return;
    beatsLeft = repeatBeats;
    repeatBeats = Math.min(MAX_REPEAT_BEATS, 2 * repeatBeats);
    onStalled();
  }, BEAT_MS);
  return {
    hear() {
      beatsLeft = STALLED_BEATS;
      repeatBeats = FIRST_REPEAT_BEATS;
    },
    stop: () => clearInterval(beating),
  };
}
