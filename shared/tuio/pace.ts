// Learns a stream's frame period. The gap between two arrivals says little, as frames come late or in batches, so time
// is divided by the frames that the sender has counted in it.
import { isNumbered } from './assemble.ts';

/** This period is assumed until a second frame has come. */
const USUAL_PERIOD_MS = 1000 / 60;
/** A period longer than this is a pause, and is left out of the estimate. */
const SLOWEST_PERIOD_MS = 250;
/** Frames that arrive within this time are one batch. */
const BATCH_MS = 4;
/**
 * The counter's usual rise is taken as its stride once `steps` rises, and over half of all, are within `slack` of it.
 */
const STRIDE = { steps: 3, slack: 0.2 };
const REMEMBERED = 32;
/**
 * Once `REMEMBERED` frames are known the estimate changes slowly, so it is worked out only once in this many frames.
 */
const FRAMES_PER_ESTIMATE = 8;

/** From the start of one batch to the start of the next: the time, and how far the counter rose. */
interface Span {
  ms: number;
  counted: number;
}

export interface Pace {
  periodMs: number;
  stride: number;
  frames: number;
  /** How many frames the sender counted between the two newest that arrived. */
  framesPassed: number;
  sequence: number;
  /** Another profile has had a frame of the same number, so the counter counts frames and not bundles. */
  sharesNumbers: boolean;
  /** The counter's latest rises from one frame to the next. */
  steps: number[];
  spans: Span[];
  batch: { startMs: number; counted: number } | null;
}

export const createPace = (): Pace => ({
  periodMs: USUAL_PERIOD_MS,
  stride: 1,
  frames: 0,
  framesPassed: 1,
  sequence: 0,
  sharesNumbers: false,
  steps: [],
  spans: [],
  batch: null,
});

function remember<T>(list: T[], item: T): void {
  if (list.push(item) > REMEMBERED) list.shift();
}

const median = (values: readonly number[]): number => Float64Array.from(values).sort()[(values.length - 1) >> 1] ?? 0;

/** How far the counter rises per frame. That is more than 1 if it also counts profiles that we skip, or is a clock. */
function strideOf(steps: readonly number[]): number {
  const usual = median(steps);
  const alike = steps.filter((step) => Math.abs(step - usual) <= STRIDE.slack * usual).length;
  return alike >= STRIDE.steps && 2 * alike > steps.length ? usual : 1;
}

/** Returns the mean time per count, leaving out the spans that were far slower or faster than the median. */
function msPerCount(spans: readonly Span[]): number {
  const rates = spans.map(({ ms, counted }) => ms / counted);
  const usual = median(rates);
  let [totalMs, totalCounted] = [0, 0];
  for (const { ms, counted } of spans) {
    if (ms > 2.5 * usual * counted || 2.5 * ms < usual * counted) continue;
    totalMs += ms;
    totalCounted += counted;
  }
  return totalMs / totalCounted;
}

/** How far the counter has risen, without the share that the sender's other profiles have used up. */
function riseOf(pace: Pace, sequence: number, siblings: readonly Pace[]): number {
  for (const sibling of siblings) {
    if (sibling.sequence === sequence) sibling.sharesNumbers = pace.sharesNumbers = true;
  }
  const rise = (sequence - pace.sequence) | 0;
  const between = siblings.filter((sibling) => sibling.sequence > pace.sequence && sibling.sequence < sequence);
  return Math.max(1, pace.sharesNumbers ? rise : Math.round(rise / (1 + between.length)));
}

/** Takes in the start of a frame. A sender that does not number its frames has them counted as they arrive. */
export function timeFrame(pace: Pace, sequence: number, tMs: number, siblings: readonly Pace[]): void {
  const isCounted = isNumbered(pace.sequence);
  pace.framesPassed = 1;
  // Among numbered frames, one without a number is a heartbeat.
  if (isCounted && !isNumbered(sequence)) return;
  if (!isCounted && isNumbered(sequence)) pace.batch = null;
  const step = isCounted ? riseOf(pace, sequence, siblings) : 1;
  pace.sequence = sequence;
  if (!pace.batch) {
    pace.batch = { startMs: tMs, counted: 0 };
    return;
  }
  remember(pace.steps, step);
  const isEstimateDue = ++pace.frames <= REMEMBERED || pace.frames % FRAMES_PER_ESTIMATE === 0;
  if (isEstimateDue) pace.stride = strideOf(pace.steps);
  pace.framesPassed = Math.max(1, Math.round(step / pace.stride));
  pace.batch.counted += step;
  const span = { ms: tMs - pace.batch.startMs, counted: pace.batch.counted };
  if (span.ms >= BATCH_MS) {
    pace.batch = { startMs: tMs, counted: 0 };
    if ((span.ms / span.counted) * pace.stride <= SLOWEST_PERIOD_MS) remember(pace.spans, span);
  }
  if (isEstimateDue && pace.spans.length > 0) pace.periodMs = msPerCount(pace.spans) * pace.stride;
}
