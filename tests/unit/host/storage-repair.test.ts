import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { dataFiles, openStorage } from '../../../electron/host/storage/storage.ts';
import { DEFAULT_PROFILE } from '../../../shared/tracking/profile.ts';
import { testFolder } from '../../support/test-folder.ts';

const GOOD = { version: 1, volumeLimit: 0.5 };
const MISTAKE = '{ "version": 1, "volumeLimit": "loud" }';
const kiosk = { kiosk: true };
const turnOnStudy = (settings) => ({ ...settings, study: true });
const bytesIn = (folder, name) => readFileSync(join(folder, name));

const complaints = vi.spyOn(console, 'error').mockImplementation(() => undefined);
beforeEach(() => void complaints.mockClear());

async function spoiled(content, files = {}) {
  const folder = testFolder({ 'settings.json': GOOD, ...files });
  await openStorage(folder, kiosk);
  writeFileSync(join(folder, 'settings.json'), content);
  return folder;
}

test.each([
  ['empty', '', /JSON/],
  ['zeroed by a power cut', Buffer.alloc(4096), /JSON/],
  ['UTF-16', Buffer.from(`\uFEFF${JSON.stringify(GOOD)}`, 'utf16le'), /not UTF-8/],
  ['wrong in a field', MISTAKE, /settings\.json: volumeLimit: /],
])('a kiosk whose settings are %s keeps their bytes, says why, and saves on', async (_, content, cause) => {
  const folder = await spoiled(content);
  const storage = await openStorage(folder, kiosk);
  expect(storage.notices()).toMatchObject([{ kind: 'recovered', file: 'settings.json' }]);
  expect(bytesIn(folder, storage.notices()[0].keptAs)).toEqual(Buffer.from(content));
  expect(complaints.mock.calls).toEqual([[expect.stringMatching(cause)]]);
  storage.settings.change(turnOnStudy);
  await storage.settled();
  expect(JSON.parse(bytesIn(folder, 'settings.json'))).toMatchObject({ ...GOOD, study: true });
});

test('outside a kiosk, a wrong field stops the start and stays where it is', async () => {
  const folder = await spoiled(MISTAKE);
  await expect(openStorage(folder, { kiosk: false })).rejects.toThrow(/settings\.json: volumeLimit: /);
  expect(String(bytesIn(folder, 'settings.json'))).toBe(MISTAKE);
});

test('with no good copy either, the defaults serve', async () => {
  const names = ['settings.json', 'scores.json', 'profile.json', 'profiles.json'];
  const folder = testFolder(
    Object.fromEntries(names.flatMap((name) => [name, `last-good/${name}`]).map((name) => [name, '{'])),
  );
  const storage = await openStorage(folder, kiosk);
  expect(await storage.profiles.list()).toEqual({ names: [], canRestore: false });
  expect(storage).toMatchObject({ profile: undefined, settings: { value: { volumeLimit: 1 } } });
  expect(storage.notices()).toMatchObject(names.map((file) => ({ kind: 'recovered', file })));
});

test('a calibration comes back from its last good copy', async () => {
  const folder = testFolder();
  await (await openStorage(folder, kiosk)).profiles.save({ ...DEFAULT_PROFILE, pitchMm: 61 });
  writeFileSync(join(folder, 'profile.json'), '');
  expect((await openStorage(folder, kiosk)).profile.pitchMm).toBe(61);
});

test('a kiosk comes up on the last good copy when the file cannot be read', async () => {
  const folder = await spoiled('');
  rmSync(join(folder, 'settings.json'));
  mkdirSync(join(folder, 'settings.json'));
  const storage = await openStorage(folder, kiosk);
  expect(storage.settings.value).toMatchObject(GOOD);
  expect(storage.notices()).toEqual([{ kind: 'not-saved', file: 'settings.json' }]);
});

test('newer files and their good copies outlast every kind of save', async () => {
  const names = ['settings.json', 'profile.json', 'profiles.json'].flatMap((name) => [name, `last-good/${name}`]);
  const folder = testFolder(Object.fromEntries(names.map((name) => [name, '{"version":2}'])));
  const storage = await openStorage(folder, kiosk);
  storage.settings.change(turnOnStudy);
  await storage.settled();
  await expect(storage.profiles.save(DEFAULT_PROFILE)).rejects.toThrow(/newer TUMtris/);
  await expect(storage.profiles.saveAs('foyer')).rejects.toThrow(/newer TUMtris/);
  expect(storage.settings.value.study).toBe(true);
  expect(storage.notices().map(({ kind }) => kind)).toEqual(Array(3).fill('newer-version'));
  for (const name of names) expect(String(bytesIn(folder, name))).toBe('{"version":2}');
});

