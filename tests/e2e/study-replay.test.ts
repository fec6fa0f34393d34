import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createStudyLog } from '../../electron/host/storage/study-log.ts';
import { optionsFor } from '../../shared/game-kit/entry.ts';
import { fromSheet } from '../../shared/game-kit/sheet.ts';
import { gameOf } from '../../shared/games/list.ts';
import { layoutOf } from '../../shared/games/tetracubes/layout.ts';
import { createRecorder, takeReports } from '../../shared/match/recorder.ts';
import { feed, startSession, step } from '../../shared/match/session.ts';
import { DEFAULT_PROFILE, tableOf } from '../../shared/tracking/profile.ts';
import { ROOT, tumtris } from '../support/cli.ts';
import { openTable } from '../support/table.ts';
import { testFolder } from '../support/test-folder.ts';

/** Logs half a second of Tetracubes in which Drop is pressed, and gives the game's id. */
async function logGame(dataDir, seed, table, isReportedTwice = false) {
  const entry = gameOf('tetracubes');
  const setup = { mode: 'tetracubes', seed, table, seats: ['person'], options: optionsFor(entry, 'tetracubes') };
  const session = startSession((await entry.load()).game, setup, new Map(), true);
  const recorder = createRecorder(setup, '2010-11-01T12:00:00.000Z');
  const [first] = takeReports(recorder, session);
  feed(session, {
    phase: 'down',
    contact: { kind: 'touch', id: 1, at: fromSheet(table, layoutOf(session.state).pads.drop.at) },
  });
  while (session.ticks < 30) step(session);
  const log = createStudyLog(dataDir);
  log.add(first);
  const [report] = takeReports(recorder, session);
  if (isReportedTwice) log.add({ ...report, part: { ...report.part, inputs: [] } });
  log.add(report);
  await log.settled();
  return recorder.head.id;
}

test('a game that was logged under the first rules exports whole, and is not replayed', async () => {
  const study = (...args) => tumtris(['study', ...args, '--data-dir', join(ROOT, 'tests/fixtures/stored/1')]).ended;
  const [names, values] = (await study('export')).stdout.split('\n').map((line) => line.split(','));
  const row = Object.fromEntries(names.map((name, column) => [name, values[column]]));
  expect(row).toMatchObject({ mode: 'coop', rulesVersion: '1', participant: '42', rules: 'modern', control: 'both' });
  expect(await study('replay', row.id)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('version 1 of the rules'),
  });
});

test('a part that was played again after a reload replaces its first attempt', async () => {
  const dataDir = testFolder();
  const id = await logGame(dataDir, 1, tableOf(DEFAULT_PROFILE), true);
  const { stdout, stderr } = await tumtris(['study', 'replay', id, '--data-dir', dataDir]).ended;
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toMatchObject({ matches: true, placements: 1 });
});

test('a game that faced the far side is shown, and one from a larger table is not', async () => {
  const { dataDir, page, errors, close } = await openTable({ viewport: { width: 660, height: 420 } });
  onTestFinished(close);
  await page.getByRole('button', { name: 'Versus', exact: true }).waitFor();
  const table = { ...tableOf(DEFAULT_PROFILE), side: 2 };
  const show = (id) => tumtris(['study', 'replay', id, '--show', '--data-dir', dataDir]).ended;
  const shown = await show(await logGame(dataDir, 1, table));
  expect(shown.stderr).toBe('');
  expect(JSON.parse(shown.stdout)).toMatchObject({ matches: true, placements: 1 });
  const larger = await show(await logGame(dataDir, 2, { ...table, sizeMm: [1200, 800] }));
  expect(larger.stderr).toContain('other measures');
  expect(errors).toEqual([]);
});
