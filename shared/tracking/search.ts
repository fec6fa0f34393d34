import { distance, length, type Pose } from '../geometry.ts';
import type { Shape } from '../shapes.ts';
import { type Blob, mayBeStale } from './blobs.ts';
import { type Fit, fitAt, type Gauge, posesOnBlob, posesOnPair } from './fit.ts';
import { least } from './grid.ts';
import { type Motion, predict, speedOf } from './motion.ts';

/** In mm/ms. Above the first, blobs that have not moved count for little; above the second, stale ones for nothing. */
const CREEPING = 0.04;
const MOVING = 0.15;
const STILL_WEIGHT = 0.15;
/** In mm/ms²: how hard a hand may have pushed unseen, for long and in a flick. */
const UNSEEN_PUSH = 0.006;
const FLICK_PUSH = 0.025;
const FLICK_MS = 35;
/** What explaining a blob is worth, against 1 for one that has just moved. */
const STILL_GAIN = 0.7;
const STALE_GAIN = 0.3;
/** Four blobs seldom fit by chance, so they outweigh any surprise and put right a token that was misplaced. */
const WHOLE_GAIN = 1.5;
const MAX_REACH_PITCHES = 16;
/** A mistake takes one cube for another, so it is about a pitch or more. */
const CORRECTION_PITCHES = 0.9;
/** The search tries all pairs, so it takes only the nearest blobs. */
const MAX_BLOBS = 10;

/** Where a token should be in this frame, and how sure that is. */
export interface Expectation extends Pose {
  shape: Shape;
  gauge: Gauge;
  speed: number;
  /** By the number of cubes seen, from 1: how far from here the token may turn up. Less evidence, less licence. */
  licenceMm: readonly [number, number, number, number];
}

/** The last time that enough cubes were seen to leave no doubt which was which, and the token's speed then. */
export interface Fix {
  tMs: number;
  speed: number;
}

const pushedMm = (ms: number): number => (UNSEEN_PUSH * ms ** 2 + FLICK_PUSH * Math.min(ms, FLICK_MS) ** 2) / 2;

export function expectToken(shape: Shape, motion: Motion, fix: Fix, tMs: number, gauge: Gauge): Expectation {
  const { pitchMm, toleranceMm } = gauge;
  const gapMs = tMs - motion.tMs;
  const speed = speedOf(motion, pitchMm);
  const travelMm = speed * gapMs;
  // One or two cubes of a moving token may have been taken for their neighbours, and `motion` misled by them.
  const blindMm = fix.speed > MOVING ? fix.speed * (tMs - fix.tMs) + pushedMm(tMs - fix.tMs) : 0;
  const doubtMm = Math.max(blindMm, travelMm + pushedMm(gapMs));
  const { at, angle } = predict(motion, tMs);
  const licenceMm = [
    Math.min(toleranceMm + 0.7 * travelMm, pitchMm),
    Math.min(2 * toleranceMm + doubtMm, 3 * pitchMm),
    Math.min(pitchMm * 1.2 + 1.5 * doubtMm, 6 * pitchMm),
    Math.min(pitchMm * 3 + 2 * doubtMm, MAX_REACH_PITCHES * pitchMm),
  ] as const;
  return { shape, gauge, at, angle, speed, licenceMm };
}

/** How far from the expected centre a cube may turn up. */
export const reachOf = ({ licenceMm, gauge }: Expectation): number => licenceMm[3] + 1.6 * gauge.pitchMm;

const credible = ({ speed }: Expectation, blobs: readonly Blob[]): readonly Blob[] =>
  speed > MOVING ? blobs.filter((blob) => !mayBeStale(blob)) : blobs;

const stillWeightOf = ({ speed }: Expectation): number => (speed > CREEPING ? STILL_WEIGHT : 1);

const surpriseMm = (expected: Expectation, pose: Pose): number =>
  length([distance(expected.at, pose.at), (expected.angle - pose.angle) * expected.gauge.pitchMm]);

/** Whether a fit is too far off to be a step of the token's movement, and so corrects a mistake. */
export const isCorrection = (expected: Expectation, fit: Fit): boolean =>
  surpriseMm(expected, fit) > Math.max(expected.licenceMm[1], CORRECTION_PITCHES * expected.gauge.pitchMm);

/** The blobs that lie just where the token's cubes were expected. */
export const fitExpected = (expected: Expectation, blobs: readonly Blob[]): Fit | null =>
  fitAt(expected.shape, expected, credible(expected, blobs), expected.gauge, stillWeightOf(expected));

/** Roughly the fit's negative log likelihood, in cubes: each blob explained is a gain, and surprise has a long tail. */
export function costOf(expected: Expectation, fit: Fit | null): number {
  if (!fit) return 0;
  const offMm = surpriseMm(expected, fit);
  const cubes = fit.blobs.reduce(
    (sum, blob) => sum + (mayBeStale(blob) ? STALE_GAIN : blob.stillFrames > 0 ? STILL_GAIN : 1),
    0,
  );
  const gain = cubes + (fit.blobs.length === 4 ? WHOLE_GAIN : 0);
  return (
    0.4 * Math.log1p((2 * offMm) / expected.licenceMm[0]) + (0.5 * fit.errorMm) / expected.gauge.toleranceMm - gain
  );
}

/** The likeliest pose of a token among the blobs around it, on the evidence of one to four cubes. */
export function searchToken(expected: Expectation, around: readonly Blob[]): Fit | null {
  const { shape, angle, licenceMm, gauge } = expected;
  const blobs = credible(expected, around)
    .toSorted((a, b) => distance(a.at, expected.at) - distance(b.at, expected.at))
    .slice(0, MAX_BLOBS);
  const guesses = blobs.flatMap((blob, i) => [
    ...posesOnBlob(shape, blob, angle, gauge),
    ...blobs.slice(0, i).flatMap((other) => posesOnPair(shape, blob, other, angle, gauge)),
  ]);
  const fits = guesses
    .filter((guess) => surpriseMm(expected, guess) <= licenceMm[3])
    .flatMap((guess) => fitAt(shape, guess, blobs, gauge, stillWeightOf(expected)) ?? [])
    .filter((fit) => surpriseMm(expected, fit) <= (licenceMm[fit.blobs.length - 1] ?? 0));
  return least(fits, (fit) => costOf(expected, fit)) ?? null;
}
