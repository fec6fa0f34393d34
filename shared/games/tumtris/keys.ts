import { type KeyPress, rotate, type Vec } from '../../game-kit/index.ts';
import { isModern, type KeyAction } from './declarations.ts';
import { shifted } from './grid.ts';
import { slotPlace } from './layout.ts';
import { drop, headedFor, isDropped, nudge, turn } from './loose.ts';
import { fire } from './specials.ts';
import { type Board, boardOf, type Piece, type Tumtris, tell } from './state.ts';

const ARROWS: Partial<Record<KeyAction, Vec>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** The keys steer the oldest of a seat's pieces that no hand has. */
export function keyedPiece(state: Tumtris, seat: number): { board: Board; piece: Piece } | null {
  const board = boardOf(state, seat);
  const free = board.pieces.filter((piece) => piece.motion.kind !== 'held' && !isDropped(piece));
  const piece = free.find((own) => own.seat === seat) ?? free[0];
  return piece ? { board, piece } : null;
}

export function applyKey(state: Tumtris, { seat, key }: KeyPress<KeyAction>): void {
  const own = boardOf(state, seat);
  own.handledMs = state.timeMs;
  if (key === 'fire' && own.bank.length > 0) fire(state, own, 0);
  else if (key === 'fire' && own.kind === 'well' && isModern(state))
    tell(state, own, slotPlace(own, 0), { type: 'whyNot', reason: 'noSpecial' });
  const keyed = keyedPiece(state, seat);
  if (!keyed || key === 'fire') return;
  const { board, piece } = keyed;
  if (key === 'drop') drop(state, board, piece);
  else if (key === 'turn') turn(state, board, piece);
  else if (ARROWS[key]) {
    const step = rotate(ARROWS[key], -board.angle);
    // In a well nothing falls upwards, so that arrow turns, as players expect.
    if (board.kind === 'well' && step[1] < -0.5) turn(state, board, piece);
    else nudge(board, piece, shifted(headedFor(piece), step), 0.75);
  }
}
