import { expect, test } from 'vitest';
import { handleOf } from '../../../shared/games/arena/grips.ts';
import { areaOf, layoutOf, onMap } from '../../../shared/games/arena/layout.ts';
import { dummyOf, shootingPlace, starOf } from '../../../shared/games/arena/lesson.ts';
import { isSafe } from '../../../shared/games/arena/players.ts';
import { game } from '../../../shared/games/arena/rules.ts';
import { stepOf } from '../../../shared/games/arena/state.ts';
import { createMind, decide } from '../../../shared/games/arena/tactics.ts';
import { add, heading, rotate, sub } from '../../../shared/geometry.ts';
import { changeSeat, openSeats } from '../../../shared/match/seating.ts';
import { createRandom } from '../../../shared/random.ts';
import { FINGER, put, run, setupOf, start, TABLE, TOKEN } from './table.ts';

test.each([0, 1, 2, 3].flatMap((side) => [FINGER, TOKEN].map((thing) => ({ side, thing }))))(
  'from side $side, a $thing.kind passes the lesson by doing what it shows, and each step waits',
  ({ side, thing }) => {
    const setup = setupOf({ table: { ...TABLE, side }, seats: ['person', 'novice'], lesson: true });
    const state = game.start(setup);
    const [learner, dummy] = [state.players[0], dummyOf(state)];
    const stepAfter = (ms) => {
      run(state, ms);
      return stepOf(state);
    };
    const body = put(state, thing, handleOf(state, 0).at);
    expect(stepAfter(3000)).toBe('walk');
    body.move(onMap(state, starOf(setup)));
    expect(stepAfter(6000)).toBe('tag');
    body.move(onMap(state, shootingPlace(dummy.at, learner.at)));
    expect(stepAfter(9000)).toBe('aim');
    const onDial = (turn) =>
      add(areaOf(setup, 0, 'dial').at, rotate([40, 0], turn + heading(sub(dummy.at, learner.at))));
    const finger = put(state, FINGER, onDial(1));
    expect([stepAfter(3000), state.lesson.miss?.reason]).toEqual(['aim', 'wide']);
    finger.move(onDial(0));
    expect(stepAfter(4000)).toBe('jump');
    expect(state.outcome).toBeNull();
    put(state, FINGER, areaOf(setup, 0, 'jump').at);
    run(state, 1500);
    expect(state.outcome).toEqual({ winner: null });
  },
);

test('somebody joins at either free edge, safe for a moment, and nothing moves for the others', () => {
  for (const index of [1, 2]) {
    const state = start({ seats: ['person', 'novice'] });
    const before = layoutOf(state.setup);
    const offers = openSeats(game, state);
    expect(offers.map(({ seat }) => seat)).toEqual([1, 2, 2]);
    changeSeat(game, state, { ...offers[index], who: 'person' });
    const { map, stations } = layoutOf(state.setup);
    expect([map, ...stations.slice(0, 3)]).toEqual([
      before.map,
      ...[0, 1, index + 1].map((one) => before.stations[one]),
    ]);
    expect(isSafe(state, state.players[2])).toBe(true);
    put(state, TOKEN, handleOf(state, 2).at);
    expect(state.holds).toMatchObject([{ seat: 2, part: 'body' }]);
  }
});

test('whoever takes over from a bot has left after half a minute without an input', () => {
  const state = start({ seats: ['person', 'novice'] });
  state.timeMs = 60_000;
  changeSeat(game, state, { seat: 1, who: 'person' });
  run(state, 20_000);
  put(state, FINGER, handleOf(state, 1).at).lift();
  run(state, 29_000);
  expect(game.hasLeft(state, 1)).toBe(false);
  run(state, 2000);
  expect(game.hasLeft(state, 1)).toBe(true);
});

test('the novice tries harder only when it is well behind, and never as hard as the regular bot', () => {
  function nerveOf(skill, behind) {
    const state = start({ seats: ['person', skill] });
    const mind = createMind(1, skill, createRandom(1));
    state.players[0].kills = behind;
    decide(state, mind);
    return mind.traits.nerve;
  }
  expect(nerveOf('novice', 2)).toBe(nerveOf('novice', 0));
  expect(nerveOf('novice', 4)).toBeGreaterThan(nerveOf('novice', 2));
  expect(nerveOf('novice', 40)).toBeLessThan(nerveOf('regular', 0));
});
