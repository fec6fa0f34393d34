import { describe, expect, test } from 'vitest';
import { TICK_MS } from '../../../shared/game-kit/game.ts';
import { handleOf, noseOf } from '../../../shared/games/arena/grips.ts';
import { BLOCKS, BODY, FULL_HALL } from '../../../shared/games/arena/hall.ts';
import { areaOf, onMap } from '../../../shared/games/arena/layout.ts';
import { RUN_SPEED } from '../../../shared/games/arena/players.ts';
import { game } from '../../../shared/games/arena/rules.ts';
import { standable } from '../../../shared/games/arena/space.ts';
import { add, distance, turnBetween } from '../../../shared/geometry.ts';
import { below, between, chance, createRandom, pick } from '../../../shared/random.ts';
import { eventsOf, FINGER, MARKER, place, press, put, run, start, TABLE, TOKEN } from './table.ts';

const FOUR = Array(4).fill('person');
const near = (at) => at.map((value) => expect.closeTo(value));
const bodyOf = (state, seat) => handleOf(state, seat).at;
const yawsOf = ({ controls }) => [controls.head.yaw, controls.weapon.yaw];

const clearance = ([x, z]) =>
  Math.min(
    FULL_HALL.half[0] - Math.abs(x),
    FULL_HALL.half[1] - Math.abs(z),
    ...BLOCKS.map(({ at, half }) => Math.max(Math.abs(x - at[0]) - half[0], Math.abs(z - at[1]) - half[1])),
  );

test('whatever its token does, an avatar keeps to its speed, stays out of walls, and arrives', () => {
  const random = createRandom(2);
  const state = start();
  const [player] = state.players;
  const token = put(state, TOKEN, bodyOf(state, 0));
  const worst = { step: 0, clearance: Infinity };
  for (let round = 0; round < 400; round++) {
    const [middle, spread] = chance(random, 0.5) ? [[0, 0], 9] : [pick(random, BLOCKS).at, pick(random, [0, 1.6])];
    const goal = middle.map((axis) => axis + between(random, -spread, spread));
    const isPatient = chance(random, 0.5);
    token.move(onMap(state, goal));
    for (let ticks = isPatient ? 270 : below(random, 40); ticks > 0; ticks--) {
      const from = player.at;
      state.timeMs = 0;
      game.tick(state);
      worst.step = Math.max(worst.step, distance(from, player.at));
      worst.clearance = Math.min(worst.clearance, clearance(player.at));
    }
    if (isPatient) expect(onMap(state, player.at)).toEqual(near(bodyOf(state, 0)));
    if (isPatient && clearance(goal) > BODY.radius) expect(player.at).toEqual(near(standable(state.hall, goal)));
  }
  // It may be nudged off a corner that it grazed.
  expect(worst.step).toBeLessThan((RUN_SPEED * TICK_MS) / 1000 + 0.011);
  expect(worst.clearance).toBeGreaterThan(BODY.radius - 1e-9);
});

describe.each([
  ['token', TOKEN, TABLE],
  ['marker on an upright table', MARKER, { ...TABLE, sizeMm: [900, 1400] }],
])('a %s', (_, wood, table) => {
  test.each([0, 1, 2, 3])('moves and turns seat %i, and another aims', (seat) => {
    const state = start({ table, seats: FOUR });
    const [view, aim] = yawsOf(state.players[seat]);
    put(state, wood, bodyOf(state, seat), 1).move(onMap(state, [1.5, -1]), 1.5);
    put(state, wood, areaOf(state.setup, seat, 'dial').at, 2).move(areaOf(state.setup, seat, 'dial').at, -1);
    run(state, 4000);
    expect(state.players[seat].at).toEqual(near([1.5, -1]));
    expect(yawsOf(state.players[seat])).toEqual(near([view + 0.5, aim - 3]));
  });

  test('jumps when lifted, and is its seat’s again even beside a free rival', () => {
    const state = start({ table });
    put(state, wood, bodyOf(state, 0)).lift();
    expect(eventsOf(state, 'jump')).toMatchObject([{ seat: 0 }]);
    put(state, wood, bodyOf(state, 1));
    expect(state.holds).toMatchObject([{ seat: 0, part: 'body' }]);
  });

  test('does not jump when lost', () => {
    const state = start({ table });
    put(state, wood, bodyOf(state, 0)).lift('cancel');
    expect([eventsOf(state, 'jump'), state.holds]).toEqual([[], []]);
  });

  test('takes nothing far from a handle, until it is slid there', () => {
    const state = start({ table });
    const piece = put(state, wood, onMap(state, [6, 0]));
    expect(state.holds).toEqual([]);
    piece.move(bodyOf(state, 1));
    expect(state.holds).toMatchObject([{ seat: 1, part: 'body' }]);
  });
});

