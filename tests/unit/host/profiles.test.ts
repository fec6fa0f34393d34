import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chosenProfile } from '../../../electron/cli/profile/profile.ts';
import { dataFiles } from '../../../electron/host/storage/storage.ts';
import { DEFAULT_PROFILE } from '../../../shared/tracking/profile.ts';
import { testFolder } from '../../support/test-folder.ts';

const withPitch = (pitchMm) => ({ ...DEFAULT_PROFILE, pitchMm });

test('the first profile can be undone to the default, and the undoing undone', async () => {
  const { profiles } = dataFiles(join(testFolder(), 'new'));
  expect(await profiles.read()).toBeUndefined();
  expect(await profiles.list()).toEqual({ names: [], canRestore: false });
  await expect(profiles.restore()).rejects.toThrow('no earlier profile');
  await profiles.save(withPitch(40));
  expect((await profiles.list()).canRestore).toBe(true);
  expect(await profiles.restore()).toEqual(DEFAULT_PROFILE);
  expect(await profiles.restore()).toEqual(withPitch(40));
  expect(await profiles.read()).toEqual(withPitch(40));
});

test('saves take turns, and saving the same again keeps the earlier one', async () => {
  const { profiles } = dataFiles(testFolder());
  await Promise.all([40, 60, 70, 70].map((pitch) => profiles.save(withPitch(pitch))));
  expect(await profiles.restore()).toEqual(withPitch(60));
});

test('a swap that was cut short between its two files loses neither profile', async () => {
  const shelf = { version: 1, replaced: [withPitch(60), withPitch(40)] };
  const { profiles } = dataFiles(testFolder({ 'profile.json': withPitch(60), 'profiles.json': shelf }));
  expect(await profiles.restore()).toEqual(withPitch(40));
  expect(await profiles.restore()).toEqual(withPitch(60));
});

test.each([
  ['profile.json', '{"version":1,"pitchMm":"50"}', /profile\.json: pitchMm: /],
  ['profile.json', '{"version":1,"pitchmm":50}', /profile\.json: .*pitchmm/],
  ['profile.json', '{"version":2,"future":true}', /profile\.json: version: .*newer TUMtris/],
  ['profiles.json', '{"version":1,"named":[{"name":"a","profile":{}}]}', /named\.0\.profile\.version: /],
])('%s as %s is named and left alone', async (name, text, message) => {
  const folder = testFolder({ [name]: text });
  const { profiles } = dataFiles(folder);
  await expect(profiles.save(withPitch(40))).rejects.toThrow(message);
  await expect(profiles.restore()).rejects.toThrow(message);
  await expect(profiles.saveAs('b')).rejects.toThrow(message);
  expect(readdirSync(folder)).toEqual([name]);
  expect(readFileSync(join(folder, name), 'utf8')).toBe(text);
});

test('any name keeps its own profile, inside the data folder', async () => {
  const folder = testFolder();
  const { profiles } = dataFiles(join(folder, 'data'));
  const names = ['Lab', 'lab', '../up', 'CON', 'a:b*?.', '__proto__', 'Küche', '桌子 🎲'];
  for (const [i, name] of names.entries()) await profiles.saveAs(name, { profile: withPitch(40 + i) });
  for (const [i, name] of names.entries()) expect(await profiles.use(name.normalize('NFD'))).toEqual(withPitch(40 + i));
  expect((await profiles.list()).names.toSorted()).toEqual(names.toSorted());
  expect(readdirSync(folder)).toEqual(['data']);
  for (const name of [' ', 'a\nb', 'x'.repeat(101)]) await expect(profiles.saveAs(name)).rejects.toThrow('one line');
});

test('the names in use are known, and deleting one leaves the others and the profile in use', async () => {
  const { profiles } = dataFiles(testFolder({ 'profile.json': withPitch(40) }));
  for (const name of ['Küche', 'foyer']) await profiles.saveAs(name);
  await profiles.saveAs('hall', { profile: withPitch(60) });
  expect(await profiles.namesInUse()).toEqual(['Küche', 'foyer']);
  await profiles.delete('Küche '.normalize('NFD'));
  await expect(profiles.delete('Küche')).rejects.toThrow('no profile is named "Küche"');
  expect((await profiles.list()).names).toEqual(['foyer', 'hall']);
  expect(await profiles.read()).toEqual(withPitch(40));
});

test("a different profile's name is taken only on request", async () => {
  const { profiles } = dataFiles(testFolder({ 'profile.json': withPitch(40) }));
  await profiles.saveAs('foyer');
  await profiles.saveAs('foyer');
  await profiles.save(withPitch(60));
  await expect(profiles.saveAs('foyer ')).rejects.toThrow('already named "foyer"');
  expect(await profiles.named('foyer')).toEqual(withPitch(40));
  await profiles.saveAs('foyer', { replace: true });
  expect(await profiles.named('foyer')).toEqual(withPitch(60));
  expect((await profiles.list()).names).toEqual(['foyer']);
});

test.each([
  [{}, [800, 600]],
  [{ tableMm: [1000, 750] }, [1000, 750]],
  [{ alignments: [{ lens: [0, 0, 0], matrix: [-1, 0, 0, 0, 1, 0, 0, 0] }] }, [1000, 750]],
])('with %j, a capture of 800 x 600 mm is tracked at %j', async (fields, tableMm) => {
  const dataDir = testFolder({ 'profile.json': { version: 1, ...fields } });
  for (const choice of [{ dataDir }, { profile: join(dataDir, 'profile.json') }]) {
    expect((await chosenProfile(choice, [800, 600])).tableMm).toEqual(tableMm);
  }
});

test('a chosen profile may be a stored name, and --lights overrules it', async () => {
  const dataDir = testFolder();
  await dataFiles(dataDir).profiles.saveAs('foyer', { profile: withPitch(40) });
  const lights = 'alternating';
  expect(await chosenProfile({ profile: 'foyer', dataDir, lights })).toEqual({ ...withPitch(40), lights });
  await expect(chosenProfile({ profile: 'hall', dataDir })).rejects.toThrow('hall is no file: no profile is named');
});
