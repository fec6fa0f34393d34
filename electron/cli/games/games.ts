// What the commands that play games have in common: their arguments, and how they print a result.
import { appliesTo, fitsTable, MIN_TABLE_MM, optionsFor } from '../../../shared/game-kit/entry.ts';
import type { Options, Skill } from '../../../shared/game-kit/game.ts';
import { gameOf } from '../../../shared/games/list.ts';
import type { Standing } from '../../../shared/study/records.ts';
import type { Table } from '../../../shared/table.ts';

export interface BotOptions {
  bots: Skill[];
  set?: string[];
}

/** The bots for a mode's seats. A single skill fills the mode's fewest seats. */
export function botsFor(mode: string, bots: Skill[]): Skill[] {
  const [min = 1, max = min] = gameOf(mode).modes[mode] ?? [];
  if (bots.length === 1) return Array(min).fill(bots[0]);
  if (bots.length >= min && bots.length <= max) return bots;
  throw new Error(`--bots names ${bots.length}, but ${mode} seats ${min === max ? min : `${min} to ${max}`}`);
}

export function checkTable(mode: string, table: Table): void {
  if (!fitsTable(gameOf(mode), table))
    throw new Error(`the table is too small for ${mode}; every game plays from ${MIN_TABLE_MM.join('x')} mm`);
}

/** The mode's default options, but for each `NAME=VALUE`. */
export function optionsFrom(mode: string, assignments: readonly string[] = []): Options {
  const entry = gameOf(mode);
  const specs = new Map(Object.entries(entry.options).filter(([, spec]) => appliesTo(spec, mode)));
  const chosen = assignments.map((text) => {
    const [name = '', ...rest] = text.split('=');
    const values = specs.get(name)?.values;
    if (!values) throw new Error(`--set ${text}: the options of ${mode} are ${[...specs.keys()].join(', ')}`);
    const value = values.find((candidate) => String(candidate) === rest.join('='));
    if (value === undefined) throw new Error(`--set ${text}: ${name} is one of ${values.join(', ')}`);
    return [name, value];
  });
  return optionsFor(entry, mode, Object.fromEntries(chosen));
}

const secondsOf = (ms: number | null): number | null => (ms === null ? null : Math.round(ms / 10) / 100);

export const figuresOf = ({ outcome, tally, timeMs }: Standing) => ({
  winner: outcome?.winner ?? null,
  score: tally.score,
  durationS: secondsOf(timeMs),
  clears: tally.clears,
  firstClearS: secondsOf(tally.firstClearMs),
});

export function resultOf(game: Standing): object {
  const { grabs, placements } = game.tally;
  return { ...figuresOf(game), grabs, placements, figures: game.figures, finished: game.outcome !== null };
}

/** Resolves once the line is out, so that a long run notices a reader that has left. */
export const printLine = (value: object): Promise<unknown> =>
  new Promise((resolve) => process.stdout.write(`${JSON.stringify(value)}\n`, resolve));
