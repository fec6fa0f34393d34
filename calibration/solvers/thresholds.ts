import { clamp } from '../../shared/geometry.ts';
import { quantile } from '../../shared/statistics.ts';
import { bareBlob } from '../../shared/tracking/blobs.ts';
import { DEFAULT_PROFILE, type Profile } from '../../shared/tracking/profile.ts';
import type { RawFrame } from '../../shared/tracking/raw.ts';
import { recognise } from '../../shared/tracking/recognise.ts';

export const CLASSES = ['finger', 'cube', 'object'] as const;
export type Class = (typeof CLASSES)[number];

/** What was seen while the maintainer showed the table one kind of thing. */
export interface Sample {
  frames: number;
  girthsMm: number[];
  /** The times between one frame that showed the thing and the next. */
  gapsMs: number[];
  /** How far each whole token was from its ideal shape, in pitches. */
  fitErrors: number[];
  lastMs: number | null;
}

export const createSample = (): Sample => ({ frames: 0, girthsMm: [], gapsMs: [], fitErrors: [], lastMs: null });

/** A gap longer than this means that the thing was lifted, and not that the tracker lost it. */
const LIFTED_MS = 300;
const LOOSEST_FIT = 0.3;

export function addToSample(
  sample: Sample,
  kind: Class,
  { points, tMs, kind: reading }: RawFrame,
  { pitchMm, cubeMm }: Profile,
): void {
  const blobs = reading === 'marker' ? [] : points.flatMap(({ blob }) => blob ?? []);
  // The hand that holds a token or points a finger may show too, so only what belongs to the class is taken.
  const fits =
    kind === 'cube'
      ? recognise(
          blobs.map(({ at }) => bareBlob(at)),
          { pitchMm, toleranceMm: LOOSEST_FIT * pitchMm },
        )
      : [];
  const bySize = blobs.toSorted((a, b) => (a.girthMm ?? 0) - (b.girthMm ?? 0));
  const own = {
    // The shadow of a hand that has yet to touch is no finger.
    finger: bySize.slice(0, 1).filter(({ girthMm = 0 }) => girthMm <= RANGES.fingerBelowCubes.max * cubeMm),
    cube: blobs.filter(({ at }) => fits.some((fit) => fit.blobs.some((cube) => cube.at === at))),
    object: bySize.slice(-1),
  }[kind];
  if (own.length === 0) return;
  sample.frames++;
  sample.girthsMm.push(...own.flatMap(({ girthMm }) => girthMm || []));
  sample.fitErrors.push(...fits.map(({ errorMm }) => errorMm / pitchMm));
  if (sample.lastMs !== null && tMs - sample.lastMs < LIFTED_MS) sample.gapsMs.push(tMs - sample.lastMs);
  sample.lastMs = tMs;
}

export type Thresholds = Pick<
  Profile,
  'fingerBelowCubes' | 'objectAboveCubes' | 'fitPitches' | 'tokenHoldMs' | 'touchHoldMs'
>;

/** The range of each slider, which the proposal also keeps to. */
export const RANGES: Record<keyof Thresholds, { min: number; max: number; step: number }> = {
  fingerBelowCubes: { min: 0.2, max: 1.5, step: 0.02 },
  objectAboveCubes: { min: 1.1, max: 3.5, step: 0.05 },
  fitPitches: { min: 0.08, max: 0.24, step: 0.01 },
  tokenHoldMs: { min: 200, max: 900, step: 10 },
  touchHoldMs: { min: 60, max: 400, step: 10 },
};

/** This share is left out at each end of a class's sizes, since blobs are small while they land and lift. */
const TAIL = 0.08;

export interface Proposal {
  thresholds: Thresholds;
  /** Where the sizes of two classes overlap, this lists the smaller class. */
  overlaps: Class[];
}

export function propose(samples: Record<Class, Sample>, profile: Profile): Proposal {
  const overlaps: Class[] = [];
  function limit(smaller: Class, larger: Class): number {
    const [top, bottom] = [quantile(samples[smaller].girthsMm, 1 - TAIL), quantile(samples[larger].girthsMm, TAIL)];
    if (top >= bottom) overlaps.push(smaller);
    // Cubes blur and merge by less than a palm exceeds them, so that limit stays near the cubes.
    return Math.min(Math.sqrt(top * bottom), top * (smaller === 'cube' ? 1.35 : Infinity)) / profile.cubeMm;
  }
  // Hands cover things for longer in a game than in a sample, so the hold times only ever grow.
  const wanted: Thresholds = {
    fingerBelowCubes: limit('finger', 'cube'),
    objectAboveCubes: limit('cube', 'object'),
    fitPitches: Math.max(0.1, 2 * quantile(samples.cube.fitErrors, 0.95)),
    tokenHoldMs: Math.max(DEFAULT_PROFILE.tokenHoldMs, 3 * quantile(samples.cube.gapsMs, 0.98)),
    touchHoldMs: Math.max(DEFAULT_PROFILE.touchHoldMs, 1.5 * quantile(samples.finger.gapsMs, 0.98)),
  };
  const thresholds = { ...wanted };
  for (const name of Object.keys(RANGES) as (keyof Thresholds)[]) {
    const { min, max, step } = RANGES[name];
    // A class with no sample, or a tracker with no sizes, leaves its value as it was.
    thresholds[name] = Number.isNaN(wanted[name])
      ? profile[name]
      : Number(clamp(Math.round(wanted[name] / step) * step, min, max).toFixed(2));
  }
  return { thresholds, overlaps };
}
