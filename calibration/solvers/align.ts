import { Matrix, solve } from 'ml-matrix';
import { distance, type Vec } from '../../shared/geometry.ts';
import { quantile } from '../../shared/statistics.ts';
import { type Alignment, toPicture } from '../../shared/tracking/alignment.ts';

/** A target of the picture, and where the sensor saw it held. Both run from 0 to 1. */
export interface Pair {
  target: Vec;
  seen: Vec;
}

export interface AlignmentFit {
  alignment: Alignment;
  /** For each pair, how far it is missed by a fit to the others, in mm. */
  missesMm: number[];
  /** The indices of the pairs that were taken for slips and left out. */
  strays: number[];
}

const COLUMNS = [0.04, 0.19, 0.39, 0.61, 0.81, 0.96];
const ROWS = [0.05, 0.24, 0.5, 0.76, 0.95];

/** The targets lie closer together towards the edges, where a lens bends most. Each is next to the one before. */
export const TARGETS: readonly Vec[] = ROWS.flatMap((y, row) =>
  (row % 2 ? COLUMNS.toReversed() : COLUMNS).map((x): Vec => [x, y]),
);

/** A fit that misses more than one target in twenty by this much is of no use. */
export const POOR_ABOVE_MM = 10;
/** A miss of this many times the usual one, and at least this long, is a slip. */
const STRAY = { times: 4, mm: 9 };
const MAX_STRAYS = 4;
const STEPS = 6;
const NUDGE = 1e-6;
/** How much a lens weight of 1 counts as a miss, in mm. It keeps a straight lens from being bent to fit the noise. */
const LENS_STIFFNESS = [3, 3, 6];

export const alignmentOf = (weights: readonly number[]): Alignment => ({
  matrix: weights.slice(0, 8) as unknown as Alignment['matrix'],
  lens: weights.slice(8) as unknown as Alignment['lens'],
});

const inMm = ([x, y]: Vec, tableMm: Vec): Vec => [x * tableMm[0], y * tableMm[1]];

const missMm = (weights: readonly number[], { seen, target }: Pair, tableMm: Vec): number =>
  distance(inMm(toPicture(alignmentOf(weights), seen), tableMm), inMm(target, tableMm));

/** The best fit with neither keystone nor lens, which is linear and finds any mirror or turn. */
export function affine(pairs: readonly Pair[]): number[] {
  const seen = new Matrix(pairs.map(({ seen: [x, y] }) => [x - 0.5, y - 0.5, 1]));
  const targets = new Matrix(pairs.map(({ target: [x, y] }) => [x - 0.5, y - 0.5]));
  return [...solve(seen, targets, true).transpose().to1DArray(), 0, 0, 0, 0, 0];
}

/** Improves a fit by Gauss-Newton steps that minimise the misses in mm. */
function refine(start: readonly number[], pairs: readonly Pair[], tableMm: Vec, steps: number): number[] {
  const residuals = (weights: readonly number[]): number[] => [
    ...pairs.flatMap(({ seen, target }) => {
      const [x, y] = toPicture(alignmentOf(weights), seen);
      return inMm([x - target[0], y - target[1]], tableMm);
    }),
    ...LENS_STIFFNESS.map((stiffness, index) => stiffness * (weights[8 + index] ?? 0)),
  ];
  let weights = [...start];
  for (let step = 0; step < steps; step++) {
    const base = Matrix.columnVector(residuals(weights));
    const slopes = new Matrix(
      weights.map((weight, index) => residuals(weights.with(index, weight + NUDGE))),
    ).transpose();
    const change = solve(slopes.subColumnVector(base).div(NUDGE), base, true).to1DArray();
    weights = weights.map((weight, index) => weight - (change[index] ?? 0));
  }
  return weights;
}

/** Fits mirror, turn, keystone and lens. Slips are dropped one by one, the worst first. */
export function fitAlignment(pairs: readonly Pair[], tableMm: Vec): AlignmentFit {
  const strays: number[] = [];
  for (;;) {
    const kept = pairs.filter((_, index) => !strays.includes(index));
    const weights = refine(affine(kept), kept, tableMm, STEPS);
    // A slip in a corner drags the fit along, so each pair is judged by how well the others agree without it.
    const trials = kept.map((pair) => {
      const others = kept.filter((other) => other !== pair);
      const without = refine(weights, others, tableMm, 2);
      const misses = others.map((other) => missMm(without, other, tableMm));
      return {
        pair,
        missMm: missMm(without, pair, tableMm),
        usualMm: quantile(misses, 0.5),
        rest: Math.hypot(...misses),
      };
    });
    const worst = trials.reduce((a, b) => (b.rest < a.rest ? b : a));
    if (
      strays.length < MAX_STRAYS &&
      worst.missMm > Math.max(STRAY.mm, Math.min(STRAY.times * worst.usualMm, 3 * STRAY.mm))
    ) {
      strays.push(pairs.indexOf(worst.pair));
      continue;
    }
    const missesMm = pairs.map(
      (pair) => trials.find((trial) => trial.pair === pair)?.missMm ?? missMm(weights, pair, tableMm),
    );
    return { alignment: alignmentOf(weights), missesMm, strays };
  }
}
