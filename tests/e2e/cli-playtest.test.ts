// Protocols through the command line, and a group's visit through the host's socket. No browser is opened.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { groupPath, progressPath } from '../../electron/host/playtest/group-files.ts';
import { ADDRESS, makeFolder, removeFolder, tumtris } from '../support/cli.ts';
import { start } from '../support/host.ts';
import { until } from '../support/play.ts';
import { exportTables, protocolFiles, SHORT_PROTOCOL } from '../support/playtest.ts';
import { connect } from '../support/subscriber.ts';

function studyIn(files) {
  const dataDir = makeFolder(files);
  onTestFinished(() => removeFolder(dataDir));
  return (...args) => tumtris(['study', ...args, '--data-dir', dataDir], { cwd: dataDir }).ended;
}

test('study plan prints the order of a shipped protocol, of a copy and of a file, and names a mistake', async () => {
  const three = [...SHORT_PROTOCOL.conditions, { ...SHORT_PROTOCOL.conditions[0], id: 'third' }];
  const study = studyIn({
    'three.json': `\ufeff${JSON.stringify({ ...SHORT_PROTOCOL, conditions: three })}\r\n`,
    'protocols/wrong.json': { ...SHORT_PROTOCOL, order: 'random' },
    'protocols/later.json': { version: 2, design: {} },
    'protocols/huge.json': ' '.repeat(300_000),
  });
  await study('new', 'mine');
  const plan = (name) => study('plan', name, '--groups', '2');
  const [shipped, copy, file, ...refused] = await Promise.all(
    ['tokens-or-touch', 'mine', 'three.json', 'wrong', 'later', 'huge', 'none'].map(plan).concat(study('new', 'mine')),
  );
  const stdout = 'group,block,condition\n1,1,tokens\n1,2,touch\n2,1,touch\n2,2,tokens\n';
  expect([shipped, copy]).toEqual(Array(2).fill({ code: 0, stdout, stderr: '' }));
  expect(file.stdout).toBe('group,block,condition\n1,1,both\n1,2,touch\n1,3,third\n2,1,touch\n2,2,third\n2,3,both\n');
  expect(file.stderr).toContain('a multiple of 6 groups');
  expect(refused).toEqual(
    [/wrong.json: order: /, /newer TUMtris/, /at most 256 KiB/, /There are: huge, later, mine/, /exists already/].map(
      (reason) => ({ code: 1, stdout: '', stderr: expect.stringMatching(reason) }),
    ),
  );
});

/** Does what the table's page does, for the experimenter and for the participants. */
async function openPage(host) {
  const page = await connect(host);
  const group = () => page.last.group.group;
  const sheet = (seat) => group().participants[seat].sheet;
  async function ask(request) {
    page.last.maintenance = undefined;
    page.send(request);
    return until(
      () => page.last.maintenance,
      (answer) => answer,
    );
  }
  async function reply(seat, act, value?) {
    const before = JSON.stringify(sheet(seat));
    page.send({ type: 'reply', seat, reply: { key: sheet(seat).key, act, value } });
    await until(
      () => sheet(seat),
      (now) => JSON.stringify(now) !== before,
    );
  }
  const intervene = (action) => ask({ type: 'intervene', action, key: group().key });
  return { page, group, sheet, ask, reply, intervene };
}

const enrolment = { type: 'start-group', protocolName: 'short', group: 1, language: 'de', codes: [770011, 770022] };
const unlock = { type: 'unlock', pin: '2010' };

const storedText = (dataDir) =>
  readdirSync(dataDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== 'running.json' && !entry.name.includes('.tmp-'))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join();

