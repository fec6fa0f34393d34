import { centroid, count, distance, pointsFor } from '../../game-kit/index.ts';
import { isFree, REACH } from './collide.ts';
import { isModern } from './declarations.ts';
import { placedBricks, setBrick } from './grid.ts';
import { fallShut, firstFullLine, removeLine } from './lines.ts';
import { type Board, type PlacedBrick, type Tumtris, tell } from './state.ts';
import { freed, moveTo } from './sweep.ts';

/** A ring takes about as many bricks as this many rows. */
export const RING_WORTH = 10;

export function award(state: Tumtris, board: Board, points: number): number {
  board.score += points * state.level;
  state.score = Math.max(...state.boards.map(({ score }) => score));
  return points * state.level;
}

export function shatter(state: Tumtris, board: Board, bricks: PlacedBrick[]): void {
  if (bricks.length === 0) return;
  for (const { at } of bricks) setBrick(board, at, null);
  tell(state, board, centroid(bricks.map(({ at }) => at)), { type: 'crumble', bricks });
}

/** Settles overlaps after bricks have moved: a loose piece gives way a little, or else the bricks inside it break. */
export function makeRoom(state: Tumtris, board: Board): void {
  for (const piece of board.pieces.filter((loose) => !isFree(board, loose, loose))) {
    const aside = freed(board, piece, piece);
    if (aside) {
      moveTo(piece, aside);
      continue;
    }
    const near = placedBricks(board).filter(({ at }) => distance(at, piece.at) < REACH + 1);
    const crushed = near.filter((brick) => {
      const alone: Board = { ...board, pieces: [], cells: board.cells.map(() => null) };
      setBrick(alone, brick.at, brick);
      return !isFree(alone, piece, piece);
    });
    shatter(state, board, crushed);
  }
}

/** Clears every full line and scores it. The bricks are given where they lay before any of them moved. */
export function clearLines(state: Tumtris, board: Board): { lines: number; bricks: PlacedBrick[] } {
  const bricks: PlacedBrick[] = [];
  let lines = 0;
  let line = firstFullLine(board);
  if (line < 0) return { lines, bricks };
  const before = new Map(placedBricks(board).map((brick) => [brick.id, brick]));
  for (; line >= 0; line = firstFullLine(board), lines++) {
    bricks.push(...removeLine(board, line).map((brick) => before.get(brick.id) ?? brick));
    // A square is too shallow to carry its holes from one ring to the next.
    if (board.kind === 'square' && isModern(state)) fallShut(board);
  }
  const combo = board.kind === 'well' ? board.combo : 0;
  const points = award(state, board, board.kind === 'square' ? pointsFor(lines) * RING_WORTH : pointsFor(lines, combo));
  board.clears += lines;
  count(state, 'clears', lines);
  tell(state, board, centroid(bricks.map(({ at }) => at)), { type: 'clear', bricks, lines, points, combo });
  makeRoom(state, board);
  return { lines, bricks };
}
