import { gameOf } from '../../../shared/games/list.ts';
import type { Vec } from '../../../shared/geometry.ts';
import { standingOf } from '../../../shared/match/recorder.ts';
import { selfplay } from '../../../shared/match/selfplay.ts';
import { DEFAULT_PROFILE, tableOf } from '../../../shared/tracking/profile.ts';
import { type BotOptions, botsFor, checkTable, figuresOf, optionsFrom, printLine } from './games.ts';

interface SelfplayOptions extends BotOptions {
  games: number;
  seed: number;
  table?: Vec;
}

/** Never plays on the stored table, so that a seed means the same game on every computer. */
export async function playGames(mode: string, given: SelfplayOptions): Promise<void> {
  const table = tableOf({ ...DEFAULT_PROFILE, tableMm: given.table ?? DEFAULT_PROFILE.tableMm });
  checkTable(mode, table);
  const setup = {
    mode,
    table,
    seats: botsFor(mode, given.bots),
    options: optionsFrom(mode, given.set),
  };
  const { game } = await gameOf(mode).load();
  for (let seed = given.seed; seed < given.seed + given.games; seed++)
    await printLine({ seed, ...figuresOf(standingOf(selfplay(game, { ...setup, seed }))) });
}
