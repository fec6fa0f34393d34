import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { MIN_TURN_MS } from '../../shared/games/sticks-and-stones/actions.ts';
import { heldStones } from '../../shared/games/sticks-and-stones/gestures.ts';
import { TURN } from '../../shared/games/sticks-and-stones/match.ts';
import { chooseGame, openPhones, PHONES } from '../support/phone.ts';
import { phoneCamera } from '../support/phone-camera.ts';
import { button, until } from '../support/play.ts';
import { sticksPlayer } from '../support/sticks-player.ts';
import { connect } from '../support/subscriber.ts';

/** While nobody has anything to do, the match runs this much faster. */
const HASTE = { waiting: 8, idle: 60 };
/** In each round the players take this many turns. If both still stand, they leave the rest to the clock and the hail. */
const TURNS_PLAYED = 3;
/** On this seed's board nothing stands between the two starts, so the first throws hit. */
const OPEN_BOARD = 15;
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

/** Seat 0 throws all that it can. Seat 1 throws one stone, so that the match is short. */
async function move({ pages, players, now }, state) {
  const { seat, stones } = state.turn;
  const player = players[seat];
  const answered = () =>
    until(now, (later) => later.serials[seat] !== state.serials[seat] || later.turns !== state.turns);
  await pages[seat].getByText('Your turn!').waitFor();
  if (heldStones(state).length > 0) await player.aim().then(player.lift);
  else if (seat === 0 || (state.round === 0 && state.turns === 1 && stones === TURN.stones))
    await player.scribble().then(player.lift);
  else await button(pages[seat], 'End turn').tap();
  await answered();
}

const isReady = ({ phase, phaseMs, stones, avatars }) =>
  phase === 'turn' &&
  phaseMs >= MIN_TURN_MS &&
  !stones.some(({ seat, movingMs }) => seat !== null && movingMs !== null) &&
  avatars.every(({ velocity }) => velocity[1] === 0);

async function playUntil(game, isOver) {
  for (let state = await game.now(); !isOver(state); state = await game.now()) {
    const { round, turns } = state;
    const isPlayed = turns < TURNS_PLAYED;
    if (isPlayed && isReady(state)) {
      await move(game, state);
      continue;
    }
    game.setSpeed(isPlayed ? HASTE.waiting : HASTE.idle);
    await until(game.now, (now) => isOver(now) || now.round > round || (isPlayed && isReady(now)));
    game.setSpeed(1);
  }
}

async function expectSameEnd({ both, now }) {
  const { outcome, figures } = await now();
  for (const [seat, { page, errors }] of both.entries()) {
    await page
      .getByRole('heading', { name: seat === outcome.winner ? 'You win!' : `Player ${outcome.winner + 1} wins` })
      .waitFor();
    expect(errors).toEqual([]);
  }
  expect(figures.hits).toBeGreaterThan(0);
}

test.each([
  { over: 'WebSockets', refusesUpgrades: false, scanner: 0 },
  { over: 'plain requests', refusesUpgrades: true, scanner: 1 },
])(
  'two phones scan one board and play to the end over $over, and one reconnects',
  async ({ refusesUpgrades, scanner }) => {
    const camera = phoneCamera({ seed: OPEN_BOARD, framesPerS: 4 });
    const game = await openGame(camera.switches, (seat) => ({
      secureFor: 'camera',
      refusesUpgrades,
      wifi: seat === 0 ? {} : undefined,
    }));
    const { both, pages, now } = game;
    for (const page of pages) expect(page.url()).toMatch(/^https:\/\/table\.test:/);

    for (const page of pages) await page.locator('progress[value="100"]').waitFor();
    await button(pages[scanner], 'Done').tap();
    for (const page of pages) await shows(page, 'tracking');
    const { board, land } = await now();
    expect(board.layout.markers).toHaveLength(camera.board.poses.size);
    expect(land.length).toBeGreaterThan(3);

    // One player rests their arms, and the other plays over the moving picture.
    await button(pages[0], 'Freeze').tap();
    await shows(pages[0], 'frozen');
    await button(pages[0], 'Fight!').tap();
    await playUntil(game, ({ round, turns }) => round > 0 || turns > 1);

    both[0].wifi.cut();
    await until(now, ({ setup }) => setup.guests[0].isAway);
    both[0].wifi.mend();
    await until(now, ({ setup }) => !setup.guests[0].isAway);
    const thrownBefore = (await now()).figures.throws;
    await playUntil(game, ({ outcome }) => outcome);
    expect((await now()).figures.throws).toBeGreaterThan(thrownBefore);
    await expectSameEnd(game);
  },
);
