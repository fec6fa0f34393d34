import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import type { Summary } from '../../../shared/study/records.ts';
import { logError } from '../../host/log/errors.ts';
import { readSummaries, studyIds } from '../../host/storage/study-log.ts';
import { figuresOf } from '../games/games.ts';

/** The games' options and their own figures follow these, as far as the logged games have any. */
export const COMMON_COLUMNS = [
  ...['id', 'startedAt', 'mode', 'seats', 'ending', 'durationS', 'firstClearS', 'grabs', 'lostTokens', 'placements'],
  ...['clears', 'score', 'winner', 'seed', 'rulesVersion', 'hasReplay', 'changedOptions', 'participant', 'visit'],
  'finalSeats',
];

function rowOf(
  { id, startedAt, rulesVersion, setup, standing, lostTokens, participant }: Summary,
  hasReplay: boolean,
): object {
  const changed = Object.entries(standing.options).filter(([name, value]) => value !== setup.options[name]);
  return {
    ...setup.options,
    ...standing.figures,
    ...standing.tally,
    ...figuresOf(standing),
    id,
    startedAt,
    mode: setup.mode,
    seats: setup.seats.join(' '),
    finalSeats: (standing.seats ?? setup.seats).join(' '),
    ending: standing.outcome ? 'finished' : 'abandoned',
    lostTokens,
    seed: setup.seed,
    rulesVersion,
    hasReplay: hasReplay ? 'yes' : 'no',
    participant: participant?.code,
    visit: participant?.visit,
    changedOptions: changed.map(([name, value]) => `${name}=${value}`).join(' '),
  };
}

/** Reads every logged game. A damaged file is named on stderr, and so is a log with no games. */
export async function* summariesIn(dataDir: string): AsyncGenerator<Summary> {
  if ((await studyIds(dataDir, 'games')).length === 0)
    console.error(`No games are logged in ${dataDir}. "tumtris start --study" logs them.`);
  yield* readSummaries(dataDir, (error) => {
    logError(error);
    process.exitCode = 1;
  });
}

export async function printCsv(rows: Iterable<object> | AsyncIterable<object>, columns: string[]): Promise<void> {
  const csv = stringify({
    header: true,
    columns,
    escape_formulas: true,
    // A negative number is no formula.
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
  await pipeline(rows, csv, process.stdout);
}

/** Prints a row for each game. */
export async function exportStudy({ dataDir }: { dataDir: string }): Promise<void> {
  const replays = new Set(await studyIds(dataDir, 'replays'));
  const columns = new Set(COMMON_COLUMNS);
  const figureColumns = new Set<string>();
  const rows: object[] = [];
  for await (const summary of summariesIn(dataDir)) {
    for (const name of Object.keys(summary.setup.options)) columns.add(name);
    for (const name of Object.keys(summary.standing.figures ?? {})) figureColumns.add(name);
    rows.push(rowOf(summary, replays.has(summary.id)));
  }
  await printCsv(rows, [...new Set([...columns, ...figureColumns])]);
}
