import { appendFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { type Options, stringify } from 'csv-stringify/sync';
import { failureAt } from '../../host/log/errors.ts';

/** Rows are written this many at a time. */
const BATCH_ROWS = 50;

const FORMAT: Options = {
  escape_formulas: true,
  // Some spreadsheets also split at these, which would start a new cell in the middle of a text.
  quoted_match: /[;\t\r]/,
  // This is the one spelling that both pandas and R take for true and false.
  cast: { boolean: (value) => (value ? 'TRUE' : 'FALSE') },
};

const headerOf = (columns: string[]): string => stringify([columns], FORMAT);

const linesOf = (rows: object[], columns: string[]): string =>
  stringify(
    rows.map((row) => columns.map((column) => (row as Record<string, unknown>)[column])),
    FORMAT,
  );

export async function printCsv(rows: Iterable<object>, columns: string[]): Promise<void> {
  function* chunks(): Generator<string> {
    yield headerOf(columns);
    const batch: object[] = [];
    for (const row of rows) if (batch.push(row) === BATCH_ROWS) yield linesOf(batch.splice(0), columns);
    yield linesOf(batch, columns);
  }
  await pipeline(chunks(), process.stdout);
}

export interface CsvFile {
  add(row: object): void;
  /** Until this is called, a file that was at the path stays as it is. */
  finish(): void;
  /** Removes what has been written of a file that was not finished. */
  discard(): void;
}

export function createCsvFile(path: string, columns: string[]): CsvFile {
  const partPath = `${path}.part`;
  const batch: object[] = [];
  function naming(write: () => void): void {
    try {
      write();
    } catch (error) {
      throw failureAt(path, error);
    }
  }
  const flush = (): void => naming(() => appendFileSync(partPath, linesOf(batch.splice(0), columns)));
  naming(() => writeFileSync(partPath, headerOf(columns)));
  return {
    add(row) {
      if (batch.push(row) === BATCH_ROWS) flush();
    },
    finish() {
      flush();
      naming(() => renameSync(partPath, path));
    },
    discard: () => rmSync(partPath, { force: true }),
  };
}
