// Writes all of a study's tables into a folder, in one reading of the log after a first for their columns.
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { GAMES } from '../../../shared/games/list.ts';
import { type Measure, measuresOf, SEATS_SHARE } from '../../../shared/study/measures.ts';
import type { Legend } from '../../../shared/study/seats.ts';
import { failureAt } from '../../host/log/errors.ts';
import { readGroups } from '../../host/playtest/group-files.ts';
import { withProgress } from '../common/progress.ts';
import * as book from './codebook.ts';
import { type CsvFile, createCsvFile } from './csv.ts';
import { addOwnColumns, gameRow, type OwnColumns } from './export.ts';
import {
  actionLinesOf,
  checkDataDir,
  gameIdsIn,
  parseLegend,
  readActions,
  readSummary,
  reportDamage,
  summariesOf,
} from './reader.ts';
import * as rows from './rows.ts';
import { spanRows } from './spans.ts';

/** A column, as the codebook lists it. One that several games have is listed for each. */
interface Entry {
  column: string;
  game?: string;
  unit?: string;
  meaning: string;
}

/** What the logged games have besides the columns that all share. */
interface Survey extends OwnColumns {
  seatFigures: Set<string>;
  measures: Map<Legend, Measure[]>;
}

const actionsTable = (game: string): string => `actions-${game}`;

const entriesOf = (columns: book.Columns, game?: string): Entry[] =>
  Object.entries(columns).map(([column, { unit, meaning }]) => ({ column, game, unit, meaning }));

function surveyGames(dataDir: string, ids: string[]): Survey {
  const survey: Survey = { options: new Set(), figures: new Set(), seatFigures: new Set(), measures: new Map() };
  for (const id of withProgress('Finding the columns', ids)) {
    const summary = readSummary(dataDir, id, () => {});
    if (!summary) continue;
    addOwnColumns(survey, summary);
    for (const seat of summary.seatFigures ?? [])
      for (const name of Object.keys(seat?.figures ?? {})) survey.seatFigures.add(name);
    try {
      const [line] = actionLinesOf(dataDir, summary);
      const legend = line && parseLegend(line);
      if (legend && !survey.measures.has(legend)) survey.measures.set(legend, measuresOf(legend));
    } catch {
      // A damaged file is named when its rows are due.
    }
  }
  return survey;
}

/** Each table's columns, by its name. */
function layOut({ options, figures, seatFigures, measures }: Survey): Map<string, Entry[]> {
  const { participant: _inSeats, ...ofGames } = { ...book.BLOCK_COLUMNS, ...book.GAME_COLUMNS };
  const games = [
    ...entriesOf(ofGames),
    ...[...options].map((column) => ({ column, meaning: 'This option of the game, as it was at the start' })),
    ...[...figures].map((column) => ({ column, meaning: 'This figure of the game, over all seats, bots too' })),
  ];
  const tables = new Map<string, Entry[]>([
    ['participants', entriesOf(book.PARTICIPANT_COLUMNS)],
    ['games', games.filter(({ column }, index) => games.findIndex((one) => one.column === column) === index)],
    [
      'seats',
      [...entriesOf(book.SEAT_COLUMNS), ...[...seatFigures].map((column) => ({ column, meaning: SEATS_SHARE }))],
    ],
    ['spans', entriesOf(book.SPAN_COLUMNS)],
    ['answers', entriesOf(book.ANSWER_COLUMNS)],
    ['questions', entriesOf(book.QUESTION_COLUMNS)],
    ['events', entriesOf(book.EVENT_COLUMNS)],
  ]);
  for (const [{ game, meaning, columns }, ofSeats] of measures) {
    const action = { meaning: `${book.ACTION_COLUMNS.action?.meaning}. ${meaning}` };
    const entries = tables.get(actionsTable(game)) ?? entriesOf({ ...book.ACTION_COLUMNS, action });
    tables.set(actionsTable(game), [...entries, ...entriesOf(columns, game)]);
    for (const { name, unit, derivation, meaning } of ofSeats)
      tables
        .get('seats')
        ?.push({ column: name, game, unit, meaning: derivation ? `${derivation}: ${meaning}` : meaning });
  }
  return tables;
}

/** Passes on each row that it has not seen before. */
function once(add: (row: object) => void): (row: object) => void {
  const seen = new Set<string>();
  return (row) => {
    const key = JSON.stringify(row);
    if (!seen.has(key)) add(row);
    seen.add(key);
  };
}

type AddRow = (table: string, row: object) => void;

async function addVisits(dataDir: string, add: AddRow): Promise<rows.Statuses> {
  const statuses: rows.Statuses = new Map();
  const addQuestion = once((row) => add('questions', row));
  for await (const group of readGroups(dataDir, reportDamage)) {
    rows.addStatuses(statuses, group);
    for (const row of rows.participantRows(group)) add('participants', row);
    for (const row of rows.answerRows(group)) add('answers', row);
    for (const row of rows.eventRows(group)) add('events', row);
    for (const row of rows.questionRows(group)) addQuestion(row);
  }
  return statuses;
}

function addGames(dataDir: string, ids: string[], { measures }: Survey, statuses: rows.Statuses, add: AddRow): void {
  for (const summary of summariesOf(dataDir, ids, 'Writing the tables')) {
    const { legend, actions } = readActions(dataDir, summary);
    const cells = rows.blockCells(summary, statuses);
    const addInBlock: AddRow = (table, row) => add(table, Object.assign(row, cells));
    addInBlock('games', gameRow(dataDir, summary));
    for (const row of rows.seatRows(summary, actions, (legend && measures.get(legend)) ?? [])) addInBlock('seats', row);
    if (legend) for (const row of rows.actionRows(summary, actions)) addInBlock(actionsTable(legend.game), row);
    for (const row of spanRows(summary)) add('spans', row);
  }
}

export async function writeTables(folder: string, { dataDir }: { dataDir: string }): Promise<void> {
  checkDataDir(dataDir);
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw failureAt(folder, error);
  });
  const ids = await gameIdsIn(dataDir);
  const survey = surveyGames(dataDir, ids);
  const layout = layOut(survey);
  const pathOf = (table: string): string => join(folder, `${table}.csv`);
  const files = new Map<string, { file: CsvFile; count: number }>();
  const open = (table: string, columns: string[]): unknown =>
    files.set(table, { file: createCsvFile(pathOf(table), [...new Set(columns)]), count: 0 });
  function add(table: string, row: object): void {
    const opened = files.get(table);
    if (!opened) throw new Error('the log changed while it was read; run the command again');
    opened.file.add(row);
    opened.count++;
  }
  try {
    for (const [table, entries] of layout)
      open(
        table,
        entries.map(({ column }) => column),
      );
    open('codebook', book.CODEBOOK_COLUMNS);
    const addEntry = once((row) => add('codebook', row));
    for (const [table, entries] of layout) for (const entry of entries) addEntry({ table, ...entry });
    addGames(dataDir, ids, survey, await addVisits(dataDir, add), add);
    for (const { file } of files.values()) file.finish();
  } finally {
    for (const { file } of files.values()) file.discard();
  }
  // A table from an earlier run could hold somebody who has been forgotten since.
  for (const { id } of GAMES) if (!files.has(actionsTable(id))) await rm(pathOf(actionsTable(id)), { force: true });
  for (const [table, { count }] of files) console.log(`${pathOf(table)}: ${count} ${count === 1 ? 'row' : 'rows'}`);
}
