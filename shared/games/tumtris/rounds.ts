import { award } from './clear.ts';
import { isModern } from './declarations.ts';
import { layOut } from './frames.ts';
import { favourOf, rise } from './garbage.ts';
import { middleOf } from './layout.ts';
import { FIRST_PATCHES, maxLives } from './mending.ts';
import { levelAt } from './pace.ts';
import { deal } from './spawn.ts';
import { type Board, type Tumtris, tell } from './state.ts';

const COUNT_FROM = 3;
const COUNT_MS = 700;
const ROUND_POINTS = 500;
const BREAK_MS = 3500;

export const roundsToWin = (state: Tumtris): number => (isModern(state) && state.boards.length > 1 ? 2 : 1);

/** Empties the boards. Scores and rounds won carry over. */
export function startRound(state: Tumtris): void {
  const { seats, mode, lesson } = state.setup;
  Object.assign(state, { round: state.round + 1, level: 1, breakUntilMs: null });
  state.startMs = state.timeMs + (lesson ? 0 : COUNT_FROM * COUNT_MS);
  state.boards = layOut(state.setup).map(
    (frame, index): Board => ({
      ...frame,
      kind: mode === 'versus' ? 'well' : 'square',
      cells: Array(frame.cols * frame.rows).fill(null),
      index,
      seats: mode === 'versus' ? [index] : [...seats.keys()],
      pieces: [],
      queue: [],
      nextSpawnMs: state.startMs,
      spawned: 0,
      score: state.boards[index]?.score ?? 0,
      clears: state.boards[index]?.clears ?? 0,
      roundsWon: state.boards[index]?.roundsWon ?? 0,
      combo: 0,
      full: false,
      handledMs: state.timeMs,
      incoming: [],
      spared: 0,
      bank: [],
      shieldUntilMs: 0,
      rushUntilMs: 0,
      buried: [],
      gaps: [],
      lives: mode !== 'versus' && isModern(state) ? maxLives(frame) : 0,
      misplaced: [],
      patches: FIRST_PATCHES,
      neat: 0,
      nextPatchMs: 0,
      sides: [],
    }),
  );
  for (const board of state.boards) {
    deal(state, board);
    if (favourOf(state, board) < 0 && !lesson) rise(state, board, -favourOf(state, board));
  }
}

/** The number that the countdown shows, or 0 once the round is on. */
const countAt = ({ startMs }: Tumtris, timeMs: number): number => Math.max(0, Math.ceil((startMs - timeMs) / COUNT_MS));

export function tickClock(state: Tumtris, beforeMs: number): void {
  const count = countAt(state, state.timeMs);
  const counted =
    count !== countAt(state, beforeMs) || (count === COUNT_FROM && state.startMs - beforeMs > count * COUNT_MS - 1);
  const before = state.level;
  for (const board of state.boards) {
    state.level = levelAt(state, board);
    if (counted) tell(state, board, middleOf(board), { type: 'count', number: count });
    if (state.level > before) tell(state, board, middleOf(board), { type: 'level', number: state.level });
  }
}

export function judge(state: Tumtris): void {
  if (!state.boards.some(({ full }) => full)) return;
  for (const board of state.boards) tell(state, board, middleOf(board), { type: board.full ? 'lost' : 'won' });
  const winner = state.boards.find(({ full }) => !full);
  if (winner) {
    winner.roundsWon++;
    award(state, winner, ROUND_POINTS);
  }
  if (state.boards.length === 1) state.outcome = { winner: null };
  else if (winner && winner.roundsWon === roundsToWin(state)) {
    state.outcome = { winner: winner.index };
    state.score = winner.score;
  } else state.breakUntilMs = state.timeMs + BREAK_MS;
}
