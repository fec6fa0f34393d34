import { expect, onTestFinished, test } from 'vitest';
import { studyIds } from '../../electron/host/storage/study-log.ts';
import { tumtris } from '../support/cli.ts';
import { button, doubleTap, pastDoubleTap, pressAll, skipLesson, skipTime, until, watchGame } from '../support/play.ts';
import { openTable } from '../support/table.ts';

async function open(args = []) {
  const table = await openTable({ viewport: { width: 660, height: 375 }, args, hasSound: true });
  onTestFinished(table.close);
  const { page } = table;
  const press = (...names) => pressAll(page, ...names);
  /** Moves the page's clock on, and lets it look at that clock. */
  async function pass(seconds) {
    await skipTime(page, seconds);
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1100)));
  }
  const study = async (...words) => (await tumtris(['study', ...words, '--data-dir', table.dataDir]).ended).stdout;
  return { ...table, press, pass, study, read: await watchGame(page) };
}

test('a held finger is play; a game asks before it goes, and comes back with its code and its log', async () => {
  const { page, press, pass, read, study, dataDir, errors } = await open(['--study']);
  await press('Arena', 'Options: Free for all', 'Code', '4', '2', 'OK');
  await page.reload();
  await press('Arena', 'Options: Free for all');
  await button(page, '42').waitFor();
  await press('Play');
  await skipLesson(page);
  const { seed } = (await until(read, ({ purpose, state }) => purpose === 'game' && state)).setup;
  const question = page.getByRole('alertdialog', { name: 'Still there?' });

  await page.mouse.move(250, 280);
  await page.mouse.down();
  await until(read, ({ contacts }) => contacts.length > 0);
  await pass(150);
  expect(await question.count()).toBe(0);
  await page.mouse.up();
  await pass(125);
  await question.first().waitFor();
  await until(read, ({ paused }) => paused);
  await press('Go on');
  await until(read, ({ paused }) => !paused);

  await pass(125);
  await question.first().waitFor();
  // A participant with a code gets half an hour to answer, and not the usual minute.
  await pass(65);
  expect(await question.count()).toBeGreaterThan(0);
  await pass(30 * 60);
  await until(read, ({ purpose }) => purpose === 'attract');
  await page.mouse.click(250, 20);
  await press('Go on with your game: Free for all', 'Resume');
  const { timeMs } = await until(read, ({ paused, state }) => !paused && state?.setup.seed === seed && state);
  await until(read, ({ state }) => state.timeMs > timeMs + 700);
  await page.reload();
  await press('Resume');
  await page.waitForTimeout(700);
  await press('Menu', 'Home');

  const [id, ...others] = await studyIds(dataDir, 'games');
  expect(others).toEqual([]);
  expect(await study('export')).toMatch(new RegExp(`\n${id},.*,42,`));
  const replayed = JSON.parse(await study('replay', id));
  expect(replayed.matches).toBe(true);
  expect(replayed.durationS).toBeGreaterThan(timeMs / 1000);
  expect(errors).toEqual([]);
});

test("looking at high scores changes no game, and the pause menu shows the game's own options", async () => {
  const { page, press, read, errors } = await open();
  const difficulty = page.getByRole('slider', { name: 'Difficulty' });
  // The second tap would choose English again, as the button has changed under it.
  await doubleTap(page, button(page, 'Deutsch'), () => button(page, 'English').waitFor());
  await pastDoubleTap();
  await press('English', 'High scores', '2010');
  await difficulty.press('ArrowRight');
  await press('Back', 'Single', 'Skip');
  const { options } = await until(read, ({ purpose, state }) => purpose === 'game' && state.setup);
  expect(options).toMatchObject({ difficulty: 2, rules: 'modern' });

  await press('Menu', 'Options', 'Tokens', 'Back');
  await page.getByRole('button', { name: 'Both', pressed: true }).waitFor();
  await difficulty.press('ArrowRight');
  await page.getByText('will not count for the high scores').waitFor();
  await difficulty.press('ArrowLeft');
  await press('Resume');
  expect(await until(read, ({ paused, state }) => !paused && state)).toMatchObject({ fair: true, setup: { options } });
  expect(errors).toEqual([]);
});
