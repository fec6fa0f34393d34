import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { appendLines } from '../../../electron/host/storage/append-lines.ts';
import { dropOldest } from '../../../electron/host/storage/folder-limits.ts';
import { createStudyLog, studyIds, studyPath } from '../../../electron/host/storage/study-log.ts';
import { ROOT } from '../../support/cli.ts';
import { testFolder } from '../../support/test-folder.ts';

const IDS = [7, 8, 9].map((seed) => `20260131-120000-0000000${seed}`);
const replay = readFileSync(studyPath(join(ROOT, 'tests/fixtures/stored/1'), 'replays', IDS[0]), 'utf8');
const [head, part] = replay.split('\n', 2).map((line) => JSON.parse(line));
const play = { maxGapMs: 15_000, spans: [], omittedSpans: 0 };

test('a full study log deletes no row, says that it is not saving, and resumes when there is room', async () => {
  const folder = testFolder();
  const log = createStudyLog(folder, { games: 2 });
  const add = (id) => log.add({ type: 'study', head: { ...head, id }, part, lostTokens: 0, play });
  IDS.forEach(add);
  await log.settled();
  expect([log.isSaved, await studyIds(folder, 'games')]).toEqual([false, IDS.slice(0, 2)]);
  rmSync(studyPath(folder, 'games', IDS[0]));
  await log.settled();
  expect([log.isSaved, await studyIds(folder, 'games')]).toEqual([true, IDS.slice(1)]);
});

test('reports that the disk refused are written, once and in order, when it takes them again', async () => {
  const folder = testFolder();
  const log = createStudyLog(folder);
  const parts = [0, 1, 2].map((index) => ({ ...part, index, standing: { ...part.standing, timeMs: index } }));
  writeFileSync(join(folder, 'study'), '');
  for (const one of parts) {
    log.add({ type: 'study', head, part: one, lostTokens: 0, play });
    await log.settled();
    expect(log.isSaved).toBe(false);
  }
  rmSync(join(folder, 'study'));
  await expect.poll(() => log.isSaved, { timeout: 30_000 }).toBe(true);
  const lines = readFileSync(studyPath(folder, 'replays', head.id), 'utf8')
    .trim()
    .split('\n');
  expect(lines.map((line) => JSON.parse(line))).toEqual([head, ...parts]);
  expect(JSON.parse(readFileSync(studyPath(folder, 'games', head.id), 'utf8')).standing.timeMs).toBe(2);
});

test("a full study log still takes a protocol's games", async () => {
  const folder = testFolder();
  const log = createStudyLog(folder, { games: 1 });
  const visit = { visit: '20260131-115900-g1', visitAt: head.startedAt, protocol: 'test', group: 1 };
  const block = { ...visit, block: 1, attempt: 1, condition: 'touch', codes: [1, 2] };
  for (const id of IDS)
    log.add({ type: 'study', head: { ...head, id, ...(id === IDS[2] && { block }) }, part, lostTokens: 0, play });
  await log.settled();
  expect(await studyIds(folder, 'games')).toEqual([IDS[0], IDS[2]]);
});

test('half a line that a power cut has left is replaced by the next whole one', async () => {
  const path = join(testFolder({ 'lines.jsonl': `first\n${'\0'.repeat(10_000)}`, 'torn.jsonl': 'fir' }), 'lines.jsonl');
  for (const file of [path, join(path, '../torn.jsonl')]) {
    await appendLines(file, 'second\n', 'first\n');
    expect(readFileSync(file, 'utf8')).toBe('first\nsecond\n');
  }
});

test('the oldest files go first, also when more have to go than one look at the folder remembers', async () => {
  const names = Array.from({ length: 700 }, (_, index) => String(index).padStart(4, '0'));
  const folder = testFolder(Object.fromEntries(names.map((name) => [name, 'x'])));
  expect(await dropOldest(folder, (name) => name !== '0000', 100)).toBe(100);
  expect(readdirSync(folder).sort()).toEqual(['0000', ...names.slice(-100)]);
});
