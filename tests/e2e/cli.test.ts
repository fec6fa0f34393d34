import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants, gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { encodeFrame } from '../../shared/tuio/encode.ts';
import { CLI, capturePath, createSender, listenOnFreePort, ROOT, tumtris, watch } from '../support/cli.ts';
import { parseLines, readLines } from '../support/score-tracking.mjs';
import { testFolder } from '../support/test-folder.ts';

const HEADER = { format: 'tuio-capture', version: 1, tableMm: [2000, 1000] };
const jsonLines = (...lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

/** A resting finger and a marker, for ten frames. */
const FRAMES = Array.from({ length: 10 }, (_, index) => {
  const sightings = [
    { profile: '2Dcur', id: 1, at: [1500, 250] },
    { profile: '2Dobj', id: 2, at: [500, 500], symbol: 4, angle: 1 },
  ];
  const bytes = encodeFrame({ fseq: index + 1, tableMm: HEADER.tableMm, sightings });
  return { t: index * 20, port: 3333, osc: Buffer.from(bytes).toString('base64') };
});
const CAPTURE = jsonLines(HEADER, ...FRAMES);

const run = (args, files?) => tumtris(args, { cwd: testFolder(files) }).ended;

function expectOneLine({ code, stderr }, message) {
  expect(stderr).toMatch(/^tumtris: [^\n]+\n$/);
  expect(stderr).toMatch(message);
  expect(code).toBe(1);
}

test.each([
  ['--help', /start.*track.*record.*replay/s],
  ['start --help', /--kiosk.*--data-dir.*--tuio-port.*--lights.*--no-window/s],
  ['track --help', /<file>.*--lights/s],
  ['record --help', /<file>.*--tuio-port/s],
  ['replay --help', /<capture>.*--tuio-port/s],
  ['--version', /^\d+\.\d+\.\d+\n$/],
])('%s answers on stdout', async (args, text) => {
  expect(await run(args.split(' '))).toEqual({ code: 0, stdout: expect.stringMatching(text), stderr: '' });
});

test.each([
  ['trak', /unknown command 'trak'.*track/],
  ['--kiosc', /unknown option '--kiosc'/],
  ['--tuio-port 70000', /0 to 65535/],
  ['start --tuio-port 33x', /whole number/],
  ['--input http://127.0.0.1:1', /udp:\/\/, tcp-listen/],
  ['track', /missing required argument 'file'/],
  ['track absent.gz', /absent\.gz: no such file/],
  ['selfplay chess', /coop, versus, single/],
  ['selfplay coop --bots genius', /novice, regular, expert/],
  ['selfplay single --bots novice,novice', /single seats 1/],
  ['selfplay coop --games 0', /whole number/],
  ['selfplay coop --set handicap=1', /options of coop are difficulty/],
  ['selfplay coop --set rules=1984', /modern, 2010/],
  ['simulate coop --data-dir .', /no table is running/],
  ['study replay ../a --data-dir .', /no game \.\.\/a is logged/],
  ['track .', /directory/],
  ['track a --lights disco', /steady, alternating/],
  ['replay absent.gz', /absent\.gz: no such file/],
  ['record absent/a.gz --tuio-port 0 --data-dir .', /a\.gz: no such file/],
])('"%s" gets one clear line', async (args, message) => {
  const result = await run(args.split(' '));
  expectOneLine(result, message);
  expect(result.stdout).toBe('');
});

test.each([
  [
    'settings.json',
    { version: 1, preferences: { games: { tumtris: { difficulty: 9 } } } },
    /settings\.json: preferences\.games\.tumtris\.difficulty: /,
  ],
  ['scores.json', { version: 1, tables: [] }, /scores\.json: tables: /],
  ['settings.json', { version: 1, inputs: ['udp://192.0.2.7:1'] }, /settings\.json: inputs\.0: .*not the reverse/],
  ['profile.json', { version: 1, pitchMm: '50' }, /profile\.json: pitchMm: /],
])('start names the wrong field in %s', async (name, content, message) => {
  expectOneLine(await run(['--no-window', '--data-dir', '.', '--tuio-port', '0'], { [name]: content }), message);
});

describe('track', () => {
  test.each([
    ['drag', []],
    ['alternating', ['--lights', 'alternating']],
  ])('pipes %s into the scorer', async (name, args) => {
    const tracker = tumtris(['track', capturePath(name), ...args]);
    const scorerArgs = [join(ROOT, 'tests/support/score-tracking.mjs'), capturePath(`${name}.truth`)];
    const scorer = watch(spawn(process.execPath, scorerArgs));
    tracker.child.stdout.pipe(scorer.child.stdin);
    expect((await scorer.ended).stdout).toContain('every goal is met');
    expect((await tracker.ended).code).toBe(0);
  });

  test("measures by the capture's table, and lets the timers run out after the last datagram", async () => {
    const lines = parseLines((await run(['track', 'a'], { a: CAPTURE })).stdout);
    expect(lines).toContainEqual(
      expect.objectContaining({
        touches: [{ id: expect.any(Number), at: [1500, 250] }],
        markers: [{ id: expect.any(Number), symbol: 4, at: [500, 500], angle: 1 }],
      }),
    );
    expect(lines.at(-1)).toMatchObject({ tokens: [], touches: [], markers: [], objects: [] });
    expect(lines.at(-1).t).toBeGreaterThan(FRAMES.at(-1).t);
  });

  test.each([
    ['gzipped', gzipSync(CAPTURE)],
    ['saved on Windows', `\uFEFF${CAPTURE.replaceAll('\n', '\r\n\r\n').trimEnd()}`],
  ])('reads the same from a file that was %s', async (_, content) => {
    expect(await run(['track', 'a'], { a: content })).toEqual(await run(['track', 'a'], { a: CAPTURE }));
  });

  test.each([
    ['no content', '', /a: the file is empty/],
    ['no header', jsonLines(...FRAMES), /a, line 1: format: .*tuio-capture/],
    ['a newer version', jsonLines({ ...HEADER, version: 3 }), /line 1: version: /],
    ['UTF-16', Buffer.from(`\uFEFF${CAPTURE}`, 'utf16le'), /line 1: .*utf-8/],
    ['a broken line', `${CAPTURE}\n{"t":`, /line 13: .*JSON/],
    ['a stray byte', Buffer.concat([Buffer.from(CAPTURE), Buffer.from([0xff, 0x0a])]), /line 12: /],
    ['broken base64', jsonLines(HEADER, { ...FRAMES[0], osc: '!' }), /line 2: osc: /],
    ['neither datagram nor disconnect', jsonLines(HEADER, { t: 0, port: 1 }), /line 2: .*"osc"/],
    ['time running backwards', jsonLines(HEADER, FRAMES[1], FRAMES[0]), /line 3: t: goes back/],
    ['an endless line', gzipSync(CAPTURE + 'x'.repeat(1e7)), /line 12: longer than/],
    ['its end cut off', gzipSync(CAPTURE, { level: 0 }).subarray(0, -50), /line 11: /],
  ])('names the line of a capture with %s', async (_, content, message) => {
    expectOneLine(await run(['track', 'a'], { a: content }), message);
  });

  test('ends quietly when its reader has seen enough', async () => {
    const tracker = tumtris(['track', capturePath('drag')]);
    await tracker.printed('stdout', /\n/);
    tracker.child.stdout.destroy();
    expect(await tracker.ended).toMatchObject({ code: 0, stderr: '' });
  });
});

describe('record and replay', () => {
  async function startRecording(name, files?) {
    const cwd = testFolder(files);
    const recorder = tumtris(['record', name, '--tuio-port', '0', '--data-dir', '.'], { cwd });
    onTestFinished(() => recorder.stop());
    return { recorder, path: join(cwd, name), port: await recorder.printed('stderr', /UDP port (\d+).*Recording/s) };
  }

  async function expectRecorded(path, count) {
    const soFar = () => parseLines(gunzipSync(readFileSync(path), { finishFlush: constants.Z_SYNC_FLUSH }).toString());
    await expect.poll(soFar).toHaveLength(1 + count);
  }

  // Windows has no way to send Ctrl-C to a child.
  test.skipIf(process.platform === 'win32')('a replay is recorded whole, up to Ctrl-C', async () => {
    const profile = { version: 1, tableMm: HEADER.tableMm };
    const { recorder, path, port } = await startRecording('b.jsonl.gz', { 'profile.json': profile });
    expect((await run(['replay', 'a', '--tuio-port', port], { a: CAPTURE })).code).toBe(0);
    await expectRecorded(path, FRAMES.length);
    expect(await recorder.stop('SIGINT')).toMatchObject({ code: 0, stdout: '' });

    const [header, ...datagrams] = readLines(path);
    expect(header).toEqual(HEADER);
    expect(datagrams).toMatchObject(FRAMES.map(({ osc }) => ({ osc, port: Number(port) })));
  });

  test('a killed recorder leaves a capture that replays', async () => {
    const { recorder, path, port } = await startRecording('b.jsonl.gz');
    const sender = createSender(Number(port));
    await sender.send(Buffer.from('anything'));
    await expectRecorded(path, 1);
    await recorder.stop('SIGKILL');

    const listener = await listenOnFreePort();
    expect((await run(['replay', path, '--tuio-port', `${listener.port}`])).code).toBe(0);
    await expect.poll(() => listener.received.map(String)).toEqual(['anything']);
  });

  test("replay sends to each line's own port, and not ahead of its time", async () => {
    const [early, late] = [await listenOnFreePort(), await listenOnFreePort()];
    const line = (t, { port }) => ({ t, port, osc: btoa(`at ${t}`) });
    const cwd = testFolder({ a: jsonLines(HEADER, line(0, early), line(10, late), line(3_600_000, early)) });
    const replayer = tumtris(['replay', 'a'], { cwd });
    await expect.poll(() => late.received.map(String)).toEqual(['at 10']);
    expect((await replayer.stop()).code).not.toBe(0);
    expect(early.received.map(String)).toEqual(['at 0']);
  });

  test('record never overwrites', async () => {
    const cwd = testFolder({ a: 'precious' });
    const result = await tumtris(['record', 'a', '--tuio-port', '0', '--data-dir', '.'], { cwd }).ended;
    expectOneLine(result, /a: file already exists/);
    expect(readFileSync(join(cwd, 'a'), 'utf8')).toBe('precious');
  });

  test('record names a taken port, and leaves no file', async () => {
    const { port } = await listenOnFreePort();
    const cwd = testFolder();
    const result = await tumtris(['record', 'a', '--tuio-port', `${port}`, '--data-dir', '.'], { cwd }).ended;
    expectOneLine(result, `UDP port ${port}: address already in use`);
    expect(existsSync(join(cwd, 'a'))).toBe(false);
  });
});

test.skipIf(process.platform === 'win32')('a fresh build runs as a program, as npx starts it in a clone', async () => {
  const { code, stdout } = await watch(spawn(CLI, ['--help'])).ended;
  expect([code, stdout]).toEqual([0, expect.stringContaining('Usage: tumtris')]);
});
