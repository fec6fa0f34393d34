import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cubeForPitch, pitchForTable } from '../../calibration/kit/fit-table.ts';
import { kitFiles } from '../../calibration/kit/kit.ts';
import { tumtris } from '../support/cli.ts';
import { testFolder } from '../support/test-folder.ts';

const kit = (cwd, args = '') => tumtris(`kit ${args}`.trim().split(' '), { cwd }).ended;

test('the kit is written to the measures given, and may be asked for again', async () => {
  const folder = testFolder();
  const args = '--pitch 40 --cube 24mm --sheet 4 --kerf 0,15';
  const { code, stdout, stderr } = await kit(folder, args);
  expect(code).toBe(0);
  expect(stderr).toContain('pitch to 40 mm');
  for (const { name, content } of await kitFiles({ pitchMm: 40, cubeMm: 24, sheetMm: 4, kerfMm: 0.15 })) {
    expect(stdout).toContain(name);
    expect(readFileSync(join(folder, 'tumtris-kit', name)).equals(Buffer.from(content)), name).toBe(true);
  }
  expect((await kit(folder, args)).code).toBe(0);
});

test('a table chooses the pitch and the cube', async () => {
  const folder = testFolder();
  const pitchMm = pitchForTable([700, 400]);
  const cubeMm = cubeForPitch(pitchMm, 6);
  expect((await kit(folder, '--table 700x400')).stdout).toContain(
    `a pitch of ${pitchMm} mm, with cubes of ${cubeMm} mm`,
  );
  const [{ name, content }] = await kitFiles({ pitchMm, cubeMm, sheetMm: 6, kerfMm: 0.2 });
  expect(readFileSync(join(folder, 'tumtris-kit', name), 'utf8')).toBe(content);
});

test.each([
  ['--table 300x200', /too small; the least is 640x360/],
  ['--table 700x400 --pitch 50', /cannot be used with/],
  ['--out .', /reacTIVision\.xml exists/],
  ['--cube 50', /need a pitch of 56 mm/],
  ['--pitch wide', /a length in millimetres/],
])('%s is refused in one line, and nothing is written', async (args, message) => {
  const folder = testFolder({ 'reacTIVision.xml': 'mine' });
  const { code, stderr } = await kit(folder, args);
  expect(code).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(message)]);
  expect(readdirSync(folder)).toEqual(['reacTIVision.xml']);
  expect(readFileSync(join(folder, 'reacTIVision.xml'), 'utf8')).toBe('mine');
});
