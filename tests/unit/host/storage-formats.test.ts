// The samples stand for files on installed tables. Never edit one: a new version gets a folder of its own.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { parseJson } from '../../../electron/host/log/errors.ts';
import { openLandscapes } from '../../../electron/host/storage/landscapes.ts';
import { openPin } from '../../../electron/host/storage/pin.ts';
import { openStorage } from '../../../electron/host/storage/storage.ts';
import { studyPath } from '../../../electron/host/storage/study-log.ts';
import { headSchema, partSchema, summarySchema } from '../../../shared/study/records.ts';
import { ROOT } from '../../support/cli.ts';
import { testFolder } from '../../support/test-folder.ts';

const SAMPLES = join(ROOT, 'tests/fixtures/stored/1');
const GAME = '20260131-120000-00000007';
const sample = (name) => JSON.parse(readFileSync(join(SAMPLES, name), 'utf8'));

test("version 1 of the table's files opens whole", async () => {
  const folder = testFolder();
  cpSync(SAMPLES, folder, { recursive: true });
  const { settings, scores, profile, profiles, notices } = await openStorage(folder, { kiosk: false });
  expect(settings.value).toMatchObject(sample('settings.json'));
  expect(scores.value).toMatchObject(sample('scores.json'));
  expect(profile).toMatchObject(sample('profile.json'));
  expect(await profiles.named('Foyer')).toMatchObject(sample('profiles.json').named[0].profile);
  expect(await profiles.restore()).toMatchObject(sample('profiles.json').replaced[0]);
  expect(await openPin(folder).check('2468')).toBe('right');
  expect(notices()).toEqual([]);
});

test('version 1 of a landscape opens whole', async () => {
  const send = vi.fn();
  await openLandscapes(SAMPLES).offer({ send });
  expect(send).toHaveBeenCalledWith({ type: 'landscapes', landscapes: [sample('landscapes/cave.json')] });
});

test('version 1 of the study log opens whole', () => {
  const summary = readFileSync(studyPath(SAMPLES, 'games', GAME), 'utf8');
  const [head, part] = readFileSync(studyPath(SAMPLES, 'replays', GAME), 'utf8').split('\n');
  expect(parseJson(summarySchema, summary)).toMatchObject(JSON.parse(summary));
  expect(parseJson(headSchema, head)).toMatchObject(JSON.parse(head));
  expect(parseJson(partSchema, part)).toMatchObject(JSON.parse(part));
});

test('version 1 of a replay keeps the drawing that it was played in', () => {
  const head = JSON.parse(readFileSync(studyPath(SAMPLES, 'replays', GAME), 'utf8').split('\n')[0]);
  const drawing = sample('landscapes/cave.json').outlines;
  expect(headSchema.parse({ ...head, setup: { ...head.setup, drawing } }).setup).toEqual({
    ...head.setup,
    data: drawing,
  });
});
