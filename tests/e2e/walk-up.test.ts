import { expect, onTestFinished, test } from 'vitest';
import {
  button,
  doubleTap,
  modeCard,
  pastDoubleTap,
  pressAll,
  skipLesson,
  skipTime,
  until,
  watchGame,
} from '../support/play.ts';
import { openTable } from '../support/table.ts';

const VIEWPORT = { width: 640, height: 360 };
/** The middle of each edge, by the side's number. */
const EDGES = [
  [320, 350],
  [10, 180],
  [320, 10],
  [630, 180],
];

test('two touches from any edge start a game that faces it, and slips are forgiven', async () => {
  const { page, close, errors } = await openTable({ table: { kind: 'touch', sizeMm: [640, 360] }, viewport: VIEWPORT });
  onTestFinished(close);
  const read = await watchGame(page);
  const firstCard = page.getByRole('group', { name: 'Modes' }).getByRole('button').first();
  for (const [side, at] of EDGES.entries()) {
    await skipTime(page, 600);
    await page.getByRole('group', { name: 'Games' }).waitFor({ state: 'detached' });
    await page.touchscreen.tap(...at);
    await firstCard.tap();
    const { setup } = await until(read, ({ purpose, state }) => purpose !== 'attract' && state);
    expect([setup.table.side, setup.seats[0]]).toEqual([side, 'person']);
    await button(page, 'Skip').or(button(page, 'Menu')).waitFor();
    await page.keyboard.press('Escape');
    if (!setup.lesson) await pressAll(page, 'Home');
    await firstCard.waitFor();
  }

  // The second tap would choose English again, as the button has changed under it. A long press does.
  await doubleTap(page, button(page, 'Deutsch'), () => button(page, 'English').waitFor());
  await button(page, 'English').click({ delay: 700 });
  await pressAll(page, 'Quit');
  await page.getByRole('alertdialog').waitFor();
  await page.keyboard.press('Escape');
  await pastDoubleTap();
  await pressAll(page, 'TUMtris', 'Everything within reach');
  await modeCard(page, 'Single').click();
  await skipLesson(page);
  const { seed, reach } = (await until(read, ({ purpose, state }) => purpose === 'game' && state)).setup;
  expect(reach).toBe(true);
  await pressAll(page, 'Menu', 'Home', 'Go on with your game: Single', 'Versus');
  await page.getByRole('alertdialog').waitFor();
  expect((await read()).state.setup.seed).toBe(seed);
  await page.keyboard.press('Enter');
  await until(read, ({ state }) => state?.setup.mode === 'versus');
  expect(errors).toEqual([]);
});
