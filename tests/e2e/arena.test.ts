import { expect, test } from 'vitest';
import { areaOf, onMap } from '../../shared/games/arena/layout.ts';
import { distance, turnBetween } from '../../shared/geometry.ts';
import { setMatchSpeed, startGame, until } from '../support/play.ts';
import { useTable } from '../support/seated.ts';

const open = useTable();

test('over TUIO, a token walks, a marker aims behind it and tags, a lift jumps, and the match is won', async () => {
  const { page, tracker, read } = await open();
  await startGame(page, 'Free for all', { game: 'Arena', people: 2 });
  const now = async () => (await read()).state;
  const { setup, hall, players } = await now();
  const [own, rival] = players;

  // The player goes round the pillar, stands beside the rival and looks away.
  const place = [rival.at[0] + 2.5, rival.at[1]];
  const body = tracker.lay({ at: onMap({ setup, hall }, own.at), angle: 0 }, 'T');
  const { at: dial } = areaOf(setup, 0, 'dial');
  const weapon = tracker.lay({ at: dial, angle: 0 }, 7);
  await until(now, ({ holds }) => holds.length === 2);
  await body.slide({ at: onMap({ setup, hall }, place), angle: turnBetween(own.controls.head.yaw, 0) });
  await weapon.slide({ at: dial, angle: turnBetween(own.controls.weapon.yaw, Math.PI) });
  await until(now, ({ players }) => distance(players[0].at, place) < 0.1);
  const { head, weapon: aim } = (await now()).players[0].controls;
  expect(Math.cos(head.yaw - aim.yaw)).toBeLessThan(-0.99);

  await until(now, ({ players }) => players[0].kills === 1);
  await body.hop();
  await until(read, ({ events }) => events.includes('jump'));

  await until(now, ({ holds }) => holds.some(({ part }) => part === 'body'));

  await setMatchSpeed(page, 14);
  await page.getByRole('heading', { name: 'Player 1 wins' }).waitFor();
});
