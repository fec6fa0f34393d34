import { spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { dataFiles, openStorage } from '../../electron/host/storage/storage.ts';
import { ADDRESS, CLI, ROOT, watch } from '../support/cli.ts';
import { start } from '../support/host.ts';
import { connect } from '../support/subscriber.ts';
import { testFolder } from '../support/test-folder.ts';

const ADA = { id: 1, name: 'Ada', score: 900, day: '2026-01-31' };
const SCORES = { version: 1, tables: { old: [ADA] } };
const NOT_SAVED = { kind: 'not-saved', file: 'scores.json' };

const textIn = (folder, name) => readFileSync(join(folder, name), 'utf8');
const tablesIn = async (folder) => (await dataFiles(folder).scores.read()).tables;
const tempFilesIn = (folder) => readdirSync(folder, { recursive: true }).filter((name) => name.includes('.tmp-'));
const removeName = (page) => page.send({ type: 'remove-name', id: ADA.id });
const NAMELESS = { ...ADA, name: '' };
const noticesOn = (page) => expect.poll(() => page.status.notices.filter((notice) => notice.file));

async function startIn(dataDir, wrapper = [], args = []) {
  const command = [
    ...wrapper,
    process.execPath,
    CLI,
    'start',
    '--no-window',
    '--tuio-port',
    '0',
    '--data-dir',
    dataDir,
    ...args,
  ];
  const run = watch(spawn(command[0], command.slice(1)));
  onTestFinished(() => run.stop());
  const address = await run.printed('stdout', ADDRESS);
  return { run, address, page: await connect({ address }) };
}

test('after kill -9 during a save, 200 times, the file and its copy open, old or new', async () => {
  const outDir = testFolder();
  await build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: join(ROOT, 'tests/support/keep-saving.ts'),
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: 'saver.mjs', codeSplitting: false } },
    },
  });

  async function killRepeatedly(dataDir, times) {
    for (let kill = 0; kill < times; kill++) {
      const saver = watch(spawn(process.execPath, [join(outDir, 'saver.mjs'), dataDir]));
      await saver.printed('stdout', /\n/);
      // The child does nothing but save, so this only varies the step at which it dies.
      await sleep(kill % 10);
      const { stdout, stderr } = await saver.stop('SIGKILL');
      expect(stderr).toBe('');
      const confirmed = Number(stdout.trim().split('\n').at(-1));
      for (const folder of [dataDir, join(dataDir, 'last-good')]) {
        const { count } = await tablesIn(folder);
        expect([confirmed, confirmed + 1]).toContain(count[0].score);
        expect(count.map(({ score }) => score)).toEqual(Array(100).fill(count[0].score));
      }
    }
  }
  const folders = [testFolder(), testFolder()];
  await Promise.all(folders.map((folder) => killRepeatedly(folder, 100)));

  for (const folder of folders) {
    expect(tempFilesIn(folder).length, 'kills in the middle of a write').toBeGreaterThan(0);
    for (const name of tempFilesIn(folder)) utimesSync(join(folder, name), 0, 0);
    await openStorage(folder, { kiosk: true });
    expect(tempFilesIn(folder)).toEqual([]);
  }
});

test('a file that is corrupt at the next start is kept aside, and the last good copy is used', async () => {
  const dataDir = testFolder({ 'scores.json': SCORES });
  const first = await startIn(dataDir);
  removeName(first.page);
  await expect.poll(() => tablesIn(dataDir)).toEqual({ old: [NAMELESS] });
  await first.run.stop();
  const tables = await tablesIn(dataDir);
  const stump = textIn(dataDir, 'scores.json').slice(0, 60);
  writeFileSync(join(dataDir, 'scores.json'), stump);

  const { page, run } = await startIn(dataDir);
  expect(page.welcome.scores).toEqual(tables);
  await noticesOn(page).toEqual([{ kind: 'recovered', file: 'scores.json', keptAs: expect.any(String) }]);
  expect(textIn(dataDir, page.status.notices.find(({ keptAs }) => keptAs).keptAs)).toBe(stump);
  expect(await tablesIn(dataDir)).toEqual(tables);
  await run.printed('stderr', /scores\.json: .*Kept as damaged.*last good copy/);
});

