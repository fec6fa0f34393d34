import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createStudyLog, studyIds, studyPath } from '../../electron/host/storage/study-log.ts';
import { optionsFor } from '../../shared/game-kit/entry.ts';
import { gameOf } from '../../shared/games/list.ts';
import { createRecorder, takeReports } from '../../shared/match/recorder.ts';
import { startSession, step } from '../../shared/match/session.ts';
import { DEFAULT_PROFILE, tableOf } from '../../shared/tracking/profile.ts';
import { ROOT, tumtris } from '../support/cli.ts';
import { start } from '../support/host.ts';
import { connect } from '../support/subscriber.ts';
import { testFolder } from '../support/test-folder.ts';

const entry = gameOf('versus');
const { game } = await entry.load();

/** What the match would report of a minute's play. Each stretch is too long for one message. */
function reportsOf(day = 1, chosen = {}) {
  const options = optionsFor(entry, 'versus', chosen);
  const setup = { mode: 'versus', seed: day, table: tableOf(DEFAULT_PROFILE), seats: ['expert', 'regular'], options };
  const session = startSession(game, setup, new Map(), true);
  const recorder = createRecorder(setup, `2010-11-0${day}T12:00:00.000Z`);
  return [1200, 2400, 3600].flatMap((ticks) => {
    while (session.ticks < ticks) step(session);
    return takeReports(recorder, session);
  });
}

async function logged(reports, dataDir = testFolder(), limits = {}) {
  const log = createStudyLog(dataDir, limits);
  for (const report of reports) log.add(report);
  await log.settled();
  const { id } = reports[0].head;
  const study = (...args) => tumtris(['study', ...args, '--data-dir', dataDir]).ended;
  return { id, dataDir, study, path: studyPath(dataDir, 'replays', id) };
}

const edit = (path, from, to) => writeFileSync(path, readFileSync(path, 'utf8').replaceAll(from, to));

test('a replay matches its log, and says so when it does not', async () => {
  const reports = reportsOf();
  expect(reports.length).toBeGreaterThan(3);
  const { id, study, path } = await logged(reports);
  const { score, clears, grabs } = reports.at(-1).part.standing.tally;
  expect(JSON.parse((await study('replay', id)).stdout)).toMatchObject({ matches: true, score, clears, grabs });
  edit(path, '"seed":1,', '"seed":2,');
  expect(await study('replay', id)).toMatchObject({ code: 1, stderr: expect.stringContaining('differs') });
});

test('a log with a torn line or a gap replays as far as it is whole', async () => {
  const reports = reportsOf();
  const torn = await logged(reports);
  appendFileSync(torn.path, '{"index":');
  const gap = await logged(reports.toSpliced(-2, 1));
  for (const { id, study } of [torn, gap]) {
    const { stdout, stderr } = await study('replay', id);
    expect(stderr).toMatch(/ends early.*line \d+/);
    expect(JSON.parse(stdout).matches).toBe(true);
  }
});

test('a log of other rules exports, with text as text, and says why it cannot be replayed', async () => {
  const reports = reportsOf(1, { handicap: -1 });
  const { head } = reports[0];
  head.rulesVersion = 0;
  head.setup = { ...head.setup, options: { ...head.setup.options, retired: '=1+1' } };
  reports.at(-1).part.standing.figures = { shots: 12 };
  const { id, study } = await logged(reports);
  const [names, values] = (await study('export')).stdout.split('\n').map((line) => line.split(','));
  expect(Object.fromEntries(names.map((name, column) => [name, values[column]]))).toMatchObject({
    id,
    mode: 'versus',
    control: 'both',
    durationS: '60',
    handicap: '-1',
    retired: "'=1+1",
    shots: '12',
  });
  expect(await study('replay', id)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('version 0 of the rules'),
  });
});

test('the cap drops the oldest replays, and no row', async () => {
  const { id, dataDir, study, path } = await logged(reportsOf(1));
  const maxBytes = 1.5 * statSync(path).size;
  await logged([...reportsOf(2), ...reportsOf(3)], dataDir, { replayBytes: maxBytes });
  const ids = await studyIds(dataDir, 'games');
  expect(ids).toHaveLength(3);
  expect(await studyIds(dataDir, 'replays')).toEqual(ids.slice(1));
  expect((await study('replay', id)).stderr).toContain('no longer kept');
});

async function startArena(page) {
  page.send({ type: 'start', mode: 'arena', side: 0 });
  await expect.poll(() => page.snapshot?.purpose).toBe('lesson');
  // Starting again skips the lesson.
  page.send({ type: 'start', mode: 'arena', side: 0 });
  await expect.poll(() => page.snapshot?.purpose).toBe('game');
}

test.each([
  ['by default', [], {}, 0],
  ['with --study', ['--study'], { volumeLimit: 0.5 }, 1],
  ['with --study, once it is switched off', ['--study'], { study: false }, 0],
])('the games that are logged %s, also if the table quits at once', async (_, args, configuration, games) => {
  const host = await start({ args });
  const page = await connect(host);
  page.send({ type: 'configure', configuration });
  await expect.poll(() => page.last.maintenance).toBeDefined();
  await startArena(page);
  page.send({ type: 'quit' });
  await host.run.ended;
  expect(await studyIds(host.dataDir, 'games')).toHaveLength(games);
  expect(JSON.parse(readFileSync(join(host.dataDir, 'settings.json'), 'utf8')).study).toBe(false);
});

test('a log that cannot be written is a notice, and the host plays on', async () => {
  const host = await start({ args: ['--study'] });
  writeFileSync(join(host.dataDir, 'study'), 'in the way');
  const page = await connect(host);
  await startArena(page);
  await expect.poll(() => page.status.notices).toEqual([{ kind: 'not-saved', file: 'study' }]);
});

test("a participant's spans are printed as CSV, and drawn", async () => {
  const study = (...args) => tumtris(['study', ...args, '--data-dir', join(ROOT, 'tests/fixtures/stored/1')]).ended;
  expect((await study('spans')).stdout.split('\n')).toEqual([
    'participant,visit,id,startedAt,mode,seats,span,startS,durationS,maxGapS',
    '42,2026-01-31T11:59:00.000Z,20260131-120000-00000007,2026-01-31T12:00:00.000Z,coop,person person,1,0.25,1.5,15',
    '',
  ]);
  expect((await study('chart', '042')).stdout).toMatch(/^<svg.*participant 42.*2026-01-31.*n = 1/s);
  expect(await study('chart', '43')).toMatchObject({ code: 1, stdout: '' });
});
