import { existsSync } from 'node:fs';
import { codesOf, type Summary, visitOf } from '../../../shared/study/records.ts';
import { studyPath } from '../../host/storage/study-log.ts';
import { withProgress } from '../common/progress.ts';
import { figuresOf } from '../games/games.ts';
import { GAME_COLUMNS } from './codebook.ts';
import { printCsv } from './csv.ts';
import { gameIdsIn, readSummary, readText, summariesOf } from './reader.ts';

/** The games' options and their own figures follow these, as far as the logged games have any. */
export const COMMON_COLUMNS = Object.keys(GAME_COLUMNS);

export function gameRow(dataDir: string, summary: Summary): object {
  const { id, startedAt, rulesVersion, setup, standing, lostTokens, block } = summary;
  const changed = Object.entries(standing.options).filter(([name, value]) => value !== setup.options[name]);
  const common = {
    id,
    startedAt,
    mode: setup.mode,
    seats: setup.seats.join(' '),
    finalSeats: (standing.seats ?? setup.seats).join(' '),
    ending: standing.outcome ? 'finished' : block ? 'cut' : 'abandoned',
    lostTokens,
    seed: setup.seed,
    rulesVersion,
    hasReplay: existsSync(studyPath(dataDir, 'replays', id)) ? 'yes' : 'no',
    participant: codesOf(summary).join(' '),
    visit: visitOf(summary),
    changedOptions: changed.map(([name, value]) => `${name}=${value}`).join(' '),
  };
  return Object.assign({}, setup.options, standing.figures, standing.tally, figuresOf(standing), common);
}

/** The names of the logged games' options and own figures, in the order in which they first come up. */
export interface OwnColumns {
  options: Set<string>;
  figures: Set<string>;
}

export function addOwnColumns({ options, figures }: OwnColumns, { setup, standing }: Summary): void {
  for (const name of Object.keys(setup.options)) options.add(name);
  for (const name of Object.keys(standing.figures ?? {})) figures.add(name);
}

/** The first row waits for this, so only a file that brings a new column is checked against its schema. */
function findOwnColumns(dataDir: string, ids: string[]): OwnColumns {
  const own: OwnColumns = { options: new Set(), figures: new Set() };
  const isKnown = (names: Set<string>, values: object = {}): boolean =>
    Object.keys(values).every((name) => names.has(name));
  for (const id of withProgress('Finding the columns', ids)) {
    try {
      const { setup, standing } = JSON.parse(readText(studyPath(dataDir, 'games', id)) ?? '');
      if (isKnown(own.options, setup.options) && isKnown(own.figures, standing.figures)) continue;
    } catch {
      // A damaged file is named when its row is due.
      continue;
    }
    const summary = readSummary(dataDir, id, () => {});
    if (summary) addOwnColumns(own, summary);
  }
  return own;
}

/** Prints a row for each game. */
export async function exportStudy({ dataDir }: { dataDir: string }): Promise<void> {
  const ids = await gameIdsIn(dataDir);
  const { options, figures } = findOwnColumns(dataDir, ids);
  function* rows(): Generator<object> {
    for (const summary of summariesOf(dataDir, ids, 'Exporting', true)) yield gameRow(dataDir, summary);
  }
  await printCsv(rows(), [...new Set([...COMMON_COLUMNS, ...options, ...figures])]);
}
