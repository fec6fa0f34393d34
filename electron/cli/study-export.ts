import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import { type Summary, summarySchema } from '../../shared/study/records.ts';
import { complain } from '../host/errors.ts';
import { createStore } from '../host/store.ts';
import { studyIds, studyPath } from '../host/study-log.ts';
import { figuresOf } from './games.ts';

const COLUMNS = [
  ...['id', 'startedAt', 'mode', 'seats', 'ending', 'durationS', 'firstClearS', 'grabs', 'lostTokens', 'placements'],
  ...['clears', 'score', 'winner', 'seed', 'rulesVersion', 'hasReplay', 'changedOptions'],
];

function rowOf({ id, startedAt, rulesVersion, setup, standing, lostTokens }: Summary, hasReplay: boolean): object {
  const changed = Object.entries(standing.options).filter(([name, value]) => value !== setup.options[name]);
  return {
    ...setup.options,
    ...standing.tally,
    ...figuresOf(standing),
    id,
    startedAt,
    mode: setup.mode,
    seats: setup.seats.join(' '),
    ending: standing.outcome ? 'finished' : 'abandoned',
    lostTokens,
    seed: setup.seed,
    rulesVersion,
    hasReplay: hasReplay ? 'yes' : 'no',
    changedOptions: changed.map(([name, value]) => `${name}=${value}`).join(' '),
  };
}

/** Prints a row for each game. A damaged file is named, and does not hold back the others. */
export async function exportStudy({ dataDir }: { dataDir: string }): Promise<void> {
  const replays = new Set(await studyIds(dataDir, 'replays'));
  const columns = new Set(COLUMNS);
  const rows: object[] = [];
  for (const id of await studyIds(dataDir, 'games')) {
    try {
      const summary = await createStore(studyPath(dataDir, 'games', id), summarySchema.optional(), undefined).read();
      if (!summary) continue;
      for (const name of Object.keys(summary.setup.options)) columns.add(name);
      rows.push(rowOf(summary, replays.has(id)));
    } catch (error) {
      complain(error);
      process.exitCode = 1;
    }
  }
  if (rows.length === 0) console.error(`No games are logged in ${dataDir}. "tumtris start --study" logs them.`);
  const csv = stringify(rows, {
    header: true,
    columns: [...columns],
    escape_formulas: true,
    // A negative number is no formula.
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
  await pipeline(csv, process.stdout);
}
