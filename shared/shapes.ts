import { centroid, FULL_TURN, type Pose, QUARTER_TURN, sub, type Vec } from './geometry.ts';

export const SHAPES = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export type Shape = (typeof SHAPES)[number];

function centred(...rows: string[]): Vec[] {
  const cells = rows.flatMap((row, y) => [...row].flatMap((mark, x): Vec[] => (mark === '#' ? [[x, y]] : [])));
  const middle = centroid(cells);
  return cells.map((cell) => sub(cell, middle));
}

/** Each shape at angle 0 as seen from above: its four cell centres around their centroid, in pitches. */
export const CELLS: Record<Shape, readonly Vec[]> = {
  I: centred('####'),
  O: centred('##', '##'),
  T: centred('.#.', '###'),
  S: centred('.##', '##.'),
  Z: centred('##.', '.##'),
  J: centred('#..', '###'),
  L: centred('..#', '###'),
};

/** The smallest turn after which a shape looks the same. */
export const PERIOD: Record<Shape, number> = {
  I: Math.PI,
  O: QUARTER_TURN,
  T: FULL_TURN,
  S: Math.PI,
  Z: Math.PI,
  J: FULL_TURN,
  L: FULL_TURN,
};

/** The centres of a token's cubes, or of a piece's bricks, when its centroid lies at `pose`. */
export function cellCentres(shape: Shape, { at, angle }: Pose, pitch: number): Vec[] {
  const cos = Math.cos(angle) * pitch;
  const sin = Math.sin(angle) * pitch;
  return CELLS[shape].map((cell) => [at[0] + cell[0] * cos - cell[1] * sin, at[1] + cell[0] * sin + cell[1] * cos]);
}
