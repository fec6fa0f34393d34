import { distance, heading, type Pose, rotate, scale, sub, turnBetween, type Vec } from '../geometry.ts';
import { CELLS, cellCentres, PERIOD, type Shape } from '../shapes.ts';
import type { Blob } from './blobs.ts';
import { least } from './grid.ts';

/** The size of the tokens, and how far a cube's blob may lie from its place. */
export interface Gauge {
  pitchMm: number;
  toleranceMm: number;
}

/** A shape laid over some blobs. */
export interface Fit extends Pose {
  shape: Shape;
  blobs: Blob[];
  /** The furthest that a blob lies from its cube. */
  errorMm: number;
}

/** A blob taken for the cube that lies at `offset` from the centroid when the angle is 0. */
interface Match {
  offset: Vec;
  blob: Blob;
}

const offsetsOf = (shape: Shape, pitchMm: number): Vec[] => CELLS[shape].map((cell) => scale(cell, pitchMm));

/** Weighted least squares for a rigid body. The angle is the one nearest `angle`, and stays that for a single cube. */
function solve(matches: readonly Match[], angle: number, stillWeight: number): Pose {
  let total = 0;
  let ox = 0;
  let oy = 0;
  let bx = 0;
  let by = 0;
  let along = 0;
  let across = 0;
  for (const { offset, blob } of matches) {
    const weight = blob.stillFrames > 0 ? stillWeight : 1;
    total += weight;
    ox += weight * offset[0];
    oy += weight * offset[1];
    bx += weight * blob.at[0];
    by += weight * blob.at[1];
    along += weight * (offset[0] * blob.at[0] + offset[1] * blob.at[1]);
    across += weight * (offset[0] * blob.at[1] - offset[1] * blob.at[0]);
  }
  const best = Math.atan2(across - (ox * by - oy * bx) / total, along - (ox * bx + oy * by) / total);
  const turned = matches.length > 1 ? angle + turnBetween(angle, best) : angle;
  return { at: scale(sub([bx, by], rotate([ox, oy], turned)), 1 / total), angle: turned };
}

/**
 * Gives each cube of a shape at about `guess` the nearest blob within the tolerance, and fits the shape to those.
 * A blob that has not moved counts `stillWeight` times as much as one that has.
 */
export function fitAt(shape: Shape, guess: Pose, blobs: readonly Blob[], gauge: Gauge, stillWeight = 1): Fit | null {
  const { pitchMm, toleranceMm } = gauge;
  const matches: Match[] = [];
  cellCentres(shape, guess, pitchMm).forEach((centre, i) => {
    const blob = least(blobs, ({ at, stillFrames }) => {
      const offMm = distance(at, centre);
      // Where two blobs lie on one cube, prefer the one that moves: the other is the tracker's stale repeat.
      return offMm > toleranceMm ? Infinity : offMm + (stillFrames > 0 ? toleranceMm / 2 : 0);
    });
    if (blob) matches.push({ offset: scale(CELLS[shape][i] as Vec, pitchMm), blob });
  });
  if (matches.length === 0) return null;
  const { at, angle } = solve(matches, guess.angle, stillWeight);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  let errorMm = 0;
  for (const { offset, blob } of matches) {
    const cube: Vec = [at[0] + offset[0] * cos - offset[1] * sin, at[1] + offset[0] * sin + offset[1] * cos];
    errorMm = Math.max(errorMm, distance(cube, blob.at));
  }
  return { shape, at, angle, blobs: matches.map(({ blob }) => blob), errorMm };
}

/** Every pose that puts two of a shape's cubes on the two blobs, each at its angle nearest to `angle`. */
export function posesOnPair(shape: Shape, a: Blob, b: Blob, angle: number, gauge: Gauge): Pose[] {
  const offsets = offsetsOf(shape, gauge.pitchMm);
  const span = distance(a.at, b.at);
  const poses: Pose[] = [];
  for (const from of offsets) {
    for (const to of offsets) {
      if (from === to || Math.abs(distance(from, to) - span) > gauge.toleranceMm) continue;
      const turn = turnBetween(angle, heading(sub(b.at, a.at)) - heading(sub(to, from)));
      // A turn past half the shape's period is found again, smaller, with other cubes.
      if (Math.abs(turn) > PERIOD[shape] / 2 + 1e-6) continue;
      const matches = [
        { offset: from, blob: a },
        { offset: to, blob: b },
      ];
      poses.push(solve(matches, angle, 1));
    }
  }
  return poses;
}

/** Every pose at `angle` that puts one of a shape's cubes on the blob. */
export const posesOnBlob = (shape: Shape, blob: Blob, angle: number, { pitchMm }: Gauge): Pose[] =>
  offsetsOf(shape, pitchMm).map((offset) => ({ at: sub(blob.at, rotate(offset, angle)), angle }));
