import { STALLED_BEATS } from '../../../shared/protocol/messages.ts';

/** A page that is loading needs longer than one that is running. Each further alarm waits twice as long. */
const FIRST_REPEAT_BEATS = 40;
const MAX_REPEAT_BEATS = 480;

/** Notices when the page stops. */
export interface Watchdog {
  hearPage(): void;
  /** Call it every `HEARTBEAT_MS`. It counts its own calls, so a host that was itself held up blames nobody. */
  beat(): void;
}

export function createWatchdog(onStalled: () => void): Watchdog {
  let beatsLeft = Infinity;
  let repeatBeats = FIRST_REPEAT_BEATS;
  return {
    hearPage() {
      beatsLeft = STALLED_BEATS;
      repeatBeats = FIRST_REPEAT_BEATS;
    },
    beat() {
      if (--beatsLeft > 0) return;
      beatsLeft = repeatBeats;
      repeatBeats = Math.min(MAX_REPEAT_BEATS, 2 * repeatBeats);
      onStalled();
    },
  };
}
