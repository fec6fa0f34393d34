import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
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
