import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { cellCentres } from '../../shared/shapes.ts';
import { encodeBundle } from '../../shared/tuio/encode.ts';
import { ROOT } from '../support/cli.ts';
import { contactsOf, keepSending, PATIENT, start } from '../support/host.ts';
import { connect, socketUrl } from '../support/subscriber.ts';

const PREFERENCES = {
  games: { tumtris: { control: 'touch', difficulty: 4 } },
  musicVolume: 0,
};
const L_POSE = { at: [300, 400], angle: 0.5 };
const CARRY_L = { type: 'carry', shape: 'L', pose: L_POSE };
const L_CUBES = cellCentres('L', L_POSE, 50);

test("stdout is the address alone, and the welcome tells the table's own measures and settings", async () => {
  const host = await start({
    files: {
      'profile.json': { version: 1, tableMm: [1200, 800], pitchMm: 40, cubeMm: 25 },
      'settings.json': { version: 1, preferences: PREFERENCES },
    },
  });
  const { welcome, preferences } = await connect(host);
  expect(preferences).toMatchObject(PREFERENCES);
  expect(welcome).toMatchObject({
    type: 'welcome',
    profiles: { table: { sizeMm: [1200, 800], pitchMm: 40, cubeMm: 25 } },
    status: { trackerHeard: false, kiosk: false, today: expect.stringMatching(/^\d{4}-\d\d-\d\d$/), notices: [] },
    scores: {},
  });
  expect((await host.run.stop()).stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?key=[0-9a-f]{32}\n$/);
});

test("the match thread's event loop stays alive while its WebAssembly loads", async () => {
  const preload = pathToFileURL(join(ROOT, 'tests/support/late-wasm.mjs'));
  const page = await connect(await start({ env: { NODE_OPTIONS: `--import=${preload}` } }));
  expect(page.status.notices).toEqual([]);
});

test('cubes over UDP become a token, also for a page that comes later', async () => {
  const host = await start({ files: PATIENT });
  const page = await connect(host);
  const blobs = L_CUBES.map((at, id) => ({ profile: '2Dblb', id, at, sizeMm: [30, 30] }));
  const token = { kind: 'token', shape: 'L', at: [expect.closeTo(300, 0), expect.closeTo(400, 0)] };
  await keepSending(() => host.sendFrame(blobs), page).toMatchObject([token]);
  await expect.poll(() => page.status.trackerHeard).toBe(true);

  const later = await connect(host);
  await keepSending(() => host.sendFrame(blobs), later).toMatchObject([token]);
  expect(later.batches[0]).toMatchObject([{ phase: 'down', contact: token }]);
});

test('a timer takes away what a silent tracker left', async () => {
  const host = await start({ files: { 'profile.json': { version: 1, silenceMs: 500 } } });
  const page = await connect(host);
  await keepSending(() => host.sendFrame([{ profile: '2Dcur', id: 1, at: [100, 100] }]), page).toHaveLength(1);
  await expect.poll(() => contactsOf(page)).toEqual([]);
});

test('virtual cubes become a token, which goes when their page does', async () => {
  const host = await start({ files: PATIENT });
  const [owner, onlooker] = [await connect(host), await connect(host)];
  await keepSending(() => owner.send(CARRY_L), onlooker).toMatchObject([{ shape: 'L' }]);
  expect(onlooker.status.trackerHeard).toBe(false);
  owner.socket.close();
  await expect.poll(() => contactsOf(onlooker)).toEqual([]);
});

test('a stalled page holds nobody up, and then gets the newest position', async () => {
  const host = await start({ files: PATIENT });
  const [stalled, healthy] = [await connect(host), await connect(host)];
  stalled.answers = false;
  const { snapshots } = stalled;
  for (let x = 100; x <= 200; x += 10) {
    const frame = () => host.sendFrame([{ profile: '2Dobj', id: 1, at: [x, 100], symbol: 0, angle: 0 }]);
    await keepSending(frame, healthy).toMatchObject([{ at: [expect.closeTo(x, -0.5), expect.any(Number)] }]);
  }
  expect(stalled.snapshots - snapshots).toBeLessThanOrEqual(3);
  stalled.answers = true;
  stalled.send({ type: 'ack' });
  await expect.poll(() => contactsOf(stalled)[0]?.at[0]).toBeCloseTo(200, -0.5);
  expect(stalled.batches.length).toBeLessThanOrEqual(5);
});

