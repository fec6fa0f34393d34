import { distance, length, type Pose } from '../geometry.ts';
import type { Shape } from '../shapes.ts';
import { type Blob, mayBeStale } from './blobs.ts';
import { type Fit, fitAt, type Gauge, posesOnBlob, posesOnPair } from './fit.ts';
import { least } from './grid.ts';
import { type Motion, predict, speedOf } from './motion.ts';

/** Token speeds in mm/ms. Above `CREEPING`, still blobs count for little. Above `MOVING`, stale ones are ignored. */
const CREEPING = 0.04;
const MOVING = 0.15;
const STILL_WEIGHT = 0.15;
/** The acceleration, in mm/ms², that a hand may have given an unseen token: a lasting one, and one during a flick. */
const UNSEEN_PUSH = 0.006;
const FLICK_PUSH = 0.025;
const FLICK_MS = 35;
/** What a fit gains by explaining a still or a stale blob. A blob that has just moved gains 1. */
const STILL_GAIN = 0.7;
const STALE_GAIN = 0.3;
/** Four blobs seldom fit by chance, so they outweigh any surprise and put right a token that was misplaced. */
const WHOLE_GAIN = 1.5;
const MAX_REACH_PITCHES = 16;
/** A fit that is off by more than this many pitches corrects a mistake, since a mistake takes one cube for another. */
const CORRECTION_PITCHES = 0.9;
/** The search tries all pairs of blobs, so it takes only this many of the nearest. */
const MAX_BLOBS = 10;

/** Where a token should be in this frame, and how sure that is. */
export interface Expectation extends Pose {
  shape: Shape;
  gauge: Gauge;
  speed: number;
  /** How far from here the token may turn up if one, two, three or four cubes are seen. Fewer cubes allow less. */
  gateMm: readonly [number, number, number, number];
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
  const gateMm = [
    Math.min(toleranceMm + 0.7 * travelMm, pitchMm),
    Math.min(2 * toleranceMm + doubtMm, 3 * pitchMm),
    Math.min(pitchMm * 1.2 + 1.5 * doubtMm, 6 * pitchMm),
    Math.min(pitchMm * 3 + 2 * doubtMm, MAX_REACH_PITCHES * pitchMm),
  ] as const;
  return { shape, gauge, at, angle, speed, gateMm };
}

/** How far from the expected centre a cube may turn up. */
export const reachOf = ({ gateMm, gauge }: Expectation): number => gateMm[3] + 1.6 * gauge.pitchMm;

const credible = ({ speed }: Expectation, blobs: readonly Blob[]): readonly Blob[] =>
  speed > MOVING ? blobs.filter((blob) => !mayBeStale(blob)) : blobs;

const stillWeightOf = ({ speed }: Expectation): number => (speed > CREEPING ? STILL_WEIGHT : 1);

const surpriseMm = (expected: Expectation, pose: Pose): number =>
  length([distance(expected.at, pose.at), (expected.angle - pose.angle) * expected.gauge.pitchMm]);

/** Whether a fit is too far off to be a step of the token's movement, and so corrects a mistake. */
export const isCorrection = (expected: Expectation, fit: Fit): boolean =>
  surpriseMm(expected, fit) > Math.max(expected.gateMm[1], CORRECTION_PITCHES * expected.gauge.pitchMm);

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
  return 0.4 * Math.log1p((2 * offMm) / expected.gateMm[0]) + (0.5 * fit.errorMm) / expected.gauge.toleranceMm - gain;
}

/** The likeliest pose of a token among the blobs around it, on the evidence of one to four cubes. */
export function searchToken(expected: Expectation, around: readonly Blob[]): Fit | null {
  const { shape, angle, gateMm, gauge } = expected;
  const blobs = credible(expected, around)
    .toSorted((a, b) => distance(a.at, expected.at) - distance(b.at, expected.at))
    .slice(0, MAX_BLOBS);
  const guesses = blobs.flatMap((blob, i) => [
    ...posesOnBlob(shape, blob, angle, gauge),
    ...blobs.slice(0, i).flatMap((other) => posesOnPair(shape, blob, other, angle, gauge)),
  ]);
  const fits = guesses
    .filter((guess) => surpriseMm(expected, guess) <= gateMm[3])
    .flatMap((guess) => fitAt(shape, guess, blobs, gauge, stillWeightOf(expected)) ?? [])
    .filter((fit) => surpriseMm(expected, fit) <= (gateMm[fit.blobs.length - 1] ?? 0));
  return least(fits, (fit) => costOf(expected, fit)) ?? null;
}