describe('fingers', () => {
  test.each([0, 1, 2, 3])('move, turn, aim, fire and jump for seat %i', (seat) => {
    const state = start({ seats: FOUR });
    const player = state.players[seat];
    const body = put(state, FINGER, bodyOf(state, seat));
    body.move(onMap(state, [1.5, -1]));
    body.lift();
    put(state, FINGER, add(areaOf(state.setup, seat, 'dial').at, [40, -40]));
    put(state, FINGER, noseOf(handleOf(state, seat))).move(add(bodyOf(state, seat), [0, 80]));
    expect(eventsOf(state, 'jump')).toEqual([]);
    put(state, FINGER, areaOf(state.setup, seat, 'jump').at).lift();
    run(state, 4000);
    expect(player.at).toEqual(near([1.5, -1]));
    expect(yawsOf(player)).toEqual(near([Math.PI / 2, -Math.PI / 4]));
    expect([eventsOf(state, 'shot')[0], ...eventsOf(state, 'jump')]).toMatchObject([{ seat }, { seat }]);
  });

  test('keep firing until the last one leaves', () => {
    const state = start();
    const [first, second] = ['dial', 'window'].map((pad) => put(state, FINGER, areaOf(state.setup, 0, pad).at));
    first.lift();
    run(state, 1000);
    second.lift();
    run(state, 1000);
    expect(eventsOf(state, 'shot')).toHaveLength(3);
  });

  test('aim and fire by pointing for somebody alone, even at the knob of a wooden body', () => {
    const state = start({ seats: ['person', 'novice'] });
    place(state, 0, [0, 3], 0, 2).aimedMs = 0;
    put(state, TOKEN, bodyOf(state, 0));
    put(state, FINGER, noseOf(handleOf(state, 0)));
    run(state, 1);
    expect(state.shots).toMatchObject([{ seat: 0, way: near([1, 0, 0]) }]);
  });

  test('reach a knob that lies over a window, once its player has aimed by hand', () => {
    const state = start();
    const player = place(state, 1, [0, 4.3], Math.PI / 2);
    put(state, FINGER, noseOf(handleOf(state, 1))).lift();
    player.aimedMs = 0;
    put(state, FINGER, noseOf(handleOf(state, 1)));
    expect(eventsOf(state, 'grab')).toHaveLength(1);
    expect(state.holds).toMatchObject([{ seat: 1, part: 'nose' }]);
  });

  test('take the nearest free handle where several overlap', () => {
    const state = start();
    place(state, 0, [2, 0]);
    place(state, 1, [2.4, 0]);
    put(state, FINGER, bodyOf(state, 1));
    put(state, FINGER, bodyOf(state, 1));
    expect(state.holds).toMatchObject([1, 0].map((seat) => ({ seat, part: 'body' })));
  });

  test('jump from the end of a pad that is next to a neighbour’s dial', () => {
    const state = start({ seats: FOUR });
    put(state, FINGER, add(areaOf(state.setup, 3, 'jump').at, [-20, 0]));
    expect(eventsOf(state, 'jump')).toMatchObject([{ seat: 3 }]);
  });
});

test('nobody can work a bot’s seat', () => {
  const state = start({ seats: ['person', 'expert'] });
  for (const thing of [FINGER, TOKEN]) {
    for (const pad of ['window', 'jump', 'dial']) put(state, thing, areaOf(state.setup, 1, pad).at);
    put(state, thing, bodyOf(state, 1));
  }
  expect([...state.holds, ...state.events].filter(({ seat, type }) => seat === 1 && type !== 'refused')).toEqual([]);
});

test('keys walk, turn, swing the weapon and bring it back', () => {
  const state = start();
  const player = place(state, 0, [0, 3]);
  const after = (...keys) => {
    for (const key of keys) press(state, 0, key);
    run(state, 500);
    return [...player.at, ...yawsOf(player).map((yaw) => (turnBetween(0, yaw) * 180) / Math.PI)];
  };
  expect(after('up')).toEqual(near([0.9, 3, 0, 0]));
  expect(after('down', 'right', 'right', 'left')).toEqual(near([0, 3, 10, 10]));
  expect(after('swingRight', 'swingRight', 'swingRight', 'swingLeft')).toEqual(near([0, 3, 10, 30]));
  expect(after('aimAhead')).toEqual(near([0, 3, 10, 10]));
});
