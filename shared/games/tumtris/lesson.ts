// The lesson. Each step leaves the learner's board one piece short of a clear, and asks for one move with that piece.
import {
  advanceLesson,
  type Lesson,
  missStep,
  type Pose,
  passStep,
  pick,
  QUARTER_TURN,
  SHAPES,
  type Shape,
  startLesson,
} from '../../game-kit/index.ts';
import { usesFingers, usesTokens } from './controls.ts';
import { DOWN, landingSlot, nearestSlot, setBrick, shifted, slotCells } from './grid.ts';
import { middleOf } from './layout.ts';
import { lineCells } from './lines.ts';
import { announce, headedFor, isDropped } from './loose.ts';
import type { Board, Miss, Piece, Tumtris } from './state.ts';

export type Step = 'lay' | 'slide' | 'drag' | 'tap' | 'flick';

/** The piece of each step, and how many cells to its right the gap lies. */
const SCENES: Record<Step, { shape: Shape; aside: number }> = {
  lay: { shape: 'T', aside: -2 },
  slide: { shape: 'T', aside: -2 },
  drag: { shape: 'O', aside: 2 },
  tap: { shape: 'L', aside: 0 },
  flick: { shape: 'O', aside: 0 },
};
/** The piece hangs at most this many cells over the floor, and waits there until it is touched. */
const HANGS_CELLS = 4.5;

const stepsOf = ({ setup }: Tumtris): Step[] => [
  ...(usesTokens(setup) ? (['lay', 'slide'] as const) : []),
  ...(usesFingers(setup) ? (['drag', 'tap', 'flick'] as const) : []),
];

export const stepOf = (state: Tumtris): Step | undefined => stepsOf(state)[state.lesson?.step ?? -1];

export const learnersBoards = ({ boards, setup }: Tumtris): Board[] =>
  boards.filter(({ seats }) => seats.some((seat) => setup.seats[seat] === 'person'));

/** Where a step's piece hangs, and where it belongs. */
export function posesOf(board: Board, step: Step): { start: Pose; goal: Pose } {
  const { shape, aside } = SCENES[step];
  const height = board.kind === 'well' ? HANGS_CELLS : Math.min(board.cols, board.rows) / 2 - 2.6;
  const at = [middleOf(board)[0] - 0.01, board.rows - 1 - Math.min(HANGS_CELLS, height)] as const;
  const start = nearestSlot(shape, { at, angle: 0 });
  // The gap keeps a cell away from the walls, also in the narrowest well.
  const over = shifted(start, [Math.sign(aside) * Math.min(Math.abs(aside), Math.floor(board.cols / 2) - 2), 0]);
  return { start, goal: landingSlot({ ...board, cells: board.cells.map(() => null) }, shape, over, DOWN) ?? over };
}

function setScene(state: Tumtris, board: Board, step: Step): void {
  const { shape } = SCENES[step];
  const { start, goal } = posesOf(board, step);
  board.cells.fill(null);
  if (step !== 'tap') {
    for (const cell of lineCells(board, 0))
      setBrick(board, cell, { id: state.nextId++, shape: pick(state.random, SHAPES) });
    for (const cell of slotCells(shape, goal)) setBrick(board, cell, null);
  }
  const motion = { kind: 'waiting', sinceMs: state.timeMs, untilMs: Number.MAX_SAFE_INTEGER } as const;
  const piece: Piece = { ...start, id: state.nextId++, shape, seat: board.index, motion, travel: 0 };
  const sides = step === 'tap' ? [] : [false, true, true, true];
  Object.assign(board, {
    pieces: [piece],
    clears: 0,
    combo: 0,
    patches: 0,
    buried: [],
    gaps: [],
    misplaced: [],
    sides,
  });
  announce(state, board, piece, 'spawn');
}

export function beginLesson(state: Tumtris): void {
  const steps = stepsOf(state);
  state.lesson = startLesson(steps.length);
  for (const board of state.boards) board.queue = [];
  for (const board of learnersBoards(state)) setScene(state, board, steps[0] as Step);
}

/** Any control may pass a step, so that somebody who has no token at hand is not stuck. */
function judgeStep(board: Board, step: Step): 'passed' | Miss | null {
  const [piece] = board.pieces;
  if (step === 'lay' && piece?.motion.kind === 'held') return 'passed';
  if (step !== 'tap' && step !== 'flick') return board.clears > 0 ? 'passed' : piece ? null : 'besideGap';
  if (piece && (step === 'flick' ? isDropped(piece) : Math.abs(headedFor(piece).angle) > QUARTER_TURN / 2))
    return 'passed';
  const isLetGo = piece?.motion.kind !== 'held' && piece?.motion.kind !== 'waiting';
  return isLetGo ? (step === 'tap' ? 'tooLong' : 'tooSlow') : null;
}

/** Of two learners, the first to make a move takes both on to the next. */
export function tickLesson(state: Tumtris, lesson: Lesson<Miss>): void {
  const boards = learnersBoards(state);
  const next = advanceLesson(lesson, state.timeMs);
  const step = stepOf(state);
  if (!step || boards.length === 0) {
    state.outcome = { winner: null };
    return;
  }
  for (const board of boards) {
    // The slide goes on with the token that was just laid.
    if (next && step !== 'slide') setScene(state, board, step);
    const verdict = lesson.passedMs === null && judgeStep(board, step);
    if (verdict === 'passed') passStep(lesson, state.timeMs);
    else if (verdict) {
      missStep(lesson, state.timeMs, verdict);
      setScene(state, board, step);
    }
  }
}
