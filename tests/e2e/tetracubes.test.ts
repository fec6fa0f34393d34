import { expect, test } from 'vitest';
import { opposite } from '../../shared/game-kit/sheet.ts';
import { DIAL, DRAG_STEP, PADS, STEERING } from '../../shared/games/tetracubes/layout.ts';
import { cellsOf } from '../../shared/games/tetracubes/pit.ts';
import { add, QUARTER_TURN } from '../../shared/geometry.ts';
import { button, until } from '../support/play.ts';
import { useTable } from '../support/seated.ts';

const open = useTable();
const columns = (cells) => String(cells.map(([x, , z]) => `${x} ${z}`).sort());
const isOverGap = ({ state }) => state.piece && columns(cellsOf(state.piece)) === columns(state.hint);

test('over TUIO, a finger does the first lesson and a token the second', async () => {
  const { page, tracker, read, begin } = await open();
  await begin('Tetracubes', 'Lessons', 'Play');
  const finger = tracker.lay({ at: [520, 300], angle: 0 });
  await until(read, ({ state }) => state.grips.length === 1);
  await finger.slide({ at: [520 - 2 * DRAG_STEP, 300 + DRAG_STEP], angle: 0 });
  await until(read, isOverGap);
  finger.lift();
  await tracker.tap(PADS.drop.at);
  await page.getByText('Lesson 2 of').waitFor();

  const token = tracker.lay({ at: STEERING.at, angle: 0 }, 'T');
  await until(read, ({ state }) => state.grips.some(({ does }) => does === 'steer'));
  const cell = STEERING.size[0] / 5;
  await token.slide({ at: add(STEERING.at, [cell, cell / 2]), angle: QUARTER_TURN });
  await until(read, isOverGap);
  await tracker.tap(PADS.drop.at);
  await page.getByText('Lesson 3 of').waitFor();
  expect((await read()).state.figures.placements).toBe(2);
});

test('a token on the dial turns the camera, and left stays the left of the picture', async () => {
  const { page, tracker, read, begin } = await open({ preferences: { games: { tetracubes: { speed: 0 } } } });
  await begin('Tetracubes', 'Zen', 'Play');
  const token = tracker.lay({ at: DIAL.at, angle: 0 }, 'L');
  await until(read, ({ state }) => state.grips.length === 1);
  await token.slide({ at: DIAL.at, angle: 1.3 });
  token.lift();
  const { state } = await until(read, (seen) => seen.state.camera.yaw === QUARTER_TURN && seen);
  await page.keyboard.press('KeyA');
  // The camera now looks along -x, so its left is +z.
  await until(read, (seen) => seen.state.piece.at[2] === state.piece.at[2] + 1);
  expect((await read()).state.piece.at[0]).toBe(state.piece.at[0]);
});

test('a game that is chosen at the far side faces that side', async () => {
  const { page, tracker, read, begin } = await open();
  await button(page, 'Turn the menu this way').nth(1).click();
  await begin('Tetracubes', 'Lessons', 'Play');
  await tracker.tap(opposite(PADS.drop.at));
  await until(read, ({ state }) => state.figures.placements === 1);
  expect((await read()).state.side).toBe(2);
});
