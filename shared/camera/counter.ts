// Numbers the pictures as the camera took them. A camera does not say when it drops one, but the gap in time does.
import type { Light } from './frame.ts';

/** The period follows a gap that is shorter quickly, as only a longer one can hide a dropped picture. */
const SHORTER_GAIN = 0.3;
const LONGER_GAIN = 0.03;

export interface Counter {
  lastMs: number | undefined;
  periodMs: number | undefined;
  pictures: number;
  /** For each light, its last number and the picture that had it. */
  last: Partial<Record<Light, { sequence: number; picture: number }>>;
}

export const createCounter = (): Counter => ({ lastMs: undefined, periodMs: undefined, pictures: 0, last: {} });

/** Takes a picture's time, and returns how many pictures have passed since the last that arrived. */
export function countPictures(counter: Counter, tMs: number): number {
  const gapMs = tMs - (counter.lastMs ?? tMs);
  const periodMs = counter.periodMs ?? gapMs;
  const passed = gapMs > 0 ? Math.max(1, Math.round(gapMs / periodMs)) : 1;
  if (gapMs > 0) {
    const gain = gapMs < periodMs ? SHORTER_GAIN : LONGER_GAIN;
    counter.periodMs = periodMs + gain * (Math.min(gapMs, 2 * periodMs) - periodMs);
  }
  counter.lastMs = tMs;
  counter.pictures += passed;
  return passed;
}

/** The newest picture's number among those under its light. */
export function nextSequence({ last, pictures }: Counter, light: Light): number {
  const before = last[light] ?? { sequence: 0, picture: pictures };
  const sequence =
    before.sequence + Math.max(1, Math.round((pictures - before.picture) / (light === 'steady' ? 1 : 2)));
  last[light] = { sequence, picture: pictures };
  return sequence;
}
