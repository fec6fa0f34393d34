import type { Board, Tumtris } from './state.ts';

/** At difficulty 1, for one player. */
const SPAWN_MS = 8000;
const FALL_CELLS_PER_S = { well: 0.36, square: 0.15 };
/** Each step of the slider makes both rates this much faster. */
const PER_DIFFICULTY = 1.28;

const haste = (state: Tumtris): number => PER_DIFFICULTY ** (state.setup.preferences.difficulty - 1);

export const spawnIntervalMs = (state: Tumtris): number =>
  SPAWN_MS / haste(state) / (state.setup.mode === 'coop' ? 2 : 1);

export const fallCellsPerS = (state: Tumtris, board: Board): number => FALL_CELLS_PER_S[board.kind] * haste(state);
