import { centroid } from '../../geometry.ts';
import { cellCentres } from '../../shapes.ts';
import { isFree } from './collide.ts';
import { lineOf, placedBricks, safeLines, setBrick, slotCells } from './grid.ts';
import { firstFullLine, removeLine } from './lines.ts';
import type { Board, Piece, PlacedBrick, Tumtris } from './state.ts';

const POINTS_PER_PIECE = 10;
/** By the number of lines that one piece clears. */
const LINE_POINTS = [0, 100, 300, 500, 800];
/** A ring takes about as many bricks as this many rows. */
const RING_WORTH = 10;

function takeOff(board: Board, piece: Piece): void {
  board.pieces = board.pieces.filter((other) => other !== piece);
}

export function crumble(state: Tumtris, board: Board, piece: Piece): void {
  takeOff(board, piece);
  const bricks = cellCentres(piece.shape, piece, 1).map((at) => ({ id: piece.id, shape: piece.shape, at }));
  state.events.push({ type: 'crumble', board: board.index, at: piece.at, bricks });
}

/** After bricks have moved: any that came down on a loose piece break, so that the piece need not jump. */
export function makeRoom(state: Tumtris, board: Board): void {
  for (const piece of board.pieces.filter((loose) => !isFree(board, loose, loose))) {
    const bricks = placedBricks(board).filter((brick) => {
      const alone: Board = { ...board, pieces: [], cells: board.cells.map(() => null) };
      setBrick(alone, brick.at, brick);
      return !isFree(alone, piece, piece);
    });
    for (const { at } of bricks) setBrick(board, at, null);
    state.events.push({ type: 'crumble', board: board.index, at: piece.at, bricks });
  }
}

function clearLines(state: Tumtris, board: Board): void {
  const bricks: PlacedBrick[] = [];
  const before = new Map(placedBricks(board).map((brick) => [brick.id, brick]));
  let lines = 0;
  for (let line = firstFullLine(board); line >= 0; line = firstFullLine(board)) {
    bricks.push(...removeLine(board, line).map((brick) => before.get(brick.id) ?? brick));
    lines++;
  }
  if (lines === 0) return;
  const points = (LINE_POINTS[Math.min(lines, 4)] ?? 0) * (board.kind === 'square' ? RING_WORTH : 1);
  board.score += points;
  board.clears += lines;
  state.events.push({
    type: 'clear',
    board: board.index,
    at: centroid(bricks.map(({ at }) => at)),
    bricks,
    lines,
    points,
  });
}

/** Turns a landed piece into bricks, and clears what it completes. */
export function settle(state: Tumtris, board: Board, piece: Piece): void {
  takeOff(board, piece);
  const bricks = slotCells(piece.shape, piece).map((at) => ({ id: state.nextId++, shape: piece.shape, at }));
  for (const { at, ...brick } of bricks) setBrick(board, at, brick);
  board.score += POINTS_PER_PIECE;
  state.events.push({ type: 'settle', board: board.index, at: piece.at, bricks });
  clearLines(state, board);
  makeRoom(state, board);
  board.full = placedBricks(board).some(({ at }) => lineOf(board, ...at) >= safeLines(board));
}