test('only the PIN opens the experimenter’s controls, nothing is stored without consent, and the data says what happened', async () => {
  const host = await start({ files: protocolFiles(600) });
  const { dataDir } = host;
  const { page, group, ask, reply, intervene } = await openPage(host);
  expect((await ask(enrolment)).failure).toMatch(/needs a PIN/);
  await ask({ type: 'set-pin', pin: '2010' });
  expect((await ask({ ...enrolment, codes: [7, 7] })).failure).toMatch(/2 different codes/);
  expect([(await ask(enrolment)).access, page.preferences.language]).toEqual(['locked', 'de']);

  await reply(0, 'agree');
  await reply(1, 'decline');
  await intervene('end');
  await ask({ type: 'fill-seat', seat: 1, code: 1 });
  const stored = () => JSON.parse(readFileSync(groupPath(dataDir, group().id), 'utf8'));
  await until(stored, ({ events }) => events.length === 2);
  expect([stored().step.kind, storedText(dataDir).match(/\b7700\d\d\b/g)]).toEqual(['consent', ['770011']]);

  await ask(unlock);
  expect((await ask(enrolment)).failure).toMatch(/under way/);
  await ask({ type: 'fill-seat', seat: 1, code: 770033 });
  await reply(1, 'agree');
  const begin = async () => {
    for (const seat of [0, 1]) await reply(seat, 'ready');
    await until(
      () => page.snapshot,
      ({ purpose, ticks }) => purpose === 'game' && ticks > 0,
    );
  };
  await begin();
  for (const action of ['pause', 'repeat', 'resume']) await intervene(action);
  await begin();
  const { key } = group();
  for (let press = 0; press < 2; press++) await ask({ type: 'intervene', action: 'skip', key });
  await reply(0, 'next', 3);
  await intervene('end');
  expect((await ask({ type: 'close-group' })).access).toBe('open');
  await host.run.stop();

  const rows = await exportTables(dataDir);
  expect(rows('events', 'event step attempt')).toEqual([
    'start consent -',
    'declined consent -',
    'block-start play 1',
    'pause play 1',
    'repeat play 1',
    'resume briefing 2',
    'block-start play 2',
    'skip play 2',
    'end questions 2',
  ]);
  expect(rows('seats', 'participant attempt status')).toEqual([
    '770011 1 repeated',
    '770033 1 repeated',
    '770011 2 skipped',
    '770033 2 skipped',
  ]);
  expect([group(), existsSync(progressPath(dataDir))]).toEqual([null, false]);
});

test('a half-written answer outlasts a power cut, and a participant who withdraws in mid-visit is forgotten', async () => {
  const host = await start({ files: protocolFiles(600) });
  const { dataDir } = host;
  const before = await openPage(host);
  await before.ask({ type: 'set-pin', pin: '2010' });
  await before.ask(enrolment);
  await before.ask(unlock);
  for (const seat of [0, 1]) await before.reply(seat, 'agree');
  await before.intervene('skip');
  for (const seat of [0, 1]) await before.reply(seat, 'ready');
  await until(() => existsSync(progressPath(dataDir)), Boolean);
  await before.intervene('skip');
  await before.intervene('skip');
  await before.reply(0, 'next', 'first');
  await before.reply(1, 'next', 'second');
  await before.reply(1, 'fill', 'Half a sent');
  await until(
    () => storedText(dataDir),
    (text) => text.includes('Half a sent'),
  );
  await host.run.stop('SIGKILL');

  const run = tumtris(['start', '--no-window', '--data-dir', dataDir, '--tuio-port', '0']);
  onTestFinished(() => run.stop());
  const after = await openPage({ address: await run.printed('stdout', ADDRESS), dataDir });
  expect(after.sheet(1)).toMatchObject({ kind: 'question', number: 2, value: 'Half a sent' });
  expect((await after.ask({ type: 'request-access' })).access).toBe('locked');

  expect((await tumtris(['study', 'forget', '770022', '--data-dir', dataDir]).ended).code).toBe(0);
  await until(after.group, (group) => group === null);
  await run.stop();
  expect(storedText(dataDir)).not.toMatch(/\b770022\b|Half a sent/);
  expect((await exportTables(dataDir))('answers', 'participant choice')).toEqual(['770011 first']);
});
