// Fits a camera to what the probes have hit, weighed against what was expected, as in an iterated Kalman filter.
import { inverse, Matrix } from 'ml-matrix';
import type { Vec } from '../../geometry.ts';
import { type Homography, project } from '../homography.ts';
import { type Camera, type Change, changed, homographyOf, slopesAt, UNKNOWNS } from './camera.ts';

/** What a picture says of one place on the board, in one direction. */
export interface Measurement {
  at: Vec;
  /** The pixel where the place was expected, and the direction in which it was looked for. */
  pixel: Vec;
  way: Vec;
  /** How many pixels along the way it may be. */
  hits: readonly number[];
  doubtPx: number;
  /** How much it counts, from 0 to 1. */
  trust: number;
}

/** A camera, and the covariance of the change that would make it the true one. */
export interface Belief {
  camera: Camera;
  covariance: Matrix;
}

export interface Fit extends Belief {
  /** From the expected camera to this one. */
  change: Change;
}

const VOTE_CELL_PX = 4;

/** How many pixels along its way the nearest hit of a probe is from where a homography puts the feature. */
export function missOf({ at, pixel, way, hits }: Measurement, h: Homography): number {
  const now = project(h, at[0], at[1]);
  const movedPx = (now[0] - pixel[0]) * way[0] + (now[1] - pixel[1]) * way[1];
  let miss = Number.POSITIVE_INFINITY;
  for (const hit of hits) if (Math.abs(hit - movedPx) < Math.abs(miss)) miss = hit - movedPx;
  return miss;
}

/** The shift of the whole picture that most probes agree on. Of shifts that do about as well, it is the shortest. */
export function commonShift(probes: readonly Measurement[], reachPx: number): Vec {
  const half = Math.floor(reachPx / VOTE_CELL_PX);
  const side = 2 * half + 1;
  const votes = new Float32Array(side * side);
  for (const { way, hits, trust } of probes) {
    // A hit votes for a line of shifts, which is walked along the axis that it lies nearer to.
    const isSteep = Math.abs(way[0]) > Math.abs(way[1]);
    const [main, other] = isSteep ? way : [way[1], way[0]];
    for (const hit of hits) {
      for (let step = -half; step <= half; step++) {
        const cell = (hit / VOTE_CELL_PX - step * other) / main + half;
        for (let near = Math.max(0, Math.ceil(cell - 1.5)); near < Math.min(side, cell + 1.5); near++) {
          const index = isSteep ? (step + half) * side + near : near * side + step + half;
          (votes[index] as number) += trust * (1 - (((near - cell) * main) / 1.5) ** 2);
        }
      }
    }
  }
  let best = { worth: 0, shift: [0, 0] as Vec };
  votes.forEach((count, index) => {
    const [x, y] = [(index % side) - half, Math.floor(index / side) - half];
    const worth = count * (1 - (0.2 * Math.sqrt(x * x + y * y)) / half);
    if (worth > best.worth) best = { worth, shift: [x * VOTE_CELL_PX, y * VOTE_CELL_PX] };
  });
  return best.shift;
}

/** One round for each of `slacksPx`. In each, a hit counts the less the more it misses by, beyond that slack. */
export function fitCamera(
  expected: Belief,
  probes: readonly Measurement[],
  start: Change,
  slacksPx: readonly number[],
): Fit {
  const prior = inverse(expected.covariance);
  let [change, covariance] = [Matrix.columnVector([...start]), expected.covariance];
  for (const slackPx of slacksPx) {
    const camera = changed(expected.camera, change.to1DArray());
    const h = homographyOf(camera);
    const [normal, pull] = [new Float64Array(UNKNOWNS * UNKNOWNS), new Float64Array(UNKNOWNS)];
    for (const probe of probes) {
      const miss = missOf(probe, h);
      const spreadSq = probe.doubtPx ** 2 + slackPx ** 2;
      // This is Tukey's weight, which falls to nothing at four times the spread.
      const weight = (probe.trust * Math.max(0, 1 - (miss * miss) / (16 * spreadSq)) ** 2) / spreadSq;
      if (!(weight > 0)) continue;
      const slopes = slopesAt(camera, h, probe.at, probe.way);
      for (let row = 0; row < UNKNOWNS; row++) {
        const weighed = weight * (slopes[row] as number);
        (pull[row] as number) += weighed * miss;
        for (let column = 0; column < UNKNOWNS; column++)
          (normal[row * UNKNOWNS + column] as number) += weighed * (slopes[column] as number);
      }
    }
    covariance = inverse(Matrix.from1DArray(UNKNOWNS, UNKNOWNS, normal).add(prior));
    change = covariance.mmul(Matrix.columnVector(pull).sub(prior.mmul(change))).add(change);
  }
  return { camera: changed(expected.camera, change.to1DArray()), covariance, change: change.to1DArray() };
}
