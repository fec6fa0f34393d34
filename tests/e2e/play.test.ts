import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { poseOnTable, toTable } from '../../shared/games/tumtris/layout.ts';
import { add, distance, QUARTER_TURN, rotate } from '../../shared/geometry.ts';
import {
  button,
  modeCard,
  pastDoubleTap,
  placeOf,
  setMatchSpeed,
  skipTime,
  startGame,
  startTracker,
  trayHasGone,
  until,
  watchGame,
} from '../support/play.ts';
import { boardOf, clearARow, pieceOf } from '../support/rows.ts';
import { openTable } from '../support/table.ts';

let table: Awaited<ReturnType<typeof openTable>>;
let tracker: ReturnType<typeof startTracker> | undefined;

async function open(options = {}, hasSound = false) {
  const settings = { version: 1, preferences: { games: { tumtris: options } } };
  table = await openTable({
    args: ['--seed=1'],
    hasSound,
    viewport: { width: 660, height: 420 },
    files: { 'settings.json': settings },
  });
  return { page: table.page, read: await watchGame(table.page) };
}

async function plugInTracker() {
  tracker = startTracker(table.send);
  await trayHasGone(table.page);
  return tracker;
}

afterEach(async () => {
  tracker?.stop();
  await table.close();
  expect(table.errors).toEqual([]);
});

const tapOn = async (locator, across) => tracker.tap(await placeOf(table.page, locator, across));
const stored = (file) => JSON.parse(readFileSync(join(table.dataDir, file), 'utf8'));

test('whoever copies the lesson’s hand is led into the game', async () => {
  const { page, read } = await open();
  await plugInTracker();
  await modeCard(page, 'Versus').click();
  await pastDoubleTap();
  const pathOf = async (move) => JSON.parse(await page.locator(`[data-hand=${move}]`).getAttribute('data-path'));
  async function follow(thing, path) {
    await until(read, (seen) => boardOf(seen).pieces[0].motion.kind === 'held');
    for (const at of path) await thing.slide({ at, angle: 0 });
    thing.lift();
  }
  const token = tracker.lay({ at: (await pathOf('lay'))[0], angle: 0 }, 'T');
  await follow(token, await pathOf('slide'));
  const path = await pathOf('drag');
  await follow(tracker.lay({ at: path[0], angle: 0 }), path);
  const [[at], canvas] = [await pathOf('tap'), await page.locator('canvas').boundingBox()];
  await page.touchscreen.tap(canvas.x + (at[0] * canvas.width) / 1000, canvas.y + (at[1] * canvas.width) / 1000);
  // A flick depends on the machine's timing, and the key drops the piece just as well.
  await pathOf('flick');
  await page.keyboard.press('Space');
  await until(read, ({ purpose }) => purpose === 'game');
});

test('tokens sent as TUIO over UDP clear a row', async () => {
  const { page, read } = await open({ difficulty: 1, control: 'tokens' }, true);
  await plugInTracker();
  // A bot's garbage would bury a hand as slow as this one.
  await startGame(page, 'Versus', { press: tapOn, people: 2 });
  await clearARow(page, read, async (board, piece, slot, held) => {
    const token = tracker.lay(poseOnTable(board, piece), piece.shape);
    await held();
    await token.slide(poseOnTable(board, { at: [slot.at[0], 4], angle: slot.angle }));
    await token.slide(poseOnTable(board, slot));
    token.lift();
  });
});

test('fingers sent as TUIO over UDP clear a row', async () => {
  const { page, read } = await open({ difficulty: 1, control: 'touch' });
  await plugInTracker();
  // A bot's garbage would bury a hand as slow as this one.
  await startGame(page, 'Versus', { press: tapOn, people: 2 });
  await clearARow(page, read, async (board, piece, slot, held) => {
    const spot = (at, angle, side) => ({ at: toTable(board, add(at, rotate([0.8 * side, 0], angle))), angle: 0 });
    const fingers = [-1, 1].map((side) => ({ side, ...tracker.lay(spot(piece.at, 0, side)) }));
    await held();
    await tracker.frames(6);
    const slide = (at, angle) => Promise.all(fingers.map((finger) => finger.slide(spot(at, angle, finger.side))));
    for (const share of [0, 0.25, 0.5, 0.75, 1]) await slide([slot.at[0], 4], slot.angle * share);
    await slide(slot.at, slot.angle);
    for (const finger of fingers) finger.lift();
  });
});

