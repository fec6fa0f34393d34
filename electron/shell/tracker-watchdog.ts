import { createTimeout } from 'retry';
import type { Host } from '../host/host.ts';

/** A tracker that stays silent for this long has hung. One whose camera only stumbles is back sooner. */
const HUNG_MS = 5000;
/** Trackers send a packet as they start and as they end, so one counts as running only once it was heard this long. */
const RUNNING_MS = 5000;
/** The time that a tracker has to start. It doubles whenever it was too short, and is never cut back. */
const START_TIMES_MS = { minTimeout: 30_000, factor: 2, maxTimeout: 16 * 60_000 };

export interface TrackerWatchdog {
  /**
   * Call this as the tracker is launched. `onHung` is called when it should be killed. Returns a function to unwatch.
   */
  watch(onHung: () => void): () => void;
}

interface Launch {
  sinceMs: number;
  hasRun: boolean;
  onHung(): void;
}

/** Tells a tracker that hangs from one that is slow to start, by what the host hears of it. */
export function createTrackerWatchdog(events: Host['events']): TrackerWatchdog {
  let slowStarts = 0;
  let launch: Launch | undefined;
  /** Set for as long as the host hears the tracker. */
  let heardSinceMs: number | undefined;
  let isSilent = false;
  let alarm: NodeJS.Timeout | undefined;

  function setAlarm(): void {
    clearTimeout(alarm);
    if (!launch || !isSilent) return;
    const { sinceMs, hasRun, onHung } = launch;
    const leftToStartMs = hasRun ? 0 : sinceMs + createTimeout(slowStarts, START_TIMES_MS) - performance.now();
    alarm = setTimeout(
      () => {
        if (leftToStartMs > 0) slowStarts++;
        launch = undefined;
        onHung();
      },
      Math.max(HUNG_MS, leftToStartMs),
    );
  }

  events.on('trackerSilent', (isSilentNow) => {
    const nowMs = performance.now();
    if (launch && heardSinceMs !== undefined)
      launch.hasRun ||= nowMs - Math.max(heardSinceMs, launch.sinceMs) >= RUNNING_MS;
    heardSinceMs = isSilentNow ? undefined : nowMs;
    isSilent = isSilentNow;
    setAlarm();
  });

  function setLaunch(next?: Launch): void {
    launch = next;
    setAlarm();
  }

  return {
    watch(onHung) {
      setLaunch({ sinceMs: performance.now(), hasRun: false, onHung });
      return () => setLaunch();
    },
  };
}
