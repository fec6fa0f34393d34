import type { Cell, Solid } from './cubes.ts';
import { emptyPit, indexOf, type Pit } from './pit.ts';

const SIDE = 5;
/** The value of the cubes round a lesson's gap, which belong to no solid. */
export const PLAIN = 9;

/** Each is a floor with one gap, which its piece fills. They ask for a move, a spin, a tip, a roll, and then several. */
export const LESSONS: readonly { solid: Solid; gap: Cell[] }[] = [
  {
    solid: 'O',
    gap: [
      [0, 0, 3],
      [1, 0, 3],
      [0, 0, 4],
      [1, 0, 4],
    ],
  },
  {
    solid: 'I',
    gap: [
      [3, 0, 1],
      [3, 0, 2],
      [3, 0, 3],
      [3, 0, 4],
    ],
  },
  {
    solid: 'T',
    gap: [
      [2, 0, 4],
      [1, 1, 4],
      [2, 1, 4],
      [3, 1, 4],
    ],
  },
  {
    solid: 'O',
    gap: [
      [4, 0, 3],
      [4, 0, 4],
      [4, 1, 3],
      [4, 1, 4],
    ],
  },
  {
    solid: 'tripod',
    gap: [
      [3, 0, 3],
      [3, 1, 3],
      [4, 1, 3],
      [3, 1, 4],
    ],
  },
  {
    solid: 'left',
    gap: [
      [2, 1, 4],
      [3, 1, 4],
      [2, 1, 3],
      [3, 0, 4],
    ],
  },
];

export function pitAround(gap: readonly Cell[]): Pit {
  const pit = emptyPit(SIDE);
  pit.cells.fill(PLAIN, 0, SIDE * SIDE * (1 + Math.max(...gap.map(([, y]) => y))));
  for (const cell of gap) pit.cells[indexOf(pit, cell)] = 0;
  return pit;
}