test('copies stop at twenty, no text is dropped, and clearing them out lets the recovery go ahead', async () => {
  const copies = Array.from({ length: 20 }, (_, index) => [`damaged/settings-${index}.json`, '{']);
  const folder = await spoiled(MISTAKE, Object.fromEntries(copies));
  const storage = await openStorage(folder, kiosk);
  storage.settings.change(turnOnStudy);
  await storage.settled();
  expect(storage.notices()).toEqual([{ kind: 'not-saved', file: 'settings.json' }]);
  expect(readdirSync(join(folder, 'damaged'))).toHaveLength(20);
  expect(String(bytesIn(folder, 'settings.json'))).toBe(MISTAKE);
  rmSync(join(folder, 'damaged'), { recursive: true });
  await storage.settled();
  expect(storage.notices()).toMatchObject([{ kind: 'recovered' }]);
  expect(JSON.parse(bytesIn(folder, 'settings.json'))).toMatchObject({ ...GOOD, study: true });
});

test.each([true, false])('lost files come back from their good copies, with a notice (kiosk: %s)', async (isKiosk) => {
  const tables = { single: [{ id: 1, name: 'Ada', score: 9, day: '2026-01-31' }] };
  const files = {
    'settings.json': GOOD,
    'scores.json': { version: 1, tables },
    'profile.json': { version: 1, pitchMm: 61 },
  };
  const folder = testFolder(files);
  await openStorage(folder, kiosk);
  for (const name of Object.keys(files)) rmSync(join(folder, name));
  expect((await dataFiles(folder).scores.read()).tables, 'as a command reads them').toEqual(tables);
  const storage = await openStorage(folder, { kiosk: isKiosk });
  expect(storage.notices()).toEqual(Object.keys(files).map((file) => ({ kind: 'restored', file })));
  expect(storage.profile.pitchMm).toBe(61);

  // It may also go while the table runs.
  rmSync(join(folder, 'scores.json'));
  storage.scores.change((stored) => ({ ...stored, tables: { ...stored.tables, coop: [] } }));
  await storage.settled();
  for (const name of ['scores.json', 'last-good/scores.json'])
    expect(JSON.parse(bytesIn(folder, name)).tables).toEqual({ ...tables, coop: [] });
});

const SET_UP = { version: 1, tracker: ['ccv'], display: 2, inputs: ['udp://127.0.0.1:4444'] };

test.each([true, false])('the options of an unknown game are kept, and cost nothing (kiosk: %s)', async (isKiosk) => {
  const settings = { ...SET_UP, preferences: { games: { pong: { speed: 3 }, tumtris: { difficulty: 4 } } } };
  const folder = testFolder({ 'settings.json': settings });
  const storage = await openStorage(folder, { kiosk: isKiosk });
  storage.settings.change(turnOnStudy);
  await storage.settled();
  expect(JSON.parse(bytesIn(folder, 'settings.json'))).toMatchObject({ ...settings, study: true });
  expect([storage.notices(), complaints.mock.calls]).toEqual([[], [[expect.stringContaining('games.pong')]]]);
});

test('a mistyped id among the hidden games is named, with the right ones', async () => {
  await openStorage(testFolder({ 'settings.json': { version: 1, hiddenGames: ['arena', 'Puck'] } }), kiosk);
  expect(complaints.mock.calls).toEqual([[expect.stringMatching(/hiddenGames: "Puck" hides nothing.*\bpuck\b/)]]);
});

test.each([
  ['volumeLimit', { volumeLimit: 7 }],
  ['hidenGames', { hidenGames: [] }],
  ['hiddenGames', { hiddenGames: ['arena', 5] }],
  ['preferences.games.tumtris.dificulty', { preferences: { games: { tumtris: { dificulty: 1 } } } }],
  ['preferences', { preferences: 'de' }],
])("in a kiosk, a mistake in %s costs none of the file's other fields", async (field, mistake) => {
  const storage = await openStorage(testFolder({ 'settings.json': { ...SET_UP, ...mistake } }), kiosk);
  expect(storage.settings.value).toMatchObject({ ...SET_UP, volumeLimit: 1, hiddenGames: [] });
  expect(storage.notices()).toMatchObject([{ kind: 'recovered', fields: [field] }]);
});
