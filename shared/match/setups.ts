// Which games may be started, and what each is started with.
import { fitsTable, optionsFor } from '../game-kit/entry.ts';
import type { Setup } from '../game-kit/game.ts';
import { gameOf, hasTrait, MODES } from '../games/list.ts';
import { withPreferences } from '../stored/settings.ts';
import type { Context } from './messages.ts';
import { NEW_VISIT, optionsOf, seatsOf, type Visit } from './visit.ts';

/** The modes that visitors may choose. Staff cannot hide every game. */
export function offeredModes(hiddenGames: readonly string[]): string[] {
  const open = MODES.filter((mode) => !hasTrait(mode, 'staff'));
  const offered = open.filter((mode) => !hiddenGames.includes(gameOf(mode).id));
  return offered.length > 0 ? offered : open;
}

/** Whether a mode for staff is asked for by staff is the host's to check. */
export const canStart = ({ hiddenGames, table }: Context, mode: string): boolean =>
  hasTrait(mode, 'staff') || (offeredModes(hiddenGames).includes(mode) && fitsTable(gameOf(mode), table));

export function gameSetup(context: Context, visit: Visit, mode: string, side: number, seed: number): Setup {
  const { id } = gameOf(mode);
  return {
    mode,
    seed,
    table: { ...context.table, side: hasTrait(mode, 'staff') ? 0 : side },
    seats: seatsOf(visit, mode),
    ...(visit.reach && { reach: true }),
    options: optionsOf(visit, withPreferences({ games: context.games }, visit.preferences).games, mode),
    memory: (hasTrait(mode, 'staff') ? undefined : visit.memories[id]) ?? context.memories[id],
    data: visit.setupData[mode],
  };
}

export const lessonSetup = (game: Setup): Setup => ({ ...game, lesson: true });

export function attractSetup({ table }: Context, mode: string, seed: number): Setup {
  const entry = gameOf(mode);
  const seats = seatsOf(NEW_VISIT, mode).map(() => entry.attractSkill ?? 'expert');
  return { mode, seed, table, seats, options: optionsFor(entry, mode) };
}
