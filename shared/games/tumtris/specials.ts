import { pick, shuffled, type Touch } from '../../game-kit/index.ts';
import { clearLines, makeRoom, shatter } from './clear.ts';
import { send } from './garbage.ts';
import { placedBricks } from './grid.ts';
import { BANK_SLOTS, slotPlace, slotUnder, toBoard } from './layout.ts';
import { fallShut, removeLine } from './lines.ts';
import { boardsFor } from './reach.ts';
import { type Board, type PlacedBrick, rivalOf, type Special, type Tumtris, tell } from './state.ts';

/** One piece in this many carries a special. */
export const PIECES_PER_SPECIAL = 4;
const SHIELD_MS = 15_000;
const RUSH_MS = 10_000;
const RUBBLE = { rows: 2, warningMs: 2500 };
const HAIL_BRICKS = 5;
const QUAKE_SHIFTS = [-2, -1, -1, 1, 1, 2];

interface Power {
  /** Whom it acts on. A player never has to aim. */
  on: 'self' | 'rival';
  act(state: Tumtris, board: Board, user: Board): void;
}

export const POWERS: Record<Special, Power> = {
  sweep: {
    on: 'self',
    act(state, board) {
      const bricks = removeLine(board, 0);
      tell(state, board, bricks[0]?.at ?? [0, board.rows - 1], { type: 'crumble', bricks });
    },
  },
  gravity: { on: 'self', act: (_, board) => fallShut(board) },
  shield: {
    on: 'self',
    act(state, board) {
      Object.assign(board, { incoming: [], rushUntilMs: 0, shieldUntilMs: state.timeMs + SHIELD_MS });
    },
  },
  rubble: {
    on: 'rival',
    act: (state, _, user) => send(state, user, slotPlace(user, 1), RUBBLE.rows, RUBBLE.warningMs),
  },
  quake: {
    on: 'rival',
    act(state, board) {
      board.cells = Array.from({ length: board.rows }, (_, y) => {
        const row = board.cells.slice(y * board.cols, (y + 1) * board.cols);
        const shift = pick(state.random, QUAKE_SHIFTS);
        return [...row.slice(shift), ...row.slice(0, shift)];
      }).flat();
    },
  },
  hail: {
    on: 'rival',
    act: (state, board) => shatter(state, board, shuffled(state.random, placedBricks(board)).slice(0, HAIL_BRICKS)),
  },
  rush: {
    on: 'rival',
    act(state, board) {
      board.rushUntilMs = state.timeMs + RUSH_MS;
    },
  },
};

export const SPECIALS = Object.keys(POWERS) as Special[];

export function bankSpecials(state: Tumtris, board: Board, cleared: readonly PlacedBrick[]): void {
  for (const { special, at } of cleared) {
    if (special && board.bank.length < BANK_SLOTS)
      tell(state, board, at, { type: 'bank', special, slot: board.bank.push(special) - 1 });
  }
}

export function fire(state: Tumtris, user: Board, slot: number): void {
  const [special] = user.bank.splice(slot, 1);
  if (!special) return;
  const { on, act } = POWERS[special];
  const board = on === 'self' ? user : rivalOf(state, user);
  tell(state, user, slotPlace(user, slot), { type: 'fire', special, slot });
  if (on === 'rival' && state.timeMs < board.shieldUntilMs) {
    tell(state, board, slotPlace(board, 1), { type: 'block', rows: 0 });
    return;
  }
  act(state, board, user);
  makeRoom(state, board);
  clearLines(state, board);
}

/** Fires the special under a finger. Returns whether there was one. */
export function fireAt(state: Tumtris, touch: Touch): boolean {
  for (const board of boardsFor(state, touch)) {
    const slot = slotUnder(board, toBoard(board, touch.at), board.bank.length);
    if (slot < 0) continue;
    fire(state, board, slot);
    return true;
  }
  return false;
}
