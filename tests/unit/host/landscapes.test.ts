import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseJson } from '../../../electron/host/log/errors.ts';
import {
  MAX_VISITORS_DRAWINGS,
  openLandscapes,
  saveLandscape,
  VISITORS_FOLDER,
} from '../../../electron/host/storage/landscapes.ts';
import { createStudyLog, studyPath } from '../../../electron/host/storage/study-log.ts';
import { drawingSchema, MAX_DRAWING_POINTS } from '../../../shared/game-kit/drawing.ts';
import { LANDSCAPES } from '../../../shared/games/sticks-and-stones/landscapes.ts';
import { headSchema, reportSchema } from '../../../shared/study/records.ts';
import { testFolder } from '../../support/test-folder.ts';

const outlineOf = (points, y = 640) => Array.from({ length: points }, (_, index) => [index % 1000, y - (index % 2)]);
const landscape = (name, outlines = [outlineOf(3)]) => ({ version: 1, name, outlines });

function open(files = {}) {
  const folder = testFolder(files);
  const complaints = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => complaints.mockRestore());
  const landscapes = openLandscapes(folder);
  const page = { send: vi.fn() };
  async function offered() {
    await landscapes.offer(page);
    return page.send.mock.lastCall[0].landscapes.map(({ name }) => name).sort();
  }
  return { folder, landscapes, page, offered, complaints: () => complaints.mock.calls.flat() };
}

test('every ready landscape passes as a drawing', () => {
  for (const drawing of Object.values(LANDSCAPES)) expect(drawingSchema.parse(drawing)).toEqual(drawing);
});

test('files come and go while the table runs, and a page is told only of changes', async () => {
  const { folder, page, offered } = open();
  expect(await offered()).toEqual([]);
  const path = await saveLandscape(folder, landscape('../Höhle'));
  await saveLandscape(folder, landscape('../Höhle', [outlineOf(4)]));
  await saveLandscape(folder, landscape('山'));
  expect(await offered()).toEqual(['../Höhle', '../Höhle', '山']);
  await offered();
  expect(page.send).toHaveBeenCalledTimes(2);
  rmSync(path);
  expect(await offered()).toEqual(['../Höhle', '山']);
});

test.each([
  ['{"version":1,', /JSON/],
  [landscape('a', [outlineOf(3, 641)]), /outlines\.0\.0\.1/],
  [landscape('a', [outlineOf(MAX_DRAWING_POINTS), outlineOf(3)]), /more than 5000 points/],
  [{ version: 2 }, /newer TUMtris/],
  [Buffer.from(`\ufeff${JSON.stringify(landscape('a'))}`, 'utf16le'), /not UTF-8/],
  [' '.repeat(1_100_000), /over 1 MiB/],
])('bad file %# is named once, skipped, and offered once it is mended', async (content, cause) => {
  const { folder, offered, complaints } = open({
    'landscapes/bad.json': content,
    'landscapes/GOOD.JSON': `\ufeff${JSON.stringify(landscape('good'))}\r\n`,
    'landscapes/._GOOD.JSON': 'not ours',
  });
  await offered();
  expect(await offered()).toEqual(['good']);
  expect(complaints()).toEqual([expect.stringContaining('bad.json')]);
  expect(complaints()[0]).toMatch(cause);
  writeFileSync(join(folder, 'landscapes/bad.json'), JSON.stringify(landscape('mended')));
  expect(await offered()).toEqual(['good', 'mended']);
});

test("a visitor's drawing replaces the oldest of theirs, and never a file of the staff's", async () => {
  const staff = ['landscapes/visitor-000000000000.json', 'landscapes/visitors/mine.json'];
  const { folder, landscapes } = open(Object.fromEntries(staff.map((file) => [file, landscape('staff')])));
  for (const file of staff) utimesSync(join(folder, file), 0, 0);
  landscapes.keep('oldest', [outlineOf(3)]);
  await landscapes.settled();
  for (const file of readdirSync(join(folder, VISITORS_FOLDER))) utimesSync(join(folder, VISITORS_FOLDER, file), 1, 1);
  for (let y = 1; y <= MAX_VISITORS_DRAWINGS; y++) landscapes.keep('later', [outlineOf(3, y)]);
  await landscapes.settled();
  const names = (await landscapes.list()).map(({ name }) => name);
  expect(names).toEqual([...Array(MAX_VISITORS_DRAWINGS).fill('later'), 'staff', 'staff']);
});

test("a visitor's drawing is offered to nobody until staff approve it, and they can rename and delete it", async () => {
  const { landscapes, offered } = open({ 'landscapes/visitors/visitor-000000000000.json': landscape('stored before') });
  landscapes.keep('new', [outlineOf(4)]);
  await landscapes.settled();
  const idOf = async (name) => (await landscapes.list()).find((drawing) => drawing.name === name).id;
  expect(await offered()).toEqual([]);
  await landscapes.approve(await idOf('stored before'), 'Cave');
  expect(await offered()).toEqual(['Cave']);
  for (const name of ['Cave', 'Grotto']) await landscapes.approve(await idOf('Cave'), name);
  expect(await landscapes.list()).toMatchObject([
    { name: 'new', isOffered: false },
    { name: 'Grotto', isOffered: true, outlines: [outlineOf(3)] },
  ]);
  for (const name of ['new', 'Grotto']) await landscapes.remove(await idOf(name));
  expect([await landscapes.list(), await offered()]).toEqual([[], []]);
});

test('only a drawing can be deleted as one', async () => {
  const { folder, landscapes } = open({ 'scores.json': '{}' });
  await landscapes.remove('scores.json');
  expect(readdirSync(folder)).toEqual(['scores.json']);
});

test('a folder that cannot be used is named, stops nothing, and gets its drawing later', async () => {
  const { folder, landscapes, offered, complaints } = open({ 'landscapes/visitors': '' });
  mkdirSync(join(folder, 'landscapes/folder.json'));
  landscapes.keep('late', [outlineOf(3)]);
  await landscapes.settled();
  await saveLandscape(folder, landscape('good'));
  await offered();
  expect(await offered()).toEqual(['good']);
  expect([landscapes.isSaved, complaints()]).toEqual([false, [expect.stringContaining('visitor-')]]);
  rmSync(join(folder, VISITORS_FOLDER));
  await landscapes.settled();
  expect(await landscapes.list()).toMatchObject([{ name: 'late' }, { name: 'good' }]);
});

test("the study log keeps a drawing in the replay, and not in the game's row", async () => {
  const folder = testFolder();
  const samples = new URL('../../fixtures/stored/1/study/replays/20260131-120000-00000007.jsonl', import.meta.url);
  const [head, part] = readFileSync(samples, 'utf8')
    .split('\n', 2)
    .map((line) => JSON.parse(line));
  head.setup.data = [outlineOf(MAX_DRAWING_POINTS)];
  const log = createStudyLog(folder);
  log.add(
    reportSchema.parse({ type: 'study', head, part, lostTokens: 0, play: { maxGapMs: 0, spans: [], omittedSpans: 0 } }),
  );
  await log.settled();
  expect(parseJson(headSchema, readFileSync(studyPath(folder, 'replays', head.id), 'utf8').split('\n')[0])).toEqual(
    head,
  );
  expect(readFileSync(studyPath(folder, 'games', head.id), 'utf8')).not.toContain('drawing');
});
