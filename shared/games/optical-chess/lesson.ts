import { EMPTY, FALLING, KING, LASER, type Move, NONE, type Position, pieceOf, RISING, SIDE } from './board.ts';

export const LESSON_MS = 13_000;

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

/** Reads nine rows. Green is `K L / \`; red is `k l`, with `r` for a rising and `f` for a falling mirror. */
export const positionOf = (rows: readonly string[], ply: number): Position => ({
  cells: [...rows.join('')].map((mark) => MARKS[mark] ?? EMPTY),
  ply,
});

const at = (x: number, y: number): number => y * SIDE + x;

/** The lesson shows a check, its answer with red's last mirror, and then a check that has no answer. */
export const LESSON: { position(): Position; moves: { atMs: number; move: Move }[] } = {
  position: () =>
    positionOf(
      [
        '.........',
        '.........',
        '.....k.r.',
        '.........',
        '.........',
        '...../rr.',
        '...K.....',
        '.........',
        '.L....l..',
      ],
      12,
    ),
  moves: [
    { atMs: 3000, move: { from: NONE, to: at(1, 2), piece: pieceOf(0, RISING) } },
    { atMs: 6300, move: { from: NONE, to: at(2, 2), piece: pieceOf(1, RISING) } },
    { atMs: 9300, move: { from: NONE, to: at(1, 5), piece: pieceOf(0, RISING) } },
  ],
};
