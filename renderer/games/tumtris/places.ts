import { add, type Pose, QUARTER_TURN, rotate, scale, type Vec } from '../../../shared/game-kit/index.ts';
import { APRON, DIVIDER, middleOf, poseOnTable } from '../../../shared/games/tumtris/layout.ts';
import { SEAT_SIDES } from '../../../shared/games/tumtris/spawn.ts';
import { type Board, boardOf, type Tumtris } from '../../../shared/games/tumtris/state.ts';

/** Where one player's figures go, in mm, turned towards that player. */
export interface Places {
  board: Board;
  score: Pose;
  next: Pose;
  /** Only a square board has patches and lives. */
  mending?: { patches: Pose; lives: Pose };
}

/** The angle that turns text towards a seat. */
export const seatAngle = (state: Tumtris, seat: number): number =>
  boardOf(state, seat).angle + (state.boards.length > 1 ? 0 : (SEAT_SIDES[seat] ?? 0) * QUARTER_TURN);

/** A point `offset` cells from a pose, as its reader sees it. */
export const beside = ({ pitchMm }: Board, { at, angle }: Pose, offset: Vec): Vec =>
  add(at, rotate(scale(offset, pitchMm), angle));

function besideWell(state: Tumtris, board: Board): Places {
  const opposite = state.boards.some((other) => other.angle !== board.angle);
  // Each player has half the divider's width, or, face to face, one end of it.
  const dividerSide = board.index === 0 || opposite ? 1 : -1;
  const x = middleOf(board)[0] + dividerSide * (board.cols / 2 + DIVIDER / (opposite ? 2 : 4) + (opposite ? 0 : 0.04));
  return {
    board,
    score: poseOnTable(board, { at: [middleOf(board)[0], board.rows - 0.5 + APRON / 2], angle: 0 }),
    next: poseOnTable(board, { at: [x, opposite ? board.rows - 3.4 : 0], angle: 0 }),
  };
}

function besideSquare(board: Board, angle: number): Places {
  const place = (share: number): Pose => ({
    at: beside(board, { at: board.at, angle }, [-board.cols / 2 - 1.5, share * board.rows]),
    angle,
  });
  return { board, next: place(-0.47), mending: { patches: place(-0.12), lives: place(0.05) }, score: place(0.33) };
}

export function placesOf(state: Tumtris): Places[] {
  return state.boards.flatMap((board) =>
    board.kind === 'well'
      ? [besideWell(state, board)]
      : board.seats.slice(0, 2).map((seat) => besideSquare(board, seatAngle(state, seat))),
  );
}
