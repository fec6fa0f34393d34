import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tumtris } from '../support/cli.ts';
import { parseLines } from '../support/score-tracking.mjs';
import { createFilm, y4mChunks } from '../support/simulator/film.ts';
import { testFolder } from '../support/test-folder.ts';

const things = [{ kind: 'token', shape: 'L', at: [300, 400], angle: 0.5 }];
const y4mOf = (options = {}) =>
  Buffer.concat([...y4mChunks(createFilm(things, { leadMs: 200, forMs: 700, ...options }))]);
const film = y4mOf();
const flat = (header, grey) =>
  Buffer.concat(
    [`YUV4MPEG2 W64 H48 F60:1 ${header}\nFRAME\n`, Buffer.alloc(4608, grey)].map((part) => Buffer.from(part)),
  );
const firstToken = ({ stdout }) => parseLines(stdout).find(({ tokens }) => tokens.length > 0).tokens[0];
const near = (x, y) => [expect.closeTo(x, -0.5), expect.closeTo(y, -0.5)];

function piped(args, bytes) {
  const run = tumtris(args);
  run.child.stdin.on('error', () => {}).end(bytes);
  return run.ended;
}

test('`track` finds a token in a film on standard input, and names the frame where it is cut off', async () => {
  const ended = await piped(['track', '-', '--table', '1000 × 750'], film.subarray(0, -1));
  expect(firstToken(ended)).toMatchObject({ shape: 'L', at: near(300, 400) });
  expect(ended.stderr).toMatch(/^tumtris: standard input, frame \d+: the film is cut off .*\n$/);
  expect(ended.code).toBe(1);
});

test("a camera's alignment applies to a film, and a tracker's does not", async () => {
  const tracker = { version: 1, alignments: [{ lens: [0, 0, 0], matrix: [-1, 0, 0, 0, 1, 0, 0, 0] }] };
  const cwd = testFolder({ 'a.jsonl': film, tracker, camera: { ...tracker, camera: { label: 'Eye' } } });
  const [plain, mirrored] = await Promise.all(
    ['tracker', 'camera'].map((name) => tumtris(['track', 'a.jsonl', '--profile', join(cwd, name)], { cwd }).ended),
  );
  expect(firstToken(plain)).toMatchObject({ shape: 'L', at: near(300, 400) });
  expect(plain.stderr).toContain('not applied to the film');
  expect(firstToken(mirrored)).toMatchObject({ shape: 'J', at: near(700, 400) });
  expect(mirrored.stderr).toBe('');
});

test.each([
  ['ftir', 'steady'],
  ['alternating', 'alternating'],
])('`doctor` finds a film under %s light healthy', async (optics, lights) => {
  const { code, stdout } = await piped(['doctor', '-'], y4mOf({ optics }));
  expect(stdout).toMatch(/^Film: 640 × 480 pixels, 60 Hz, \d+ frames .*\n/);
  expect([code, stdout.split('\n').slice(1)]).toEqual([0, [`Lights: ${lights}`, '', 'The stream is healthy.', '']]);
});

test.each([
  ['C420', 235, 1, 'Fault: The picture is blown out'],
  ['C420 XCOLORRANGE=FULL', 36, 0, 'Hint: The table looks empty'],
  ['C420', 36, 0, 'Hint: The picture is too dark'],
])('`doctor` judges the exposure of %s at grey level %i, and names no tracker', async (header, grey, code, line) => {
  const ended = await piped(['doctor', '-'], flat(header, grey));
  expect(ended).toMatchObject({ code, stdout: expect.stringContaining(line) });
  expect(ended.stdout).not.toMatch(/tracker|reacTIVision|CCV|port/i);
});

test('`doctor` says that a film of 5 Hz is slow', async () => {
  const { code, stdout } = await piped(
    ['doctor', '-'],
    y4mOf({ hz: 5, leadMs: 1000, forMs: 6000, sizePx: [320, 240] }),
  );
  expect([code, stdout]).toEqual([0, expect.stringContaining('Hint: Only 5 frames a second')]);
});

test('`doctor` says that a table with its own camera must be running', async () => {
  const dataDir = testFolder({ 'profile.json': { version: 1, camera: { label: 'Eye' } } });
  const { code, stderr } = await tumtris(['doctor', '--data-dir', dataDir]).ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining('only the running game reads')]);
});
