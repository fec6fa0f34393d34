import { distance } from '../geometry.ts';
import type { RawFrame, RawPoint } from '../tracking/raw.ts';
import { followPlaces, type Place } from './places.ts';
import { createTally, sumTallies, type Tally } from './tally.ts';
import { timeFrame } from './timing.ts';

const SLICE_MS = 250;
/** The history keeps this much time in slices, so no diagnosis's window can be longer. */
export const HISTORY_MS = 30_000;
/** Only this many points of a frame are examined, to save time. That is three times what a busy table has. */
const MAX_POINTS = 256;
/** The farthest that a hand moves a blob in one frame, in shares of the sensor. It is about 3 m/s at 60 Hz. */
const TOP_STRIDE = 0.05;
/** A count of blobs below this is never taken for a tracker's limit. */
const LOWEST_CAP = 8;

interface Slice {
  startMs: number;
  tally: Tally;
  /** The first points that came in this slice. */
  sample: RawPoint[];
}

/** What the doctor remembers of one stream. */
export interface StreamHistory {
  last: RawFrame;
  beforeLast: RawFrame;
  /** The stream began with an empty frame that has no number, as reacTIVision's does. */
  greeted: boolean;
  slices: Slice[];
  /** The sum of the slices that are no longer kept. */
  older: Tally;
  places: Place[];
  newestKey: number;
  /** The most points that one frame has had. */
  ceiling: number;
}

export const createHistory = (first: RawFrame): StreamHistory => ({
  last: first,
  beforeLast: first,
  greeted: first.sequence === 0 && first.points.length === 0,
  slices: [],
  older: createTally(),
  places: [],
  newestKey: 0,
  ceiling: 0,
});

function sliceAt(history: StreamHistory, tMs: number): Slice {
  const open = history.slices.at(-1);
  if (open && tMs - open.startMs < SLICE_MS) return open;
  const slice = { startMs: tMs, tally: createTally(), sample: [] };
  const expired = history.slices.splice(0, history.slices.length + 1 - HISTORY_MS / SLICE_MS);
  history.older = sumTallies([history.older, ...expired.map(({ tally }) => tally)]);
  history.slices.push(slice);
  return slice;
}

/** At a tracker's limit, one blob vanishes just as another turns up further off than a hand could have moved it. */
function watchCeiling(history: StreamHistory, { points, framesPassed }: RawFrame, tally: Tally): void {
  if (points.length < Math.max(history.ceiling, LOWEST_CAP)) return;
  if (points.length > history.ceiling) {
    history.ceiling = points.length;
    for (const past of [history.older, ...history.slices.map((slice) => slice.tally)]) past.full = past.swaps = 0;
  } else if (points.length === history.last.points.length && points.length <= MAX_POINTS && framesPassed === 1) {
    const isGone = ({ at }: RawPoint) => !points.some((point) => distance(point.at, at) <= TOP_STRIDE);
    if (history.last.points.some(isGone)) tally.swaps++;
  }
  tally.full++;
}

/** The time since the last frame, by the count. A sender that reports only changes may not count while it is silent. */
const elapsedMs = (last: RawFrame, { framesPassed, periodMs, sendsEveryFrame, tMs }: RawFrame): number =>
  Math.max(framesPassed * periodMs, sendsEveryFrame ? 0 : tMs - last.tMs);

export function addFrame(history: StreamHistory, frame: RawFrame): void {
  const points = frame.points.slice(0, MAX_POINTS);
  const slice = sliceAt(history, frame.tMs);
  const { tally } = slice;
  timeFrame([history.beforeLast, history.last, frame], tally);
  watchCeiling(history, frame, tally);
  tally.frames++;
  if (points.length > 0) tally.occupied++;
  tally.points += points.length;
  tally.described += points.filter(({ size, label }) => size !== undefined || label !== undefined).length;
  history.places = followPlaces(history, points, elapsedMs(history.last, frame), tally);
  history.newestKey = Math.max(history.newestKey, ...points.map(({ key }) => key));
  if (slice.sample.length === 0) slice.sample = points;
  history.beforeLast = history.last;
  history.last = frame;
}

export const slicesSince = ({ slices }: StreamHistory, fromMs: number): Slice[] =>
  slices.filter(({ startMs }) => startMs + SLICE_MS > fromMs);

export function tallySince(history: StreamHistory, fromMs: number): Tally {
  const recent = slicesSince(history, fromMs).map(({ tally }) => tally);
  return sumTallies(fromMs === -Infinity ? [history.older, ...recent] : recent);
}
