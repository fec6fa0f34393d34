// Learns a stream's frame period. The gap between two arrivals says little, as frames come late or in batches, so time
// is divided by the frames that the sender has counted in it.
import { isNumbered } from './assemble.ts';

/** What is assumed until a second frame has come. */
const USUAL_PERIOD_MS = 1000 / 60;
/** A longer time for each frame is a pause, not a frame rate. */
const SLOWEST_PERIOD_MS = 250;
/** Frames that arrive within this time are one batch. */
const BATCH_MS = 4;
/** A counter that is shared between profiles or parts rises by up to this much from one frame to the next. */
const MAX_STRIDE = 8;
const REMEMBERED = 32;

/** From the start of one batch to the start of the next: the time, and how far the counter rose. */
interface Span {
  ms: number;
  counted: number;
}

export interface Pace {
  periodMs: number;
  /** Between the two newest frames. */
  framesPassed: number;
  sequence: number;
  /** The counter's latest rises from one frame to the next. */
  steps: number[];
  spans: Span[];
  batch: { startMs: number; counted: number } | null;
}

export const createPace = (): Pace => ({
  periodMs: USUAL_PERIOD_MS,
  framesPassed: 1,
  sequence: 0,
  steps: [],
  spans: [],
  batch: null,
});

function remember<T>(list: T[], item: T): void {
  if (list.push(item) > REMEMBERED) list.shift();
}

const quantile = (values: readonly number[], share: number): number | undefined =>
  Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))];

/** The mean time for each count, without the spans that hold a pause or a hurry. */
function msPerCount(spans: readonly Span[]): number {
  const rates = spans.map(({ ms, counted }) => ms / counted);
  const median = quantile(rates, 0.5) ?? 0;
  let [totalMs, totalCounted] = [0, 0];
  for (const { ms, counted } of spans) {
    if (ms > 2.5 * median * counted || 2.5 * ms < median * counted) continue;
    totalMs += ms;
    totalCounted += counted;
  }
  return totalMs / totalCounted;
}

/** Takes in the start of a frame. A sender that does not number its frames has them counted as they arrive. */
export function timeFrame(pace: Pace, sequence: number, tMs: number): void {
  const isCounted = isNumbered(pace.sequence);
  pace.framesPassed = 1;
  // Among numbered frames, one without a number is a heartbeat.
  if (isCounted && !isNumbered(sequence)) return;
  if (!isCounted && isNumbered(sequence)) pace.batch = null;
  const step = isCounted ? Math.max(1, (sequence - pace.sequence) | 0) : 1;
  pace.sequence = sequence;
  if (!pace.batch) {
    pace.batch = { startMs: tMs, counted: 0 };
    return;
  }
  if (step <= MAX_STRIDE) remember(pace.steps, step);
  const stride = quantile(pace.steps, 0.25) ?? 1;
  pace.framesPassed = Math.max(1, Math.round(step / stride));
  pace.batch.counted += step;
  const span = { ms: tMs - pace.batch.startMs, counted: pace.batch.counted };
  if (span.ms < BATCH_MS) return;
  pace.batch = { startMs: tMs, counted: 0 };
  if ((span.ms / span.counted) * stride > SLOWEST_PERIOD_MS) return;
  remember(pace.spans, span);
  pace.periodMs = msPerCount(pace.spans) * stride;
}