test('with no tracker, the mouse lays wooden tokens: a wrong one is refused, the right one steers', async () => {
  const { page, read } = await open({ difficulty: 1, control: 'tokens' });
  await startGame(page, 'Versus');
  const [piece] = (await until(read, (seen) => boardOf(seen)?.pieces.length && boardOf(seen))).pieces;
  const canvas = await page.locator('canvas').boundingBox();
  // The same piece must still be falling at the end, however slowly the page answers.
  await setMatchSpeed(page, 0.2);

  async function carry(shape) {
    const token = page.getByRole('img', { name: `${shape} token` });
    const [whole, cube] = [await token.boundingBox(), await token.locator('circle').first().boundingBox()];
    const grip = [cube.x + cube.width / 2, cube.y + cube.height / 2];
    const offset = [grip[0] - whole.x - whole.width / 2, grip[1] - whole.y - whole.height / 2];
    await page.mouse.move(...grip);
    await page.mouse.down();
    return async (cell) => {
      const [x, y] = toTable(boardOf(await read()), cell).map((mm) => (mm * canvas.width) / 1000);
      await page.mouse.move(canvas.x + x + offset[0], canvas.y + y + offset[1]);
    };
  }
  /** Keeps a token on the falling piece until something is so. */
  const followUntil = (moveTo, isSo) =>
    expect.poll(async () => (await moveTo(pieceOf(await read(), piece.id).at)) ?? isSo()).toBe(true);

  await followUntil(await carry(piece.shape === 'O' ? 'T' : 'O'), () => page.getByText('Needs this token').isVisible());
  await page.mouse.up();
  await until(read, ({ contacts }) => contacts.length === 0);

  const moveTo = await carry(piece.shape);
  await followUntil(moveTo, async () => pieceOf(await read(), piece.id).motion.kind === 'held');
  await setMatchSpeed(page, 1);
  await moveTo([3, 9]);
  await page.keyboard.press('r');
  await until(read, (seen) => {
    const { at, angle } = pieceOf(seen, piece.id);
    return distance(at, [3, 9]) < 0.1 && Math.abs(angle - QUARTER_TURN) < 0.05;
  });
});

test('the mouse drags a piece, and a tap on a touch screen turns it', async () => {
  const { page, read } = await open({ difficulty: 1 });
  await startGame(page, 'Versus', { press: (locator) => locator.tap() });
  const board = await until(read, (seen) => boardOf(seen)?.pieces.length && boardOf(seen));
  const [{ id }] = board.pieces;
  const canvas = await page.locator('canvas').boundingBox();
  const px = (cell) =>
    add(
      [canvas.x, canvas.y],
      toTable(board, cell).map((mm) => (mm * canvas.width) / 1000),
    );
  const piece = async () => pieceOf(await read(), id);
  await page.touchscreen.tap(...px((await piece()).at));
  await until(piece, ({ angle, motion }) => motion.kind === 'falling' && Math.abs(angle - QUARTER_TURN) < 1e-6);
  await page.mouse.move(...px((await piece()).at));
  await page.mouse.down();
  await page.mouse.move(...px([2, 9]));
  await until(piece, ({ at }) => distance(at, [2, 9]) < 1);
});

