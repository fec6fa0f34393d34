import { below, type Vec } from '../../game-kit/index.ts';
import { makeRoom } from './clear.ts';
import { isFree } from './collide.ts';
import { isOverLimit } from './grid.ts';
import { middleOf } from './layout.ts';
import { type Board, type Brick, rivalOf, type Tumtris, tell } from './state.ts';

/** The rows of garbage that a clear sends, by the rows cleared. Hands clear mostly single rows, so those count too. */
const ROWS_SENT = [0, 1, 2, 4, 6];
/** Garbage arrives after this warning, in which a beginner can place two pieces and so cancel it. */
export const WARNING_MS = 8000;
/** Garbage waits for a piece that is in its way, but no longer than this. */
const PATIENCE_MS = 4000;
/** Each step of handicap keeps this share of the garbage away, and starts the other player one row up. */
const SPARED_PER_STEP = 0.25;

/** How many steps of handicap are in this board's favour. Negative if they are against it. */
export const favourOf = (state: Tumtris, board: Board): number =>
  state.setup.options.handicap * (board.index === 0 ? -1 : 1);

export const incomingRows = ({ incoming }: Board): number => incoming.reduce((sum, { rows }) => sum + rows, 0);

export function send(state: Tumtris, from: Board, at: Vec, rows: number, warningMs: number): void {
  const target = rivalOf(state, from);
  tell(state, from, at, { type: 'attack', rows });
  target.spared += rows * SPARED_PER_STEP * Math.max(0, favourOf(state, target));
  const stopped = state.timeMs < target.shieldUntilMs ? rows : Math.min(rows, Math.floor(target.spared));
  target.spared %= 1;
  if (stopped > 0) tell(state, target, middleOf(target), { type: 'block', rows: stopped });
  if (rows === stopped) return;
  target.incoming.push({ rows: rows - stopped, dueMs: state.timeMs + warningMs });
  target.incoming.sort((a, b) => a.dueMs - b.dueMs);
}

/** Cleared rows first cancel the garbage that is on its way here. What is left goes to the rival. */
export function attack(state: Tumtris, board: Board, at: Vec, lines: number): void {
  const force = (ROWS_SENT[Math.min(lines, 4)] ?? 0) + (board.combo > 0 ? 1 : 0);
  let left = force;
  for (const wave of board.incoming) {
    const cancelled = Math.min(left, wave.rows);
    wave.rows -= cancelled;
    left -= cancelled;
  }
  board.incoming = board.incoming.filter(({ rows }) => rows > 0);
  if (left < force) tell(state, board, at, { type: 'block', rows: force - left });
  if (left > 0) send(state, board, at, left, WARNING_MS);
}

const raisedBy = (board: Board, added: readonly (Brick | null)[]): (Brick | null)[] =>
  [...board.cells, ...added].slice(added.length);

/** Pushes the stack up on rows that share one gap. */
export function rise(state: Tumtris, board: Board, rows: number): void {
  const gap = below(state.random, board.cols);
  const added = Array.from({ length: rows * board.cols }, (_, index): Brick | null =>
    index % board.cols === gap ? null : { id: state.nextId++, shape: 'garbage' },
  );
  board.cells = raisedBy(board, added);
  tell(state, board, [middleOf(board)[0], board.rows - 1], { type: 'rise', rows });
  makeRoom(state, board);
  board.full ||= isOverLimit(board);
}

export function tickGarbage(state: Tumtris, board: Board): void {
  const [wave] = board.incoming;
  if (!wave || state.timeMs < wave.dueMs) return;
  const raised = { ...board, cells: raisedBy(board, Array(wave.rows * board.cols).fill({ id: 0, shape: 'garbage' })) };
  if (state.timeMs < wave.dueMs + PATIENCE_MS && !board.pieces.every((piece) => isFree(raised, piece, piece))) return;
  board.incoming.shift();
  rise(state, board, wave.rows);
}