test('a file from a newer version is left untouched, and play goes on', async () => {
  const newer = '{"version":2,"leagues":[]}';
  const host = await start({ files: { 'scores.json': newer } });
  const page = await connect(host);
  await host.run.printed('stderr', /scores\.json: version: .*newer TUMtris/);
  removeName(page);
  await expect.poll(() => page.last.scores).toBeDefined();
  await noticesOn(page).toEqual([{ kind: 'newer-version', file: 'scores.json' }]);
  await host.run.stop();
  expect(textIn(host.dataDir, 'scores.json')).toBe(newer);
});

test.skipIf(process.platform === 'win32')('a save that the system cuts short damages nothing', async () => {
  const dataDir = testFolder({ 'scores.json': { version: 1, tables: { old: Array(200).fill(ADA) } } });
  const before = textIn(dataDir, 'scores.json');
  const { page, address, run } = await startIn(dataDir, ['sh', '-c', 'ulimit -f 4 && exec "$@"', 'sh']);
  removeName(page);
  await noticesOn(page).toEqual([NOT_SAVED]);
  await run.printed('stderr', /scores\.json: file too large/);
  expect((await connect({ address })).welcome.scores.old[0]).toEqual(NAMELESS);
  expect(textIn(dataDir, 'scores.json')).toBe(before);
});

const mount = (...args) => spawnSync('mount', args).status === 0;

test.for([
  [
    'full',
    (disk) => expect(() => writeFileSync(join(disk, 'filler'), Buffer.alloc(2 ** 20))).toThrow(/ENOSPC/),
    (disk) => rmSync(join(disk, 'filler')),
  ],
  [
    'read-only',
    (disk) => expect(mount('-o', 'remount,ro', disk)).toBe(true),
    (disk) => expect(mount('-o', 'remount,rw', disk)).toBe(true),
  ],
])('on a disk that is %s, play goes on, and saving resumes by itself', async ([, spoil, mend], { skip }) => {
  const disk = testFolder();
  if (!mount('-t', 'tmpfs', '-o', 'size=256k', 'tmpfs', disk)) skip('this user may not mount a tmpfs');
  onTestFinished(() => void spawnSync('umount', [disk]));
  writeFileSync(join(disk, 'scores.json'), JSON.stringify(SCORES));
  spoil(disk);
  const { page } = await startIn(disk);
  removeName(page);
  await noticesOn(page).toEqual([NOT_SAVED]);
  expect(await tablesIn(disk)).toEqual(SCORES.tables);
  mend(disk);
  await noticesOn(page).toEqual([]);
  expect(await tablesIn(disk)).toEqual({ old: [NAMELESS] });
  expect(tempFilesIn(disk)).toEqual([]);
});

test.skipIf(process.platform !== 'linux')('saving resumes by itself once files may grow again', async () => {
  const dataDir = testFolder({ 'scores.json': SCORES });
  const { page, run } = await startIn(dataDir, ['prlimit', '--fsize=0:']);
  removeName(page);
  await noticesOn(page).toEqual([NOT_SAVED]);
  expect(await tablesIn(dataDir)).toEqual(SCORES.tables);
  expect(spawnSync('prlimit', ['--pid', String(run.child.pid), '--fsize=unlimited:']).status).toBe(0);
  await noticesOn(page).toEqual([]);
  expect(await tablesIn(dataDir)).toEqual({ old: [NAMELESS] });
  expect(tempFilesIn(dataDir)).toEqual([]);
});

test.skipIf(process.platform !== 'linux')('Quit names what is unsaved, and loses it only when told to', async () => {
  const { page, run } = await startIn(testFolder(), ['prlimit', '--fsize=0:']);
  removeName(page);
  page.send({ type: 'quit' });
  await expect.poll(() => page.last.unsaved?.files).toEqual(['scores.json']);
  page.send({ type: 'quit', evenIfUnsaved: true });
  expect((await run.ended).stderr).toMatch(/changes to scores\.json could not be saved, and are lost/);
});

test.skipIf(process.platform !== 'linux')('a PIN that cannot be stored is refused, and opens nothing', async () => {
  const { page } = await startIn(testFolder(), ['prlimit', '--fsize=0:'], ['--kiosk']);
  page.send({ type: 'set-pin', pin: '2010' });
  await expect.poll(() => page.last.maintenance).toEqual({ type: 'maintenance', access: 'unset', isPinRefused: true });
});