test('the menus work by TUIO touch, turn to their opener, and keep their settings', async () => {
  const { page, read } = await open();
  await plugInTracker();
  await tapOn(button(page, 'Options: Versus'));
  await tapOn(page.getByRole('slider', { name: 'Difficulty' }), 0.97);
  await tapOn(button(page, 'Face to face'));
  await tapOn(button(page, 'Good bot').last());
  await tapOn(button(page, 'Play'));
  await tapOn(button(page, 'Skip'));
  await pastDoubleTap();
  const { setup } = (await until(read, (seen) => seen.purpose === 'game' && seen)).state;
  expect(setup).toMatchObject({ seats: ['person', 'regular'], options: { difficulty: 5, seating: 'face-to-face' } });

  await tracker.tap(add(await placeOf(page, button(page, 'Menu')), [0, -20]));
  const { timeMs } = (await until(read, (seen) => seen.paused && seen)).state;
  const [resume, card] = [await placeOf(page, button(page, 'Resume')), await placeOf(page, button(page, 'Coop'))];
  expect(resume[1]).toBeLessThan(card[1]);
  // Upside down, the slider's low end is on the right.
  await tapOn(page.getByRole('slider', { name: 'Music' }), 0.97);
  await tapOn(button(page, 'Touch'));
  expect((await read()).state.timeMs).toBe(timeMs);
  await tracker.tap(resume);
  await until(read, ({ state }) => state.timeMs > timeMs && state.setup.options.control === 'touch');
  await expect
    .poll(() => stored('settings.json').preferences)
    .toMatchObject({
      musicVolume: 0,
      games: { tumtris: { difficulty: 5, seating: 'face-to-face', control: 'touch' } },
    });
});

test('the page hears a tracked finger lift, although what it rested on has gone', async () => {
  const { page } = await open();
  await plugInTracker();
  await tapOn(button(page, 'Settings'));
  const at = await placeOf(page, button(page, 'Back'));
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['pointerdown', 'pointerup']) addEventListener(type, () => heard.push(type), { capture: true });
  });
  const finger = tracker.lay({ at, angle: 0 });
  await expect.poll(() => page.evaluate('heard')).toEqual(['pointerdown']);
  await page.keyboard.press('Escape');
  await button(page, 'Settings').waitFor();
  finger.lift();
  await expect.poll(() => page.evaluate('heard')).toEqual(['pointerdown', 'pointerup']);
});

async function dropUntilOver(page, read) {
  await setMatchSpeed(page, 4);
  await until(
    () => page.keyboard.press('Space').then(read),
    ({ state }) => state.outcome,
  );
}

test.each([
  ['Versus', 'Player 2 wins'],
  ['Coop', 'Game over'],
])('%s is played to its end by keyboard, and again at one touch', async (mode, verdict) => {
  const { page, read } = await open({ difficulty: 3 });
  await startGame(page, mode, { people: 2 });
  await dropUntilOver(page, read);
  await page.getByRole('heading', { name: verdict }).waitFor();
  await button(page, 'Play again').click();
  await until(
    read,
    ({ purpose, state }) => purpose === 'game' && !state.outcome && state.setup.mode === mode.toLowerCase(),
  );
});

test('Single is played to its end, and its score is kept with a name that stays text', async () => {
  const { page, read } = await open();
  await startGame(page, 'Single');
  await dropUntilOver(page, read);
  const { score } = (await read()).state;
  await button(page, 'Add your name').click();
  await button(page, 'A').click();
  await page.keyboard.type('<b>');
  // The name is kept before Done is pressed.
  await expect
    .poll(() => stored('scores.json').tables)
    .toMatchObject({ 'single difficulty=2 rules=modern': [{ name: 'A<B>', score }] });
  await button(page, 'Done').click();
  await page.getByRole('list', { name: 'Today' }).getByText('A<B>').waitFor();
  await button(page, 'Home').click();
  await button(page, 'Deutsch').click();
  await button(page, 'Bestenliste').click();
  await page.getByRole('list', { name: 'Ewig' }).getByText('A<B>').waitFor();
});

test('an abandoned game gives way to the bots, and a token wakes the table towards its side', async () => {
  const { page, read } = await open();
  await plugInTracker();
  await startGame(page, 'Versus');
  await skipTime(page, 600);
  await page.getByText('Still there?').first().waitFor();
  await skipTime(page, 61);
  await page.getByText('Put down a token or touch the table').first().waitFor();
  await until(read, ({ purpose, state }) => purpose === 'attract' && Object.values(state.figures).some(Boolean));
  tracker.lay({ at: [500, 90], angle: 0 }, 'T');
  const [settings, tab] = [await placeOf(page, button(page, 'Settings')), await placeOf(page, button(page, 'TUMtris'))];
  expect(settings[1]).toBeLessThan(tab[1]);
});
