import { distance } from '../geometry.ts';
import type { RawFrame, RawPoint } from '../tracking/raw.ts';
import { followPlaces, type Place } from './places.ts';
import { createTally, sumTallies, type Tally } from './tally.ts';

const SLICE_MS = 250;
/** How far back a window can reach. */
export const KEPT_MS = 30_000;
/** Three times a busy table. The rest of a frame adds nothing to the picture, and would cost time. */
const MAX_POINTS = 256;
/** A longer gap is a tracker that was stopped. */
const LONGEST_DROPOUT_MS = 3000;
/** An interval of this many periods has lost a frame. */
const LATE_PERIODS = 1.75;
const STEPS_FOR_PERIOD = 10;
/** More frames in a row than a network loses. */
const PAUSE_FRAMES = 5;
/** In shares of the sensor: about 3 m/s. */
const TOP_SPEED_PER_MS = 0.003;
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
  /** It began with an empty frame that has no number, as reacTIVision does when it starts. */
  greeted: boolean;
  slices: Slice[];
  /** The sum of the slices that are no longer kept. */
  older: Tally;
  places: Place[];
  newestKey: number;
  /** The newest of the frames with the most points. */
  fullest: RawFrame;
  pace: { steps: number; ms: number };
}

export const createChart = (first: RawFrame): Chart => ({
  last: first,
  greeted: first.sequence === 0 && first.points.length === 0,
  slices: [],
  older: createTally(),
  places: [],
  newestKey: 0,
  fullest: first,
  pace: { steps: 0, ms: 0 },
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

function timeFrame({ last, pace }: Chart, { sequence, tMs }: RawFrame, tally: Tally): void {
  const gapMs = tMs - last.tMs;
  const counted = last.sequence === 0 ? 1 : (sequence - last.sequence) | 0;
  if (last.sequence === 0 && sequence !== 0) return;
  if (last.points.length === 0 && counted > 1) {
    if (counted > PAUSE_FRAMES) tally.pauses++;
    return;
  }
  if (counted < 1 || gapMs <= 0 || gapMs > LONGEST_DROPOUT_MS) return;
  // A lost datagram shows in the count, an image that the camera dropped only in the time.
  const periods = pace.steps >= STEPS_FOR_PERIOD ? (gapMs * pace.steps) / pace.ms : 1;
  const steps = counted === 1 && periods > LATE_PERIODS ? Math.round(periods) : counted;
  pace.steps += counted;
  pace.ms += gapMs;
  tally.steps += steps;
  tally.stepsMs += gapMs;
  tally.dropped += steps - 1;
  if (steps > 1) return;
  tally.intervals++;
  tally.intervalsMs += gapMs;
  tally.intervalsMs2 += gapMs ** 2;
}

/** At a tracker's limit, one blob vanishes just as another turns up further off than a hand could have moved it. */
function watchCeiling(chart: Chart, frame: RawFrame, tally: Tally): void {
  const { fullest } = chart;
  if (frame.points.length < Math.max(fullest.points.length, LOWEST_CAP)) return;
  chart.fullest = frame;
  if (frame.points.length > fullest.points.length) {
    for (const past of [chart.older, ...chart.slices.map((slice) => slice.tally)]) past.full = past.swaps = 0;
  } else if (frame.points.length <= MAX_POINTS) {
    const reach = TOP_SPEED_PER_MS * (frame.tMs - fullest.tMs);
    const isGone = ({ at }: RawPoint) => !frame.points.some((point) => distance(point.at, at) <= reach);
    if (fullest.points.some(isGone)) tally.swaps++;
  }
  tally.full++;
}

export function addFrame(chart: Chart, frame: RawFrame): void {
  const points = frame.points.slice(0, MAX_POINTS);
  const slice = sliceAt(chart, frame.tMs);
  const { tally } = slice;
  timeFrame(chart, frame, tally);
  watchCeiling(chart, frame, tally);
  tally.frames++;
  if (points.length > 0) tally.occupied++;
  tally.points += points.length;
  tally.described += points.filter(({ size, label }) => size !== undefined || label !== undefined).length;
  chart.places = followPlaces(chart.places, points, chart.newestKey, tally);
  chart.newestKey = Math.max(chart.newestKey, ...points.map(({ key }) => key));
  if (slice.sample.length === 0) slice.sample = points;
  chart.last = frame;
}

export const slicesSince = ({ slices }: Chart, fromMs: number): Slice[] =>
  slices.filter(({ startMs }) => startMs + SLICE_MS > fromMs);

export function tallySince(chart: Chart, fromMs: number): Tally {
  const recent = slicesSince(chart, fromMs).map(({ tally }) => tally);
  return sumTallies(fromMs === -Infinity ? [chart.older, ...recent] : recent);
}
