import { cellCentres, count } from '../../game-kit/index.ts';
import { award, clearLines, makeRoom } from './clear.ts';
import { isModern } from './declarations.ts';
import { attack } from './garbage.ts';
import { areOverLimit, isOverLimit, setBrick, slotCells } from './grid.ts';
import { judgePlacement, spill, survey } from './mending.ts';
import { bankSpecials } from './specials.ts';
import { type Board, type Piece, type PlacedBrick, type Tumtris, tell } from './state.ts';

const POINTS_PER_PIECE = 10;

function takeOff(board: Board, piece: Piece): void {
  board.pieces = board.pieces.filter((other) => other !== piece);
}

export function crumble(state: Tumtris, board: Board, piece: Piece): void {
  takeOff(board, piece);
  const bricks = cellCentres(piece.shape, piece, 1).map((at) => ({ id: piece.id, shape: piece.shape, at }));
  tell(state, board, piece.at, { type: 'crumble', bricks });
}

function afterWell(state: Tumtris, board: Board, piece: Piece): void {
  const { lines, bricks } = clearLines(state, board);
  if (!isModern(state)) return;
  bankSpecials(state, board, bricks);
  if (lines > 0 && !state.lesson) attack(state, board, piece.at, lines);
  board.combo = lines > 0 ? board.combo + 1 : 0;
}

function afterSquare(state: Tumtris, board: Board, piece: Piece): void {
  if (isModern(state)) {
    judgePlacement(state, board, piece);
    survey(state, board);
  } else clearLines(state, board);
}

/** Turns a landed piece into bricks, and clears what it completes. */
export function settle(state: Tumtris, board: Board, piece: Piece): void {
  const cells = slotCells(piece.shape, piece);
  if (areOverLimit(board, cells) && board.lives > 0) {
    crumble(state, board, piece);
    spill(state, board, piece.at);
    return;
  }
  takeOff(board, piece);
  const bricks = cells.map(
    (at, index): PlacedBrick => ({
      id: state.nextId++,
      shape: piece.shape,
      at,
      ...(index === 0 && piece.special && { special: piece.special }),
    }),
  );
  for (const { at, ...brick } of bricks) setBrick(board, at, brick);
  if (!piece.lifted) award(state, board, POINTS_PER_PIECE);
  count(state, 'placements');
  tell(state, board, piece.at, { type: 'settle', bricks });
  makeRoom(state, board);
  if (board.kind === 'well') afterWell(state, board, piece);
  else afterSquare(state, board, piece);
  board.full ||= isOverLimit(board);
}
