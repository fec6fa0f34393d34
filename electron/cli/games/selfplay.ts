import { gameOf } from '../../../shared/games/list.ts';
import { standingOf } from '../../../shared/match/recorder.ts';
import { selfplay } from '../../../shared/match/selfplay.ts';
import { DEFAULT_PROFILE, tableOf } from '../../../shared/tracking/profile.ts';
import { type BotOptions, botsFor, figuresOf, optionsFrom, printLine } from './games.ts';

/** Plays on the default table, so that a seed means the same game on every computer. */
export async function playGames(mode: string, given: BotOptions & { games: number; seed: number }): Promise<void> {
  const setup = {
    mode,
    table: tableOf(DEFAULT_PROFILE),
    seats: botsFor(mode, given.bots),
    options: optionsFrom(mode, given.set),
  };
  const { game } = await gameOf(mode).load();
  for (let seed = given.seed; seed < given.seed + given.games; seed++)
    await printLine({ seed, ...figuresOf(standingOf(selfplay(game, { ...setup, seed }))) });
}