test.each([
  [
    'an unknown profile',
    encodeBundle([['/tuio/_unheard', 's', 'alive']]),
    { kind: 'unknown-profile', address: '/tuio/_unheard' },
  ],
  ['damage', Buffer.from('#bundle'), { kind: 'damaged', flaw: { kind: 'bad-osc' } }],
  [
    'overload',
    encodeBundle([
      ['/tuio/2Dcur', `s${'i'.repeat(3000)}`, 'alive', ...Array(3000).keys()],
      ['/tuio/2Dcur', 'si', 'fseq', -1],
    ]),
    { kind: 'overloaded' },
  ],
])('%s is a notice while it keeps coming, and goes in silence', async (_, bytes, notice) => {
  const host = await start();
  const page = await connect(host);
  await expect.poll(() => host.send(bytes).then(() => page.status.notices)).toEqual([notice]);
  await expect.poll(() => page.status.notices).toEqual([]);
});

test('quit ends the program, with the newest preferences saved', async () => {
  const host = await start();
  const page = await connect(host);
  for (const musicVolume of [0.9, 0.6, 0.3, 0])
    page.send({ type: 'preferences', preferences: { ...PREFERENCES, musicVolume } });
  page.send({ type: 'quit' });
  expect((await host.run.ended).code).toBe(0);
  const saved = JSON.parse(readFileSync(join(host.dataDir, 'settings.json'), 'utf8'));
  expect(saved).toMatchObject({ version: 1, preferences: PREFERENCES });
});

test("two pages keep each other's preferences, and hear of them", async () => {
  const host = await start();
  const [first, second] = [await connect(host), await connect(host)];
  first.send({ type: 'preferences', preferences: { language: 'de', games: { tumtris: { difficulty: 5 } } } });
  await expect.poll(() => second.preferences.language).toBe('de');
  second.send({ type: 'preferences', preferences: { musicVolume: 0, games: { tumtris: { control: 'touch' } } } });
  const both = { language: 'de', musicVolume: 0, games: { tumtris: { difficulty: 5, control: 'touch' } } };
  await expect.poll(() => first.preferences).toMatchObject(both);
  await host.run.stop();
  expect(JSON.parse(readFileSync(join(host.dataDir, 'settings.json'), 'utf8')).preferences).toMatchObject(both);
});

test('a score joins the stored ones, gets its name, and is saved', async () => {
  const table = 'single difficulty=2 rules=modern';
  const old = { id: 1, name: 'Old', score: 1, day: '2010-11-15' };
  const host = await start({
    args: ['--seed=2'],
    files: { 'scores.json': { version: 1, tables: { [table]: [old] } } },
  });
  const page = await connect(host);
  expect(page.welcome.scores).toEqual({ [table]: [old] });
  (await connect(host, { role: 'staff' })).send({ type: 'speed', factor: 30 });
  page.send({ type: 'visit', change: { taught: ['single'] } });
  page.send({ type: 'start', mode: 'single', side: 0 });
  page.socket.on(
    'snapshot',
    ({ snapshot }) => snapshot?.state.outcome || page.send({ type: 'key', seat: 0, key: 'drop' }),
  );
  await expect.poll(() => page.snapshot?.state.outcome).toBeTruthy();
  page.send({ type: 'sign', name: 'New' });
  page.send({ type: 'quit' });
  await host.run.ended;
  expect(JSON.parse(readFileSync(join(host.dataDir, 'scores.json'), 'utf8'))).toEqual({
    version: 1,
    tables: { [table]: [{ id: 2, name: 'New', score: page.snapshot.state.score, day: page.status.today }, old] },
  });
});

