import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { poseOnTable } from '../../shared/games/tumtris/layout.ts';
import { distance } from '../../shared/geometry.ts';
import { SHAPES } from '../../shared/shapes.ts';
import { tumtris } from '../support/cli.ts';
import { crookedCamera } from '../support/crooked.ts';
import { button, pastDoubleTap, placeOf, pressAll, startGame, startTracker, until } from '../support/play.ts';
import { openTable, subscribeBeside } from '../support/table.ts';
import { goThroughWizard } from '../support/wizard.ts';

const TABLE_MM = [1200, 750];
const CAMERA = { tableMm: TABLE_MM, lens: crookedCamera(6, 3) };
/** The tokens' camera is another, and mirrored. */
const SHADOW_CAMERA = { tableMm: TABLE_MM, lens: crookedCamera(1, 4), source: 'shadows' };

async function open(files, camera = CAMERA) {
  const table = await openTable({ viewport: { width: 640, height: 400 }, files });
  const tracker = startTracker(table.send, camera);
  const shadows = startTracker(table.send, SHADOW_CAMERA);
  let closed: Promise<void> | undefined;
  const close = () => {
    tracker.stop();
    shadows.stop();
    closed ??= table.close();
    return closed;
  };
  onTestFinished(close);
  return { ...table, tracker, shadows, close, profilePath: join(table.dataDir, 'profile.json') };
}

test('a table with two turned, keystoned and bent cameras is calibrated by touch alone, and plays after a restart', async () => {
  const first = await open();
  // A fixed reflection.
  first.tracker.lay({ at: [640, 60], angle: 0 }, 'palm');
  await first.page.getByText('Tracker found').waitFor();
  const finger = first.tracker.lay({ at: [60, 700], angle: 0 });
  await first.page.getByText('What sees the table?').waitFor();
  finger.lift();
  const save = await goThroughWizard(first.page, { fingers: first.tracker, tokens: first.shadows, tableMm: TABLE_MM });
  expect(existsSync(first.profilePath)).toBe(false);
  await save();
  const profile = JSON.parse(readFileSync(first.profilePath, 'utf8'));
  expect(distance(profile.tableMm, TABLE_MM)).toBeLessThan(0.01 * Math.hypot(...TABLE_MM));
  expect(profile).toMatchObject({
    alignments: [{}, { from: { source: 'shadows' } }],
    masks: [{}],
    reverseAngles: true,
  });
  expect(first.errors).toEqual([]);
  await first.close();

  const { page, tracker, shadows, errors } = await open({ 'profile.json': profile });
  const read = await startGame(page, 'Versus', {
    press: async (locator) => tracker.tap(await placeOf(page, locator, 0.5, TABLE_MM[0])),
  });
  const board = await until(read, ({ state }) => state.boards[0].pieces.length && state.boards[0]);
  const [piece] = board.pieces;
  const token = shadows.lay(poseOnTable(board, piece), piece.shape);
  await token.slide(poseOnTable(board, { at: [3, 8], angle: 1 }));
  await until(read, ({ state }) => distance(state.boards[0].pieces[0].at, [3, 8]) < 0.15);
  expect(errors).toEqual([]);
});

test('tumtris calibrate opens the wizard; one step is repeated by mouse; cancel keeps the profile and restore brings it back', async () => {
  const old = { version: 1, tokenHoldMs: 500 };
  const { page, dataDir, profilePath, errors } = await open({ 'profile.json': old }, {});
  const stored = () => JSON.parse(readFileSync(profilePath, 'utf8'));
  /** Clicks slowly enough that no two clicks in one place pass for a double click. */
  async function click(...names) {
    for (const name of names)
      await button(page, name)
        .click()
        .then(() => page.waitForTimeout(700));
  }
  async function changeHold() {
    await click('Sizes', 'Skip', 'Skip', 'Skip');
    await page.getByRole('slider', { name: 'Keep token' }).press('ArrowRight');
  }

  await button(page, 'Settings').waitFor();
  expect((await tumtris(['calibrate', '--data-dir', dataDir]).ended).code).toBe(0);
  await changeHold();
  await page.keyboard.press('Escape');
  await click('Settings', 'Maintenance', 'Calibrate');
  expect(stored()).toEqual(old);

  await changeHold();
  await click('Check', 'Skip', 'Skip', 'Skip', 'Save', 'Settings', 'Maintenance');
  expect(stored().tokenHoldMs).toBe(510);
  await button(page, 'Restore previous').click();
  await expect.poll(() => stored().tokenHoldMs).toBe(500);
  expect(errors).toEqual([]);
});

test('a table that is saved without tokens stays so, until the wizard has seen one', async () => {
  const { page, dataDir, tracker, errors } = await open({}, { tableMm: [1000, 625] });
  const staff = await subscribeBeside(page);
  const hasTokens = () => JSON.parse(readFileSync(join(dataDir, 'settings.json'), 'utf8')).table.hasTokens;
  async function begin(...names) {
    staff.send({ type: 'open-wizard' });
    await pressAll(page, ...names);
  }
  async function finish(...names) {
    await pressAll(page, ...names, 'Skip', 'Skip', 'Save');
    await button(page, 'High scores').waitFor();
    await pastDoubleTap();
  }

  await begin('Measure', 'Fingers only');
  await page.getByText('How wide is the picture').waitFor();
  await finish('Check');
  await expect.poll(hasTokens).toBe(false);

  await begin('Check');
  await finish('Skip');
  expect(hasTokens()).toBe(false);

  await begin('Check');
  await page.getByText('each of the seven').waitFor();
  const tokens = SHAPES.map((shape, index) =>
    tracker.lay({ at: [140 + 240 * (index % 4), index < 4 ? 250 : 420], angle: 0 }, shape),
  );
  await page.getByText('Drag a finger').waitFor();
  for (const token of tokens) token.lift();
  await finish();
  await expect.poll(hasTokens).toBe(true);
  expect(errors).toEqual([]);
});
