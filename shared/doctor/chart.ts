import { distance } from '../geometry.ts';
import type { RawFrame, RawPoint } from '../tracking/raw.ts';
import { followPlaces, type Place } from './places.ts';
import { createTally, sumTallies, type Tally } from './tally.ts';
import { timeFrame } from './timing.ts';

const SLICE_MS = 250;
/** How far back a window can reach. */
export const KEPT_MS = 30_000;
/** Three times a busy table. The rest of a frame adds nothing to the picture, and would cost time. */
const MAX_POINTS = 256;
/** In shares of the sensor in one frame: about 3 m/s at 60 Hz. */
const TOP_STRIDE = 0.05;
/** Fewer blobs than this are no tracker's limit. */
const LOWEST_CAP = 8;

interface Slice {
  startMs: number;
  tally: Tally;
  /** The first points that came in this slice. */
  sample: RawPoint[];
}

/** The case history of one stream. */
export interface Chart {
  last: RawFrame;
  beforeLast: RawFrame;
  /** It began with an empty frame that has no number, as reacTIVision does when it starts. */
  greeted: boolean;
  slices: Slice[];
  /** The sum of the slices that are no longer kept. */
  older: Tally;
  places: Place[];
  newestKey: number;
  /** The most points that one frame has had. */
  ceiling: number;
}

export const createChart = (first: RawFrame): Chart => ({
  last: first,
  beforeLast: first,
  greeted: first.sequence === 0 && first.points.length === 0,
  slices: [],
  older: createTally(),
  places: [],
  newestKey: 0,
  ceiling: 0,
});

function sliceAt(chart: Chart, tMs: number): Slice {
  const open = chart.slices.at(-1);
  if (open && tMs - open.startMs < SLICE_MS) return open;
  const slice = { startMs: tMs, tally: createTally(), sample: [] };
  const expired = chart.slices.splice(0, chart.slices.length + 1 - KEPT_MS / SLICE_MS);
  chart.older = sumTallies([chart.older, ...expired.map(({ tally }) => tally)]);
  chart.slices.push(slice);
  return slice;
}

/** At a tracker's limit, one blob vanishes just as another turns up further off than a hand could have moved it. */
function watchCeiling(chart: Chart, { points, framesPassed }: RawFrame, tally: Tally): void {
  if (points.length < Math.max(chart.ceiling, LOWEST_CAP)) return;
  if (points.length > chart.ceiling) {
    chart.ceiling = points.length;
    for (const past of [chart.older, ...chart.slices.map((slice) => slice.tally)]) past.full = past.swaps = 0;
  } else if (points.length === chart.last.points.length && points.length <= MAX_POINTS && framesPassed === 1) {
    const isGone = ({ at }: RawPoint) => !points.some((point) => distance(point.at, at) <= TOP_STRIDE);
    if (chart.last.points.some(isGone)) tally.swaps++;
  }
  tally.full++;
}

/** The time since the last frame, by the count. A sender that reports only changes may not count while it is silent. */
const elapsedMs = (last: RawFrame, { framesPassed, periodMs, sendsEveryFrame, tMs }: RawFrame): number =>
  Math.max(framesPassed * periodMs, sendsEveryFrame ? 0 : tMs - last.tMs);

export function addFrame(chart: Chart, frame: RawFrame): void {
  const points = frame.points.slice(0, MAX_POINTS);
  const slice = sliceAt(chart, frame.tMs);
  const { tally } = slice;
  timeFrame([chart.beforeLast, chart.last, frame], tally);
  watchCeiling(chart, frame, tally);
  tally.frames++;
  if (points.length > 0) tally.occupied++;
  tally.points += points.length;
  tally.described += points.filter(({ size, label }) => size !== undefined || label !== undefined).length;
  chart.places = followPlaces(chart, points, elapsedMs(chart.last, frame), tally);
  chart.newestKey = Math.max(chart.newestKey, ...points.map(({ key }) => key));
  if (slice.sample.length === 0) slice.sample = points;
  chart.beforeLast = chart.last;
  chart.last = frame;
}

export const slicesSince = ({ slices }: Chart, fromMs: number): Slice[] =>
  slices.filter(({ startMs }) => startMs + SLICE_MS > fromMs);

export function tallySince(chart: Chart, fromMs: number): Tally {
  const recent = slicesSince(chart, fromMs).map(({ tally }) => tally);
  return sumTallies(fromMs === -Infinity ? [chart.older, ...recent] : recent);
}
