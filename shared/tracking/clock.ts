import type { Frame, Point } from '../tuio/frame.ts';
import { mayBeStale, STALE_FRAMES } from './blobs.ts';

/** A sender that reports events has no true period, and seems slower than any camera. */
const SLOWEST_PERIOD_MS = 50;
/** No batch of frames is this late, so after a longer gap the sender had fallen silent. */
const PAUSE_MS = 200;
/** No hiccup of a network or a tracker lasts this long. */
const REST_MS = 1000;

/** Where one frame stands in its stream's time. */
export interface Tick {
  stream: number;
  tMs: number;
  periodMs: number;
  /** Since the stream's last frame: by the sender's count, and by the time of arrival. */
  framesPassed: number;
  gapMs: number;
  /** The count keeps time even over an empty table, so it is trusted above arrivals, which may be bunched. */
  countsTime: boolean;
  changesOnly: boolean;
  /** The sender has been silent over something on the table, and has come back. */
  hasRested: boolean;
}

/** What one stream's pauses have shown. */
export interface Clock {
  heardMs: number;
  framesSincePause: number;
  wasOccupied: boolean;
  countsPauses: boolean;
  hasRested: boolean;
}

export const createClock = (tMs: number): Clock => ({
  heardMs: tMs,
  framesSincePause: 0,
  wasOccupied: false,
  countsPauses: false,
  hasRested: false,
});

export function tickOf(clock: Clock, frame: Frame, tMs: number): Tick {
  const { stream, framesPassed, changesOnly, sendsWhenEmpty, points } = frame;
  const periodMs = Math.min(frame.periodMs, SLOWEST_PERIOD_MS);
  const gapMs = tMs - clock.heardMs;
  if (gapMs > PAUSE_MS) {
    clock.countsPauses = framesPassed * periodMs > gapMs / 2;
    clock.framesSincePause = 0;
  }
  clock.framesSincePause += Math.sign(framesPassed);
  clock.hasRested ||= clock.wasOccupied && gapMs > REST_MS;
  clock.heardMs = tMs;
  clock.wasOccupied = points.length > 0;
  const countsTime = sendsWhenEmpty || clock.countsPauses;
  return { stream, tMs, periodMs, framesPassed, gapMs, countsTime, changesOnly, hasRested: clock.hasRested };
}

/** A point that has lain still through a pause is at rest, however few frames have said so, and is no stale repeat. */
export function countPauseAsRest({ framesSincePause }: Clock, points: Point[]): Point[] {
  if (framesSincePause > STALE_FRAMES) return points;
  return points.map((point) =>
    mayBeStale(point) && point.stillFrames >= framesSincePause ? { ...point, stillFrames: STALE_FRAMES + 1 } : point,
  );
}
