import { hitsStraight, isInCheck, LASER, moverOf, pieceOf, played } from '../../../shared/games/optical-chess/board.ts';
import { announces, canConfirm } from '../../../shared/games/optical-chess/chess.ts';
import type { Chess } from '../../../shared/games/optical-chess/state.ts';
import { isPerson } from '../../../shared/games/optical-chess/wood.ts';
import type { say } from './text.ts';

export type Advice = keyof ReturnType<ReturnType<typeof say>['advice']>;

/** What a seat should be told now, on the table or on a phone. */
export function adviceFor(state: Chess, seat: number): Advice | null {
  const { position, trial } = state;
  if (state.ending || state.lesson || !isPerson(state, seat)) return null;
  if (state.fixes.length > 0) return 'fix';
  if (state.undoFor === 1 - seat) return 'asked';
  if (state.undoFor === seat && isPerson(state, 1 - seat)) return 'asking';
  if (moverOf(position) !== seat) return null;
  if (trial && !canConfirm(state)) return 'unsafe';
  if (trial) return hitsStraight(played(position, trial).cells, seat) ? 'straight' : 'tried';
  if (announces(state) && isInCheck(position)) return 'checked';
  return position.ply < 2 ? 'king' : position.cells.includes(pieceOf(seat, LASER)) ? 'move' : 'laser';
}
