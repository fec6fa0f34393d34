import {
  type Contact,
  cellCentres,
  distance,
  type Pose,
  type Shape,
  seatsFor,
  type Vec,
} from '../../game-kit/index.ts';
import { toBoard } from './layout.ts';
import type { Board, Held, Piece, Tumtris } from './state.ts';

export interface Found {
  board: Board;
  piece: Piece;
}

/** The boards that a contact may work. A team shares its square, but a bot's well is closed to people. */
export function boardsFor({ boards, setup }: Tumtris, contact: Contact): Board[] {
  const seats = seatsFor(setup, contact);
  return boards.filter((board) => board.seats.some((seat) => seats.includes(seat)));
}

/** How far a point of its board is from the piece's middle or from the nearest of its bricks. */
export const gapTo = (piece: Pose & { shape: Shape }, at: Vec): number =>
  Math.min(distance(piece.at, at), ...cellCentres(piece.shape, piece, 1).map((brick) => distance(brick, at)));

/** The nearest piece to a point of the table, among those that `gap` puts within `limit` cells of it. */
export function nearestPiece(
  boards: readonly Board[],
  mm: Vec,
  limit: number,
  gap: (piece: Piece, at: Vec) => number,
): Found | null {
  let found: Found | null = null;
  let nearest = limit;
  for (const board of boards) {
    const at = toBoard(board, mm);
    for (const piece of board.pieces) {
      const apart = gap(piece, at);
      if (apart > nearest) continue;
      nearest = apart;
      found = { board, piece };
    }
  }
  return found;
}

/** The piece that a token or a finger holds. */
export function heldBy(state: Tumtris, contact: number): (Found & { held: Held }) | null {
  for (const board of state.boards) {
    for (const piece of board.pieces) {
      if (piece.motion.kind !== 'held') continue;
      const { grip } = piece.motion;
      const holds = grip.by === 'token' ? grip.token === contact : grip.fingers.some(({ id }) => id === contact);
      if (holds) return { board, piece, held: piece.motion };
    }
  }
  return null;
}
