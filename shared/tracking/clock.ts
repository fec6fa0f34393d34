import type { Frame, Point } from '../tuio/frame.ts';
import { mayBeStale, STALE_FRAMES } from './blobs.ts';

/** A longer period is cut to this, since a sender of events has no true period and seems slower than any camera. */
const SLOWEST_PERIOD_MS = 50;
/** After a gap longer than this, the sender had fallen silent. No batch of frames arrives so late. */
const PAUSE_MS = 200;
/** A longer silence over something on the table is the sender's habit, as no hiccup of a network lasts so long. */
const REST_MS = 1000;

/** Where one frame stands in its stream's time. */
export interface Tick {
  stream: number;
  tMs: number;
  periodMs: number;
  /** What has passed since the stream's last frame: frames by the sender's counter, and time between the arrivals. */
  framesPassed: number;
  gapMs: number;
  /** The sender's counter runs even over an empty table, so it is trusted above arrival times, which may be bunched. */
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
