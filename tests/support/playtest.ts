import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { tumtris } from './cli.ts';

const condition = (id) => ({ id, mode: 'versus', seats: ['person', 'person'], options: { control: id }, durationS: 3 });

/** A protocol for a pair that has one question of each type, and takes seconds. */
export const SHORT_PROTOCOL = {
  version: 1,
  consent: { en: 'May we record your play?', de: 'Dürfen wir dein Spiel aufzeichnen?' },
  conditions: [condition('both'), condition('touch')],
  afterBlock: [{ id: 'fun', type: 'scale', text: 'Was it fun?', min: 1, max: 5, low: 'No', high: 'Yes' }],
  atEnd: [
    {
      id: 'best',
      type: 'choice',
      text: 'Which was better?',
      choices: [
        { id: 'first', text: 'The first' },
        { id: 'second', text: 'The second' },
      ],
    },
    { id: 'comment', type: 'text', text: 'Anything else?' },
  ],
};

/** The short protocol as a data folder holds it, with blocks of this length. */
export const protocolFiles = (durationS) => ({
  'protocols/short.json': {
    ...SHORT_PROTOCOL,
    conditions: SHORT_PROTOCOL.conditions.map((one) => ({ ...one, durationS })),
  },
});

/** Exports a data folder. Gives a function that lists a table's rows, each as the named columns with spaces between. */
export async function exportTables(dataDir) {
  const folder = join(dataDir, 'export');
  const { code, stderr } = await tumtris(['study', 'tables', folder, '--data-dir', dataDir]).ended;
  if (code !== 0) throw new Error(stderr);
  return (table, columns, isWanted = () => true) =>
    parse(readFileSync(join(folder, `${table}.csv`)), { columns: true, bom: true })
      .filter(isWanted)
      .map((row) =>
        columns
          .split(' ')
          .map((column) => row[column] || '-')
          .join(' '),
      );
}
