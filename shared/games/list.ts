import type { GameEntry, Trait } from '../game-kit/entry.ts';
import { entry as arena } from './arena/entry.ts';
import { entry as opticalChess } from './optical-chess/entry.ts';
import { entry as puck } from './puck/entry.ts';
import { entry as sticksAndStones } from './sticks-and-stones/entry.ts';
import { entry as tetracubes } from './tetracubes/entry.ts';
import { entry as tumtris } from './tumtris/entry.ts';

export const GAMES: readonly GameEntry[] = [tumtris, opticalChess, tetracubes, sticksAndStones, arena, puck];

export const MODES: readonly string[] = GAMES.flatMap(({ modes }) => Object.keys(modes));

export function gameOf(mode: string): GameEntry {
  const entry = GAMES.find(({ modes }) => Object.hasOwn(modes, mode));
  if (!entry) throw new RangeError(`No game has a mode called ${mode}`);
  return entry;
}

export const hasTrait = (mode: string, trait: Trait): boolean => gameOf(mode).traits[mode]?.includes(trait) ?? false;
