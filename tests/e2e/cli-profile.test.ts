import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { capturePath, tumtris } from '../support/cli.ts';
import { parseLines } from '../support/score-tracking.mjs';
import { testFolder } from '../support/test-folder.ts';

const run = (cwd, ...args) => tumtris([...args, '--data-dir', 'data'], { cwd }).ended;
const exported = async (cwd, ...name) => JSON.parse((await run(cwd, 'profile', 'export', ...name)).stdout);

test('a profile is imported, named, restored, used, deleted, and carried to another table', async () => {
  const folder = testFolder({ 'small.json': '\uFEFF{\r\n"version": 1, "pitchMm": 40}\r\n' });
  await run(folder, 'profile', 'import', 'small.json');
  await run(folder, 'profile', 'save', 'Küche / 2');
  await run(folder, 'profile', 'restore');
  expect((await exported(folder)).pitchMm).toBe(50);
  expect((await run(folder, 'profile', 'list')).stdout).toBe('Küche / 2\n');
  await run(folder, 'profile', 'use', 'Küche / 2');
  expect((await run(folder, 'profile', 'list')).stderr).toBe('"Küche / 2" is in use.\n');
  await run(folder, 'profile', 'delete', 'Küche / 2');
  expect((await run(folder, 'profile', 'list')).stdout).toBe('');
  const profile = await exported(folder);
  expect(profile.pitchMm).toBe(40);

  const other = testFolder({ 'in.json': profile });
  await run(other, 'profile', 'import', 'in.json', '--name', 'guest');
  expect(await exported(other, 'guest')).toEqual(profile);
  expect((await exported(other)).pitchMm).toBe(50);
});

test.each([
  ['typo.json', /typo\.json: masks\.0\.radius: /],
  ['later.json', /later\.json: version: .*newer TUMtris/],
  ['missing.json', /missing\.json: no such file/],
])('importing %s fails in one line and stores nothing', async (name, message) => {
  const folder = testFolder({
    'typo.json': { version: 1, masks: [{ at: [0, 0], radius: 7 }] },
    'later.json': { version: 2, novelty: 1 },
  });
  const { code, stderr } = await run(folder, 'profile', 'import', name);
  expect(code).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(message)]);
  expect(readdirSync(folder)).not.toContain('data');
});

test('track sees the mirror image through a mirroring profile', async () => {
  const alignments = [{ lens: [0, 0, 0], matrix: [-1, 0, 0, 0, 1, 0, 0, 0] }];
  const folder = testFolder({ 'mirror.json': { version: 1, alignments } });
  async function firstSeen(shape, ...args) {
    const { stdout } = await run(folder, 'track', capturePath('rest'), ...args);
    return parseLines(stdout)
      .flatMap(({ tokens }) => tokens)
      .find((token) => token.shape === shape).at;
  }
  const [plain, mirrored] = [await firstSeen('L'), await firstSeen('J', '--profile', 'mirror.json')];
  expect(mirrored[0]).toBeCloseTo(1000 - plain[0], 0);
  expect(mirrored[1]).toBeCloseTo(plain[1], 0);
});
