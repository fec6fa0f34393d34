import { expect, test } from 'vitest';
import { MIN_TURN_MS } from '../../shared/games/sticks-and-stones/actions.ts';
import { chestOf, GRAVITY } from '../../shared/games/sticks-and-stones/avatars.ts';
import { BUILD_PADS, TURN_PADS } from '../../shared/games/sticks-and-stones/layout.ts';
import { MAX_PULL, topSpeed } from '../../shared/games/sticks-and-stones/stones.ts';
import { add, rotate } from '../../shared/geometry.ts';
import { startGame, until } from '../support/play.ts';
import { useTable } from '../support/seated.ts';

const open = useTable();

test('over TUIO, a player draws the land, draws stones, throws them and wins', async () => {
  const { page, tracker, read } = await open();
  await startGame(page, 'Battle', { game: 'Sticks and Stones', people: 2 });
  const now = async () => (await read()).state;
  async function drag(first, ...rest) {
    const finger = tracker.lay({ at: first, angle: 0 });
    await until(now, ({ gestures }) => gestures.length > 0);
    for (const at of rest) await finger.slide({ at, angle: 0 });
    finger.lift();
    await until(now, ({ gestures, jobs }) => gestures.length + jobs.length === 0);
  }
  await tracker.tap(BUILD_PADS.clear.at);
  await until(now, ({ land }) => land.length === 0);
  await drag([20, 500], [980, 500]);
  await until(now, ({ land }) => land.length === 1);
  await tracker.tap(BUILD_PADS.fight.at);

  /** Draws the largest stone, and lobs it at 45° onto the other's chest, if it reaches. */
  async function attack({ avatars }) {
    const [own, other] = avatars.map(chestOf);
    const way = Math.sign(other[0] - own[0]);
    const [x, y] = add(own, [way * 100, -60]);
    await drag([x - 30, y - 30], [x + 30, y - 30], [x + 30, y + 30], [x - 30, y + 30]);
    const { at, area } = (await now()).stones[0];
    const [across, down] = [Math.abs(other[0] - at[0]), other[1] - at[1]];
    const speed = across * Math.sqrt(GRAVITY / (across + down));
    const [back, below] = rotate([(MAX_PULL * speed) / topSpeed(area), 0], Math.PI / 4);
    await drag(at, add(at, [-way * back, below]));
  }

  for (let state = await now(); !state.outcome; state = await now()) {
    if (state.phase !== 'turn') continue;
    if (state.turn.seat === 0) await attack(state);
    await until(now, ({ phase, phaseMs }) => phase !== 'turn' || phaseMs >= MIN_TURN_MS);
    await tracker.tap(TURN_PADS.done.at);
    await until(now, ({ turns, phase }) => turns !== state.turns || phase === 'cheering');
  }
  await page.getByRole('heading', { name: 'Player 1 wins' }).waitFor();
  expect((await now()).figures.hits).toBeGreaterThanOrEqual(6);
});
