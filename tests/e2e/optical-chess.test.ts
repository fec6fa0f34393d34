import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MIRRORS, SIDE } from '../../shared/games/optical-chess/board.ts';
import { centreOf, padOf } from '../../shared/games/optical-chess/layout.ts';
import { PUZZLES } from '../../shared/games/optical-chess/puzzles.ts';
import { PROMPTS, TEACH_PADS } from '../../shared/games/optical-chess/teach.ts';
import { button, pastDoubleTap, startGame, until } from '../support/play.ts';
import { useTable } from '../support/seated.ts';

const open = useTable();
const on = (x, y, angle = 0) => ({ at: centreOf(y * SIDE + x), angle });

test('markers beat fingers to a mate over TUIO, past a knocked king', async () => {
  const { page, tracker, read } = await open();
  await startGame(page, 'Chess', { game: 'Optical Chess', people: 2 });
  async function confirm(seat, { at }) {
    const { state } = await until(read, (seen) => String(centreOf(seen.state.trial?.to)) === String(at) && seen);
    await tracker.tap(padOf(state.setup, seat, 'confirm').at);
    await until(read, (seen) => seen.state.position.ply === state.position.ply + 1);
  }
  async function orangePlays(pose) {
    await tracker.tap(pose.at);
    await confirm(1, pose);
  }

  const king = tracker.lay(on(3, 6), 0);
  await confirm(0, on(3, 6));
  await orangePlays(on(5, 2));

  await king.slide(on(4, 6));
  await page.getByText('Put the marked places back').first().waitFor();
  await king.slide(on(3, 6));

  // Orange spends every mirror where it is of no use.
  const laser = tracker.lay(on(0, 1), 1);
  for (const [turn, row] of [1, 2, 3, 4, 5].slice(-MIRRORS).entries()) {
    await laser.slide(on(0, row));
    await confirm(0, on(0, row));
    await orangePlays(on(1 + turn, 7));
  }
  tracker.lay(on(5, 5, -Math.PI / 4), 2);
  await confirm(0, on(5, 5));
  await page.getByRole('heading', { name: 'Player 1 wins' }).waitFor();
  await page.getByText('Mate: no move').waitFor();
  expect((await read()).events).toContain('hit');
});

test('a marker that staff have taught is stored, and plays its role', async () => {
  const { page, tracker, read, begin, dataDir } = await open();
  await begin('Settings', 'Maintenance', 'Games', 'Teach markers');
  const marker = tracker.lay({ at: PROMPTS[0], angle: 0 }, 77);
  await page.getByText('Markers: 77').waitFor();
  await tracker.tap(TEACH_PADS.done.at);
  await expect.poll(() => readFileSync(join(dataDir, 'settings.json'), 'utf8')).toContain('marker 77');
  await button(page, 'Teach markers').waitFor();
  await button(page, 'Back').click();
  await pastDoubleTap();
  await startGame(page, 'Chess', { game: 'Optical Chess' });
  await marker.slide(on(4, 4));
  await until(read, ({ state }) => state.trial?.to === 4 * SIDE + 4);
});

test('a token carries a filter into place and solves the first puzzle, which is stored', async () => {
  const { page, tracker, read, dataDir } = await open();
  await startGame(page, 'Puzzles', { game: 'Optical Chess' });
  const { at, angle } = (await read()).state.parts.find(({ isLoose }) => isLoose);
  const token = tracker.lay({ at, angle }, 'O');
  await until(read, ({ events }) => events.includes('grab'));
  const [solution] = PUZZLES[0].loose;
  await token.slide({ at: solution.at, angle });
  await page.getByText('Puzzle 2 of 30').waitFor();
  await expect.poll(() => readFileSync(join(dataDir, 'settings.json'), 'utf8')).toMatch(/"solved": ?"10+"/);
});
