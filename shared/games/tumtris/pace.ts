import { isModern } from './declarations.ts';
import type { Board, Tumtris } from './state.ts';

/** The time between two pieces for each player, at difficulty 1 and level 1. */
const SPAWN_MS = 8000;
const FALL_CELLS_PER_S = { well: 0.36, square: 0.15 };
/** In the lesson a piece falls briskly once it is let go, so that the learner soon sees what came of the move. */
const LESSON_CELLS_PER_S = 2.5;
/** Each step of the slider, and each level, makes both rates this much faster. */
const PER_DIFFICULTY = 1.28;
const PER_LEVEL = { well: 1.08, square: 1.05 };
const LEVEL_MS = { well: 30_000, square: 45_000 };
const LEVELS_PER_EXTRA_PIECE = 8;
/** More players than this get in each other's way, and place no faster. */
const BUSY_HANDS = 2;
const LANES = 3;
const RUSH = 2.2;

export const levelAt = (state: Tumtris, board: Board): number =>
  isModern(state) && !state.lesson
    ? 1 + Math.floor(Math.max(0, state.timeMs - state.startMs) / LEVEL_MS[board.kind])
    : 1;

const haste = (state: Tumtris, board: Board): number =>
  PER_DIFFICULTY ** (state.setup.options.difficulty - 1) *
  PER_LEVEL[board.kind] ** (state.level - 1) *
  (state.timeMs < board.rushUntilMs ? RUSH : 1);

export const spawnIntervalMs = (state: Tumtris, board: Board): number =>
  SPAWN_MS / haste(state, board) / Math.min(board.seats.length, BUSY_HANDS);

export const fallCellsPerS = (state: Tumtris, board: Board): number =>
  state.lesson ? LESSON_CELLS_PER_S : FALL_CELLS_PER_S[board.kind] * haste(state, board);

/** The middle of a square is narrow. Too many loose pieces there would block the hands that try to clear it. */
export const crowdLimit = (state: Tumtris, board: Board): number =>
  board.kind === 'square' && isModern(state) ? LANES + Math.floor(state.level / LEVELS_PER_EXTRA_PIECE) : Infinity;
