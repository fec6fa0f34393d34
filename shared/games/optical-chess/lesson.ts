import { EMPTY, FALLING, KING, LASER, type Move, NONE, type Position, pieceOf, RISING, SIDE } from './board.ts';

const MARKS: Record<string, number> = {
  K: pieceOf(0, KING),
  L: pieceOf(0, LASER),
  '/': pieceOf(0, RISING),
  '\\': pieceOf(0, FALLING),
  k: pieceOf(1, KING),
  l: pieceOf(1, LASER),
  r: pieceOf(1, RISING),
  f: pieceOf(1, FALLING),
};

/** Reads nine rows. The first player has `K L / \`, and the second `k l`, with `r` for a rising and `f` for a falling mirror. */
export const positionOf = (rows: readonly string[], ply: number): Position => ({
  cells: [...rows.join('')].map((mark) => MARKS[mark] ?? EMPTY),
  ply,
});

const at = (x: number, y: number): number => y * SIDE + x;

const put = (seat: number, kind: number, x: number, y: number): Move => ({
  from: NONE,
  to: at(x, y),
  piece: pieceOf(seat, kind),
});

/** The learner places a laser, gives a check that takes the other's last mirror, and then mates. */
export const LESSON: { position(): Position; steps: { move: Move; reply?: Move }[] } = {
  position: () =>
    positionOf(
      [
        '.........',
        '.........',
        '.........',
        '.........',
        '..K......',
        '...\\..k..',
        '...f.....',
        '...f..f..',
        '.........',
      ],
      10,
    ),
  steps: [
    { move: put(0, LASER, 0, 2), reply: put(1, LASER, 0, 6) },
    { move: put(0, FALLING, 6, 2), reply: put(1, FALLING, 6, 3) },
    { move: put(0, FALLING, 3, 2) },
  ],
};
