// Where the figures and the pause button lie beside the boards.
import { add, type Pose, rotate, scale, sub, type Vec } from '../../../shared/game-kit/index.ts';
import { DIVIDER } from '../../../shared/games/tumtris/frames.ts';
import { offers } from '../../../shared/games/tumtris/joining.ts';
import { middleOf, poseOnTable, seatAngle, toTable } from '../../../shared/games/tumtris/layout.ts';
import { type Board, boardOf, type Tumtris } from '../../../shared/games/tumtris/state.ts';

/** Where one player's figures go, in mm, turned towards that player. */
export interface Places {
  board: Board;
  score: Pose;
  next: Pose;
  /** The figures stand side by side in a row, or one under another in a column. */
  run: 'row' | 'column';
  /** Only a well has rounds, and only a square has patches and lives. */
  rounds?: Pose;
  mending?: { patches: Pose; lives: Pose };
}

/** A point `offset` cells from a pose, as its reader sees it. */
export const beside = ({ pitchMm }: Pick<Board, 'pitchMm'>, { at, angle }: Pose, offset: Vec): Vec =>
  add(at, rotate(scale(offset, pitchMm), angle));

/** The same for the figures, which have a scale of their own. */
export const amongFigures = ({ unitMm }: Board, pose: Pose, offset: Vec): Vec =>
  beside({ pitchMm: unitMm }, pose, offset);

function besideWell(state: Tumtris, board: Board): Places {
  const { rows, apron, flank } = board;
  const [x] = middleOf(board);
  const place = (...at: [number, number]): Pose => poseOnTable(board, { at, angle: 0 });
  if (apron === 0) {
    const [next, rounds] = [place(x + flank[0], 0), place(x + flank[0], 4)];
    return { board, run: 'column', next, rounds, score: place(x - flank[0], 1.2) };
  }
  const isFaceToFace = state.boards.some((other) => other.angle !== board.angle);
  const inApron = rows - 0.5 + apron / 2;
  const next = place(x + flank[0], isFaceToFace ? rows - 3.7 : 0);
  return { board, run: 'row', next, rounds: place(x + flank[0], inApron), score: place(x, inApron) };
}

/** Where each block lies in a square's flank. A lone player's score has the second flank to itself. */
const BLOCKS = {
  column: { next: [0, -6.6], patches: [0, -1.7], lives: [0, 0.7], score: [0, 4.6] },
  row: { next: [-5.2, -0.85], patches: [-1.6, -0.85], lives: [1, -0.85], score: [4.9, 0] },
} as const;
const LONE_BLOCKS = {
  column: { next: [0, -5.2], patches: [0, 0.6], lives: [0, 3.8], score: [0, 0] },
  row: { next: [-4, -0.85], patches: [1, -0.85], lives: [4.6, -0.85], score: [0, 0] },
} as const;

function besideSquare(state: Tumtris, board: Board, seat: number): Places {
  const angle = seatAngle(state, seat);
  const run = board.flank[0] === 0 ? 'row' : 'column';
  const isLone = board.seats.length === 1;
  const place = (block: keyof typeof BLOCKS.row): Pose => {
    const flank = beside(board, { at: board.at, angle }, scale(board.flank, isLone && block === 'score' ? -1 : 1));
    return { at: amongFigures(board, { at: flank, angle }, (isLone ? LONE_BLOCKS : BLOCKS)[run][block]), angle };
  };
  // The badge of an open seat takes the middle of the second flank.
  const hasBadge = seat === 1 && offers(state).length > 0;
  const mending = hasBadge ? undefined : { patches: place('patches'), lives: place('lives') };
  return { board, run, next: place('next'), score: place('score'), mending };
}

/** The lesson shows no figures, so that nothing draws the eye from the hand. */
export function placesOf(state: Tumtris): Places[] {
  if (state.lesson) return [];
  return state.boards.flatMap((board) =>
    board.kind === 'well'
      ? [besideWell(state, board)]
      : board.seats.slice(0, 2).map((seat) => besideSquare(state, board, seat)),
  );
}

/** The pause button lies on the hub, between the wells, or beside the chooser's. Skip keeps clear of the lesson's piece. */
export function pausePlace(state: Tumtris): Vec {
  const board = boardOf(state, 0);
  const { cols, rows, apron, flank } = board;
  if (board.kind === 'square') return state.lesson ? toTable(board, sub(middleOf(board), flank)) : board.at;
  if (apron > 0) return toTable(board, [cols - 0.5 + DIVIDER / 2, (rows + apron) / 2 - 0.5]);
  return toTable(board, [middleOf(board)[0] + flank[0], rows - 2]);
}
