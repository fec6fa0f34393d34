import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openPin } from '../../electron/host/storage/pin.ts';
import { studyIds } from '../../electron/host/storage/study-log.ts';
import { LANDSCAPES } from '../../shared/games/sticks-and-stones/landscapes.ts';
import {
  button,
  doubleTap,
  pastDoubleTap,
  pressAll,
  skipLesson,
  startGame,
  until,
  watchGame,
} from '../support/play.ts';
import { openTable } from '../support/table.ts';
import { testFolder } from '../support/test-folder.ts';

/** One pixel to the millimetre would be slow to draw. */
const PX_PER_MM = 0.5;

async function open({ args = [], files = {} } = {}) {
  const table = await openTable({ viewport: { width: 660, height: 375 }, args, files });
  onTestFinished(table.close);
  const { page } = table;
  const press = (...names) => pressAll(page, ...names);
  const stored = (file) => JSON.parse(readFileSync(join(table.dataDir, file), 'utf8'));
  return { ...table, press, stored, read: await watchGame(page) };
}

async function holdCorner(page) {
  await page.mouse.move(10, 365);
  await page.mouse.down();
  await page.getByRole('heading', { name: 'Maintainer’s PIN' }).waitFor();
  await page.mouse.up();
}

async function pinFile(failures) {
  const folder = testFolder();
  await openPin(folder).set('2010');
  return { ...JSON.parse(readFileSync(join(folder, 'pin.json'), 'utf8')), failures };
}

test('the wait counts down on a pad of three columns, and teaching markers stays behind the PIN', async () => {
  const { page, press, read, dataDir, errors } = await open({
    args: ['--kiosk', '--study'],
    files: { 'pin.json': await pinFile(4) },
  });
  await startGame(page, 'Bench', { game: 'Optical Chess' });
  await press('Menu', 'Home');
  await holdCorner(page);
  const topOf = async (name) => Math.round((await button(page, name).boundingBox()).y);
  await press('0', '0', '0', '0');
  expect(new Set([await topOf('1'), await topOf('4'), await topOf('7'), await topOf('OK')]).size).toBe(4);
  const wait = page.getByText('The next try is in');
  await wait.waitFor({ state: 'detached' });
  await press('OK');
  await page.getByText(/^Wrong PIN\. The next try is in [5-8] s/).waitFor();
  // The right PIN is not sent during the wait, and need not be typed again after it.
  await page.keyboard.type('2010');
  await page.getByText(/The next try is in [1-4] s/).waitFor();
  await wait.waitFor({ state: 'detached' });
  await press('OK', 'Games');

  const logged = await studyIds(dataDir, 'games');
  await press('Teach markers');
  await until(read, ({ state }) => state.kind === 'teaching' && state.timeMs > 1200);
  await press('Menu');
  await press('Resume');
  await until(read, ({ paused }) => !paused);
  await pastDoubleTap();
  await page.mouse.click(620 * PX_PER_MM, 680 * PX_PER_MM);
  await pastDoubleTap();
  await press('Teach markers');
  await until(read, ({ state }) => state.kind === 'teaching' && !state.outcome && state.timeMs > 1200);
  await page.reload();
  // A page that is back before the old one's socket has closed follows the mode to its end, and so to the PIN pad.
  await button(page, 'Coop')
    .or(page.getByRole('heading', { name: 'Maintainer’s PIN' }))
    .waitFor();
  expect(await studyIds(dataDir, 'games')).toEqual(logged);
  await holdCorner(page);
  expect(errors).toEqual([]);
});

test('a double tap removes one name, a drawing waits for approval, and a hidden game starts nowhere', async () => {
  const scores = ['RUDE', 'ADA'].map((name, id) => ({ id, name, score: 50, day: '2020-01-01' }));
  const drawing = (name, outlines) => ({ version: 1, name, outlines });
  const { page, press, stored, errors } = await open({
    files: {
      'scores.json': { version: 1, tables: { single: scores } },
      'landscapes/visitors/visitor-000000000000.json': drawing(
        '2026-01-31',
        LANDSCAPES.hills.slice(0, 1).map((outline) => outline.toReversed()),
      ),
      'landscapes/old.json': drawing('Old', LANDSCAPES.castle),
    },
  });
  const offered = () => page.getByRole('group', { name: 'Landscape' }).getByRole('button').allTextContents();
  await press('Sticks and Stones', 'Options: Battle', 'More landscapes');
  await button(page, 'Old').waitFor();
  expect(await offered()).not.toContain('2026-01-31');

  await press('Play');
  await skipLesson(page);
  await press('Menu', 'Settings', 'Maintenance', 'Names');
  await doubleTap(page, button(page, 'RUDE'), () => page.locator('button:disabled').waitFor());
  await press('Drawings');
  await button(page, 'Approve').waitFor();
  await doubleTap(page, button(page, 'Delete').last(), () => button(page, 'Sure?').waitFor());
  await press('Sure?');
  await button(page, 'Rename').waitFor({ state: 'detached' });
  await press('Approve', 'C', 'A', 'V', 'E');
  await press('Done');
  await button(page, 'Rename').waitFor();
  expect(stored('scores.json').tables.single.map(({ name }) => name)).toEqual(['', 'ADA']);
  await press('Back', 'Options', 'More landscapes');
  await button(page, 'CAVE').waitFor();
  expect(await offered()).not.toContain('Old');

  await press('Back', 'Settings', 'Maintenance', 'Games');
  await page.getByRole('group', { name: 'Sticks and Stones' }).getByText('Hidden').click();
  await press('Back');
  await button(page, 'Resume').waitFor();
  expect(await button(page, 'Battle').count()).toBe(0);
  expect(errors).toEqual([]);
});

test('notices can be dismissed, and Quit asks before it loses a change', async () => {
  const { page, press, ended } = await open({
    files: { 'last-good/scores.json': { version: 1, tables: { single: [] } }, 'settings.json': { version: 2 } },
  });
  await page.getByText('scores.json was missing').waitFor();
  await page.getByText('scores.json was missing').getByRole('button').click();
  await page.getByText('scores.json was missing').waitFor({ state: 'detached' });
  await press('Deutsch', 'Beenden', 'Ja');
  await page.getByRole('alertdialog').getByText('settings.json').waitFor();
  await press('Weiterlaufen lassen', 'Beenden', 'Ja', 'Trotzdem beenden');
  expect((await ended).code).toBe(0);
});
