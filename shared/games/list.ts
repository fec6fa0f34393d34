import type { Table } from '../table.ts';
import type { Game } from './game.ts';

export interface GameEntry {
  id: string;
  /** Unique across games: a mode's name alone says which game is meant. */
  modes: readonly string[];
  /** The smallest table it fits, in cells: the longer side, then the shorter. */
  minCells: readonly [number, number];
  load(): Promise<{ game: Game }>;
}

export const GAMES: readonly GameEntry[] = [
  { id: 'tumtris', modes: ['versus', 'coop', 'single'], minCells: [14, 12], load: () => import('./tumtris/rules.ts') },
];

export function gameOf(mode: string): GameEntry {
  const entry = GAMES.find(({ modes }) => modes.includes(mode));
  if (!entry) throw new RangeError(`No game has a mode called ${mode}`);
  return entry;
}

export const fitsTable = ({ minCells }: GameEntry, { sizeMm, pitchMm }: Table): boolean =>
  Math.max(...sizeMm) >= minCells[0] * pitchMm && Math.min(...sizeMm) >= minCells[1] * pitchMm;
