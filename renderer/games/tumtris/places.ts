import { APRON, DIVIDER, middleOf, poseOnTable } from '../../../shared/games/tumtris/layout.ts';
import type { Board, Tumtris } from '../../../shared/games/tumtris/state.ts';
import { add, type Pose, rotate, scale, type Vec } from '../../../shared/geometry.ts';

/** Where one player's figures go, in mm, turned towards that player. */
export interface Places {
  board: Board;
  score: Pose;
  next: Pose;
}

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

function besideSquare(board: Board, turn: number): Places {
  const place = (offset: Vec): Pose => ({
    at: add(board.at, rotate(scale(offset, board.pitchMm), board.angle + turn)),
    angle: board.angle + turn,
  });
  const x = -board.cols / 2 - 1.5;
  return { board, score: place([x, board.rows / 2 - 2]), next: place([x, -1.5]) };
}

export function placesOf(state: Tumtris): Places[] {
  return state.boards.flatMap((board) => {
    if (board.kind === 'well') return [besideWell(state, board)];
    return (state.setup.mode === 'coop' ? [0, Math.PI] : [0]).map((turn) => besideSquare(board, turn));
  });
}
