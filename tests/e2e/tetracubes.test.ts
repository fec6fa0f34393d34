import { expect, test } from 'vitest';
import { opposite } from '../../shared/game-kit/sheet.ts';
import { dragStepOf, layoutOf } from '../../shared/games/tetracubes/layout.ts';
import { isOverGap } from '../../shared/games/tetracubes/lessons.ts';
import { add, QUARTER_TURN } from '../../shared/geometry.ts';
import { button, modeCard, startGame, until } from '../support/play.ts';
import { useTable } from '../support/seated.ts';

const open = useTable();

test('over TUIO, Zen begins with its lessons: a finger does the first and a token the second', async () => {
  const { page, tracker, read } = await open();
  await button(page, 'Tetracubes').click();
  await modeCard(page, 'Zen').click();
  await page.locator('[data-hand=drag]').waitFor({ state: 'attached' });
  const { state } = await read();
  const [{ steering, pads }, step] = [layoutOf(state), dragStepOf(state)];
  const finger = tracker.lay({ at: [420, 300], angle: 0 });
  await until(read, (seen) => seen.state.grips.length === 1);
  await finger.slide({ at: [420 + 2 * step, 300 + step], angle: 0 });
  finger.lift();
  await page.locator('[data-step="1"]').waitFor();

  await tracker.tap(pads.drop.at);
  await page.getByText('It fell beside the gap').waitFor();
  tracker.lay({ at: add(steering.at, [-steering.size[0] / 4, steering.size[1] / 4]), angle: 0 }, 'O');
  await until(read, (seen) => isOverGap(seen.state));
  await tracker.tap(pads.drop.at);
  await page.locator('[data-step="2"]').waitFor();
  expect((await read()).state.figures.placements).toBe(3);
});

test('a token on the dial turns the camera, and left stays the left of the picture', async () => {
  const { page, tracker, read } = await open({ preferences: { games: { tetracubes: { speed: 0 } } } });
  await startGame(page, 'Zen', { game: 'Tetracubes' });
  const { dial } = layoutOf((await read()).state);
  const token = tracker.lay({ at: dial.at, angle: 0 }, 'L');
  await until(read, ({ state }) => state.grips.length === 1);
  await token.slide({ at: dial.at, angle: 1.3 });
  token.lift();
  const { state } = await until(read, (seen) => seen.state.camera.yaw === QUARTER_TURN && seen);
  await page.keyboard.press('KeyA');
  // The camera now looks along -x, so its left is +z.
  await until(read, (seen) => seen.state.piece.at[2] === state.piece.at[2] + 1);
  expect((await read()).state.piece.at[0]).toBe(state.piece.at[0]);
});

test('a game that is chosen at the far side faces that side', async () => {
  const { page, tracker, read } = await open();
  await button(page, 'Turn the menu this way').nth(1).click();
  await startGame(page, 'Zen', { game: 'Tetracubes' });
  await tracker.tap(opposite(layoutOf((await read()).state).pads.drop.at));
  await until(read, ({ state }) => state.figures.placements === 1);
  expect((await read()).state.side).toBe(2);
});
