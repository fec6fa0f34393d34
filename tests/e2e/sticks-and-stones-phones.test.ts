import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { MIN_TURN_MS } from '../../shared/games/sticks-and-stones/actions.ts';
import { heldStones } from '../../shared/games/sticks-and-stones/gestures.ts';
import { chooseGame, openPhones, PHONES } from '../support/phone.ts';
import { phoneCamera } from '../support/phone-camera.ts';
import { button, until } from '../support/play.ts';
import { sticksPlayer } from '../support/sticks-player.ts';
import { connect } from '../support/subscriber.ts';

/** While nobody has anything to do, the match runs this much faster. */
const HASTE = 8;
const shows = (page, camera) => page.locator(`[data-camera=${camera}]`).waitFor();

/** Opens a game for two phones, and a subscriber that sees what the table would. */
async function openGame(switches, optionsOf) {
  const phones = await openPhones({ switches });
  onTestFinished(phones.close);
  const staff = await connect(phones.host, { role: 'staff' });
  const now = () => sleep(1).then(() => staff.snapshot.state);
  const viewports = [PHONES.smallTurned, PHONES.small];
  const both = await Promise.all(
    viewports.map((viewport, seat) => phones.join(seat, { viewport, ...optionsOf(seat) })),
  );
  await chooseGame(both[0].page, 'Sticks and Stones', 'Battle');
  const players = await Promise.all(both.map(({ page }, seat) => sticksPlayer(page, seat, now)));
  return {
    both,
    pages: both.map(({ page }) => page),
    players,
    now,
    setSpeed: (factor) => staff.send({ type: 'speed', factor }),
  };
}

async function scan(page, now) {
  const before = JSON.stringify((await now()).board);
  await expect.poll(() => page.getByRole('progressbar').getAttribute('value')).toBe('100');
  await button(page, 'Done').tap();
  await until(now, ({ board }) => JSON.stringify(board) !== before);
  await shows(page, 'tracking');
}

/** Makes one move of whoever has the turn. Seat 1 throws only its first stone, so that the match is short. */
async function move({ pages, players, now, setSpeed }, state, hasThrown) {
  const { seat, stones } = state.turn;
  const player = players[seat];
  const isStillTurn = (later) => later.phase === 'turn' && later.turns === state.turns;
  const waitFor = (isDone) =>
    until(now, (later) => !isStillTurn(later) || isDone(later) || later.timeMs > state.timeMs + 10_000);
  await pages[seat].locator('[aria-current=true] + *, [aria-current=true]').first().waitFor();
  if (heldStones(state).length > 0) {
    await player.aim();
    await player.lift();
    await waitFor((later) => heldStones(later).length === 0);
    hasThrown.add(seat);
  } else if (stones === 3 && (seat === 0 || !hasThrown.has(seat))) {
    await player.scribble();
    await player.lift();
    await waitFor((later) => heldStones(later).length > 0);
  } else {
    await waitFor(({ phaseMs }) => phaseMs >= MIN_TURN_MS);
    await button(pages[seat], 'End turn').tap({ force: true });
    await waitFor(() => false);
    setSpeed(HASTE);
    await until(now, ({ phase, phaseMs, outcome }) => outcome || (phase === 'turn' && phaseMs >= MIN_TURN_MS));
    setSpeed(1);
  }
}

async function playUntil(game, isOver) {
  const hasThrown = new Set();
  for (let state = await game.now(); !isOver(state); state = await game.now())
    if (state.phase === 'turn') await move(game, state, hasThrown);
}

async function expectSameEnd({ both, now }) {
  const { outcome, figures } = await now();
  for (const [seat, { page, errors }] of both.entries()) {
    await expect(page.locator('[data-screen=result]').innerText()).resolves.toContain(
      seat === outcome.winner ? 'You win' : `Player ${outcome.winner + 1} wins`,
    );
    expect(errors).toEqual([]);
  }
  expect(figures.hits).toBeGreaterThan(1);
}

test.each([
  { over: 'WebSockets', refusesUpgrades: false },
  { over: 'plain requests', refusesUpgrades: true },
])('two phones scan one board and play to the end over $over, and one reconnects', async ({ refusesUpgrades }) => {
  const camera = phoneCamera({ framesPerS: 4 });
  const game = await openGame(camera.switches, (seat) => ({
    secureFor: 'camera',
    refusesUpgrades,
    wifi: seat === 0 ? {} : undefined,
  }));
  const { both, pages, now } = game;
  for (const page of pages) expect(page.url()).toMatch(/^https:\/\/table\.test:/);

  // Both sweep. The first scan ends the other's sweep, which then scans the same board again.
  await scan(pages[0], now);
  await shows(pages[1], 'tracking');
  await button(pages[1], 'Scan').tap();
  await scan(pages[1], now);
  await shows(pages[0], 'tracking');
  await button(pages[0], 'Fight!').tap();
  await playUntil(game, ({ round }) => round > 0);

  both[0].wifi.cut();
  await until(now, ({ setup }) => setup.guests[0].isAway);
  both[0].wifi.mend();
  await until(now, ({ setup }) => !setup.guests[0].isAway);
  await playUntil(game, ({ outcome }) => outcome);
  await expectSameEnd(game);
});