test('a kiosk refuses to quit', async () => {
  const host = await start({ args: ['--kiosk'] });
  const page = await connect(host);
  page.send({ type: 'quit' });
  await keepSending(() => page.send(CARRY_L), page).toHaveLength(1);
  expect((await connect(host)).status.kiosk).toBe(true);
});

test('settings spoilt by hand during play are left alone, and play goes on with a notice', async () => {
  const host = await start();
  const page = await connect(host);
  const path = join(host.dataDir, 'settings.json');
  writeFileSync(path, '{ "version": 1, "preferenzes": {} }');
  page.send({ type: 'preferences', preferences: PREFERENCES });
  await expect.poll(() => page.status.notices).toEqual([{ kind: 'not-saved', file: 'settings.json' }]);
  await host.run.printed('stderr', /settings\.json: .*preferenzes/);
  expect(readFileSync(path, 'utf8')).toContain('preferenzes');
  expect((await connect(host)).preferences).toMatchObject(PREFERENCES);

  writeFileSync(path, '{ "version": 1 }');
  page.send({ type: 'preferences', preferences: PREFERENCES });
  await expect.poll(() => page.status.notices).toEqual([]);
});

describe('guards', () => {
  async function request({ address }, path, headers = {}) {
    const [response] = await once(get(address, { path, headers, agent: false }), 'response');
    return response.resume();
  }

  test('the page needs the key, its own Host and its own Origin, and nothing else is served', async () => {
    const host = await start();
    const { search } = new URL(host.address);
    const page = await request(host, `/${search}`);
    expect(page.statusCode).toBe(200);
    expect(page.headers['content-security-policy']).toMatch(/^default-src 'none'/);
    expect(page.headers['content-security-policy']).not.toMatch(/'unsafe|data:|\*/);

    for (const [path, headers, status] of [
      ['/', {}, 403],
      [`/?key=${'0'.repeat(32)}`, {}, 403],
      [`/${search}`, { host: 'other.example' }, 403],
      [`/${search}`, { origin: 'http://other.example' }, 403],
      ['/../node/cli.js', {}, 404],
      ['/%2e%2e/node/cli.js', {}, 404],
      ['/..%5cnode%5ccli.js', {}, 404],
      ['/%00', {}, 404],
      ['/%', {}, 404],
      ['//', {}, 403],
      [`/${search}`, { range: 'bytes=9-2' }, 200],
    ]) {
      expect((await request(host, path, headers)).statusCode, `${path} ${JSON.stringify(headers)}`).toBe(status);
    }
  });

  test("the socket needs this launch's key, its own Host and its own Origin", async () => {
    const [host, other] = [await start(), await start()];
    const url = socketUrl(host.address);
    const [bare] = url.split('?');
    for (const [target, options] of [
      [bare, {}],
      [bare + new URL(other.address).search, {}],
      [url, { origin: new URL(other.address).origin }],
      [url.replace('/socket', '/other'), {}],
      [url, { origin: 'null' }],
      [url, { headers: { host: 'other.example' } }],
    ]) {
      await expect(once(new WebSocket(target, options), 'open')).rejects.toThrow(/403/);
    }
  });

  test('a message that breaks the protocol ends its own connection only', async () => {
    const host = await start();
    const bystander = await connect(host);
    for (const [text, code] of [
      ['{', 1008],
      ['{"type":"format-disk"}', 1008],
      ['{"type":"touch","phase":"down","id":1,"at":[1e999,0]}', 1008],
      [JSON.stringify({ type: 'visit', change: { seats: { versus: ['person'] } } }), 1008],
      [JSON.stringify({ type: 'preferences', preferences: { games: { tumtris: { difficulty: 99 } } } }), 1008],
      [' '.repeat(1_100_000), 1009],
    ]) {
      const { socket } = await connect(host);
      socket.send(text);
      expect((await once(socket, 'close'))[0], text.slice(0, 40)).toBe(code);
    }
    await keepSending(() => bystander.send(CARRY_L), bystander).toHaveLength(1);
  });
});
