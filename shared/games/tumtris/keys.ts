import { rotate, type Vec } from '../../geometry.ts';
import type { KeyPress } from '../game.ts';
import { shifted } from './grid.ts';
import { announce, headedFor, nudge, turn } from './loose.ts';
import type { Board, Piece, Tumtris } from './state.ts';

const ARROWS: Record<'left' | 'right' | 'up' | 'down', Vec> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

const isDropped = ({ motion }: Piece): boolean =>
  motion.kind === 'falling' ? motion.dropped : motion.kind === 'gliding' && motion.next.dropped;

/** The keys steer the oldest piece that no hand has. On a shared board the second seat has the next one. */
export function keyedPiece(state: Tumtris, seat: number): { board: Board; piece: Piece } | null {
  const board = state.boards[seat] ?? state.boards[0];
  const free = board?.pieces.filter((piece) => piece.motion.kind !== 'held' && !isDropped(piece)) ?? [];
  const piece = (state.setup.mode === 'coop' && free[seat]) || free[0];
  return board && piece ? { board, piece } : null;
}

function drop(state: Tumtris, board: Board, piece: Piece): void {
  const { motion } = piece;
  if (motion.kind === 'falling') motion.dropped = true;
  else if (motion.kind === 'gliding') motion.next.dropped = true;
  else return;
  announce(state, board, piece, 'drop');
}

export function applyKey(state: Tumtris, { seat, key }: KeyPress): void {
  const keyed = keyedPiece(state, seat);
  if (!keyed) return;
  const { board, piece } = keyed;
  if (key === 'drop') drop(state, board, piece);
  else if (key === 'turn') turn(state, board, piece);
  else {
    const step = rotate(ARROWS[key], -board.angle);
    // In a well nothing falls upwards, so that arrow turns, as players expect.
    if (board.kind === 'well' && step[1] < -0.5) turn(state, board, piece);
    else nudge(board, piece, shifted(headedFor(piece), step), 0.75);
  }
}
