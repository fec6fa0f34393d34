// A rough alignment from five holds: good enough to press buttons by, and never stored.
import { Matrix, solve } from 'ml-matrix';
import { distance, type Vec } from '../../shared/geometry.ts';
import { type Alignment, toPicture } from '../../shared/tracking/alignment.ts';
import { affine, alignmentOf, type Pair } from './align.ts';

/** The marks' places, in shares of the table. They avoid the edges, which a camera that has moved may not see. */
export const MARKS: readonly Vec[] = [
  [0.2, 0.16],
  [0.8, 0.16],
  [0.8, 0.84],
  [0.2, 0.84],
  [0.5, 0.5],
];

/**
 * Each hold must fit its mark within this share of the picture. Keystone and careless aim do, and random holds do not.
 */
const AGREES_WITHIN = 0.04;

/** Fits mirror, turn, shift, scale and keystone. Gives null if the holds cannot have been aimed at the marks. */
export function fitMarks(pairs: readonly Pair[]): Alignment | null {
  const flat = alignmentOf(affine(pairs));
  if (!pairs.every(({ seen, target }) => distance(toPicture(flat, seen), target) < AGREES_WITHIN)) return null;
  const centred = pairs.map(({ seen, target }) => [...seen, ...target].map((share) => share - 0.5));
  const equations = centred.flatMap(([x = 0, y = 0, u = 0, v = 0]) => [
    [x, y, 1, 0, 0, 0, -u * x, -u * y],
    [0, 0, 0, x, y, 1, -v * x, -v * y],
  ]);
  const targets = Matrix.columnVector(centred.flatMap((pair) => pair.slice(2)));
  return alignmentOf([...solve(new Matrix(equations), targets, true).to1DArray(), 0, 0, 0]);
}
