import { distance, gaussian, type Pose, pick, QUARTER_TURN, type Random, rotate, scale } from '../../game-kit/index.ts';
import { createJudge, type surveyCells } from './bot-judge.ts';
import type { Temper } from './bot-temper.ts';
import { fallDirection, landingSlot, setBrick, shifted, slotCells } from './grid.ts';
import { landingOf } from './loose.ts';
import { restingSlots } from './slots.ts';
import type { Board, Grid, Piece } from './state.ts';

/** All else being equal, people take the nearer place. */
const COST_PER_CELL_AWAY = 0.1;
/** People also keep out of the side where somebody else is at work. */
const COST_OF_CROWDING = 2;
/** A piece within this many cells of its landing counts as placed, as anybody can see where it will settle. */
const AS_GOOD_AS_SETTLED = 1;

/** The grid with the other pieces that are coming to rest already on it. */
function foresee(board: Board, own: Piece, { foresees }: Temper): Grid {
  const grid = { ...board, cells: [...board.cells] };
  for (const piece of board.pieces) {
    const slot = piece.id === own.id ? null : landingOf(grid, piece);
    if (!slot || distance(slot.at, piece.at) > (foresees ? 2 : 1) * AS_GOOD_AS_SETTLED) continue;
    for (const cell of slotCells(piece.shape, slot)) setBrick(grid, cell, { id: 0, shape: piece.shape });
  }
  return grid;
}

/** Where the piece ends up when it is let go a cell or a turn away from where it was meant to be. */
function slipped(grid: Grid, piece: Piece, meant: Pose, random: Random): Pose {
  const towards = fallDirection(grid, meant.at);
  const aside = rotate(towards, QUARTER_TURN);
  const wrong = [
    ...[-1, 1].map((side) => shifted(meant, scale(aside, side))),
    ...(piece.shape === 'O' ? [] : [-1, 1]).map((side) => ({ at: meant.at, angle: meant.angle + side * QUARTER_TURN })),
  ];
  const landings = wrong.flatMap((pose) =>
    [2, 3, 1]
      .flatMap((height) => landingSlot(grid, piece.shape, shifted(pose, scale(towards, -height)), towards) ?? [])
      .slice(0, 1),
  );
  return landings.length > 0 ? pick(random, landings) : meant;
}

/** Picks where to put a piece. Null if there is nowhere. */
export function choose(
  board: Board,
  piece: Piece,
  {
    temper,
    cells,
    random,
    slips,
  }: { temper: Temper; cells: ReturnType<typeof surveyCells>; random: Random; slips: boolean },
): Pose | null {
  const grid = foresee(board, piece, temper);
  const judge = createJudge(grid, cells, temper.weights);
  const busy = board.pieces
    .filter(({ id, motion }) => id !== piece.id && motion.kind === 'held')
    .map(({ at }) => fallDirection(board, at));
  const isCrowded = ({ at }: Pose): boolean => busy.some((side) => distance(side, fallDirection(board, at)) === 0);
  let best: Pose | null = null;
  let least = Infinity;
  for (const placement of restingSlots(grid, piece.shape)) {
    const cost =
      judge(placement) +
      (isCrowded(placement) ? COST_OF_CROWDING : 0) +
      COST_PER_CELL_AWAY * distance(placement.at, piece.at) +
      temper.doubt * gaussian(random);
    if (cost < least) [best, least] = [placement, cost];
  }
  return best && slips ? slipped(grid, piece, best, random) : best;
}
