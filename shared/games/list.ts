import type { GameEntry } from './entry.ts';
import { entry as tumtris } from './tumtris/entry.ts';

export const GAMES: readonly GameEntry[] = [tumtris];

export const MODES: readonly string[] = GAMES.flatMap(({ modes }) => Object.keys(modes));

export function gameOf(mode: string): GameEntry {
  const entry = GAMES.find(({ modes }) => Object.hasOwn(modes, mode));
  if (!entry) throw new RangeError(`No game has a mode called ${mode}`);
  return entry;
}
