import { expect, test } from 'vitest';
import { TICK_MS, withOwner } from '../../../shared/game-kit/game.ts';
import { placeOf } from '../../../shared/games/arena/items.ts';
import { areaOf, onMap } from '../../../shared/games/arena/layout.ts';
import { scoresOf } from '../../../shared/games/arena/match.ts';
import { isSafe, OPENING_MS, OUT_MS, SAFE_MS } from '../../../shared/games/arena/players.ts';
import { game } from '../../../shared/games/arena/rules.ts';
import { distance } from '../../../shared/geometry.ts';
import { selfplay } from '../../../shared/match/selfplay.ts';
import { eventsOf, place, press, put, run, setupOf, start, TOKEN } from './table.ts';

const TEAMS = { mode: 'arena-teams', seats: Array(4).fill('person') };

/** The first seat shoots the second from two metres. */
function shoot(state) {
  place(state, 0, [-1, 4]);
  place(state, 1, [1, 4]);
  press(state, 0, 'fire');
  run(state, 500);
}

test.each([
  ['health', { health: 30 }, { health: 80 }],
  ['health', { health: 75 }, { health: 100 }],
  ['armour', {}, { armour: 50 }],
  ['weapon', {}, { isRapid: true, ammo: 30 }],
  ['ammo', {}, { ammo: 30 }],
])('%s must be walked to, and is back after 12 s', (item, before, after) => {
  const state = start();
  const player = Object.assign(state.players[0], before);
  const wanting = { ...player };
  put(state, TOKEN, onMap(state, player.at)).move(onMap(state, placeOf(state.hall, item)));
  run(state, 500);
  expect(eventsOf(state, 'item')).toEqual([]);
  while (eventsOf(state, 'item').length === 0 && !state.outcome) run(state, 1);
  expect(player).toMatchObject(after);
  for (const field of Object.keys(after)) player[field] = wanting[field];
  run(state, 11_900);
  expect(eventsOf(state, 'item')).toHaveLength(1);
  run(state, 200);
  expect(eventsOf(state, 'item')).toMatchObject([{ item }, { item }]);
});

test('an item that is not needed stays', () => {
  const state = start();
  place(state, 0, placeOf(state.hall, 'health'));
  run(state, 100);
  expect(eventsOf(state, 'item')).toEqual([]);
});

test('armour is used up before health', () => {
  const state = start();
  state.players[1].armour = 30;
  shoot(state);
  expect(state.players[1]).toMatchObject({ armour: 5, health: 100 });
  shoot(state);
  expect(state.players[1]).toMatchObject({ armour: 0, health: 80 });
});

test('the fourth hit puts a player out, and they come back far away, whole and safe for a while', () => {
  const state = start();
  const [shooter, target] = state.players;
  for (let shots = 0; shots < 4; shots++) shoot(state);
  expect([shooter.kills, target.deaths, state.feed]).toMatchObject([1, 1, [{ by: 0, seat: 1 }]]);
  shoot(state);
  press(state, 1, 'fire');
  press(state, 1, 'jump');
  while (target.health === 0 && !state.outcome) run(state, 1);
  expect(state.timeMs - state.feed[0].timeMs - OUT_MS).toBeLessThan(2 * TICK_MS);
  expect([shooter.kills, target.ammo, eventsOf(state, 'jump')]).toEqual([1, 15, []]);
  expect(distance(shooter.at, target.at)).toBeGreaterThan(8);
  shoot(state);
  expect(target.health).toBe(100);
  run(state, SAFE_MS);
  shoot(state);
  expect(target.health).toBe(75);
});

test.each([false, true])('on coming back, the weapon points where the player looks unless it is held: %s', (isHeld) => {
  const state = start();
  const target = Object.assign(state.players[1], { health: 1 });
  shoot(state);
  if (isHeld) put(state, TOKEN, areaOf(state.setup, 1, 'dial').at);
  run(state, OUT_MS);
  expect(target.controls.head.yaw).not.toBe(0);
  expect(target.controls.weapon.yaw).toBe(isHeld ? 0 : target.controls.head.yaw);
});

test('shots pass through a team-mate, and a team’s kills count together', () => {
  const state = start(TEAMS);
  place(state, 2, [0, 4]);
  shoot(state);
  expect(state.players.map(({ health }) => health)).toEqual([100, 75, 100, 100]);
  for (const [seat, kills] of [3, 2, 0, 2].entries()) state.players[seat].kills = kills;
  expect(scoresOf(state)).toEqual([3, 4, 3, 4]);
});

test.each([
  ['arena', [1, 2], 1],
  ['arena', [0, 0], null],
  ['arena', [2, 1, 2], null],
  ['arena', [1, 1, 2], 2],
  ['arena-teams', [3, 2, 0, 2], 1],
  ['arena-teams', [3, 2, 1, 2], null],
])('%s with kills of %j ends after three minutes, with winner %s', (mode, kills, winner) => {
  const state = start({ mode, seats: kills.map(() => 'person') });
  for (const [seat, player] of state.players.entries()) player.kills = kills[seat];
  state.timeMs = 179_000;
  run(state, 950);
  expect(state.outcome).toBeNull();
  run(state, 100);
  expect(state.outcome).toEqual({ winner });
});

test('a game goes on from a JSON copy', () => {
  const setup = setupOf({ ...TEAMS, seats: ['expert', 'regular', 'novice', 'expert'] });
  const bots = setup.seats.map((skill, seat) => game.createBot(setup, seat, skill));
  const state = game.start(setup);
  let copy = game.start(setup);
  for (let ticks = 0; ticks < 1800; ticks++) {
    if (ticks % 50 === 0) copy = JSON.parse(JSON.stringify(copy));
    for (const [seat, bot] of bots.entries()) {
      for (const input of bot.act(state).map((one) => withOwner(one, { source: 'bot', seat }))) {
        for (const one of [state, copy]) game.apply(one, input);
      }
    }
    for (const one of [state, copy]) game.tick(one);
  }
  expect(state.figures.kills).toBeGreaterThan(2);
  expect(JSON.stringify(copy)).toBe(JSON.stringify(state));
});

test.each([
  [['expert', 'novice'], 0],
  [['novice', 'expert'], 1],
])('between %j the expert wins', (seats, winner) => {
  expect(selfplay(game, setupOf({ seats })).outcome).toEqual({ winner });
});

test('nobody is hurt while the match opens', () => {
  const state = start();
  expect(isSafe({ ...state, timeMs: OPENING_MS - 1 }, state.players[0])).toBe(true);
  expect(isSafe(state, state.players[0])).toBe(false);
});
