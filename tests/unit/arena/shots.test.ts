import { expect, test } from 'vitest';
import { BLOCKS, BODY, CEILING, FULL_HALL } from '../../../shared/games/arena/hall.ts';
import { eyeOf, feetOf, JUMP, muzzleOf, statureOf } from '../../../shared/games/arena/players.ts';
import { fire, moveShots, pointerOf, SHOT_SPEED } from '../../../shared/games/arena/shots.ts';
import { standable } from '../../../shared/games/arena/space.ts';
import { between, chance, createRandom, pick } from '../../../shared/random.ts';
import { eventsOf, place, press, run, start } from './table.ts';

const gap = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));

/** What fills a point, found without rays: 'wall', the second player's seat, or nothing. A margin swells all of them. */
function solidAt(state, [x, y, z], margin) {
  const rival = state.players[1];
  const [u, floor, w] = feetOf(rival);
  if (Math.hypot(x - u, z - w) < BODY.radius + margin && y > floor - margin && y < floor + statureOf(rival) + margin)
    return 1;
  const isIn = ({ at, half, height }, swell) =>
    Math.abs(x - at[0]) < half[0] + swell && Math.abs(z - at[1]) < half[1] + swell && y > -swell && y < height + swell;
  const isWall =
    !isIn({ at: [0, 0], half: FULL_HALL.half, height: CEILING }, -margin) || BLOCKS.some((one) => isIn(one, margin));
  return isWall ? 'wall' : null;
}

/** The weapon's barrel, after it is rolled about itself, raised and then swung round. */
function barrelOf({ yaw, pitch, roll }) {
  const turn = (v, a, b, angle) =>
    v.with(a, v[a] * Math.cos(angle) - v[b] * Math.sin(angle)).with(b, v[a] * Math.sin(angle) + v[b] * Math.cos(angle));
  return turn(turn(turn([1, 0, 0], 1, 2, roll), 0, 1, pitch), 0, 2, yaw);
}

test('the shot lands on the pointer, which is the first solid point ahead of the barrel, for any pose', () => {
  const random = createRandom(1);
  const within = (most) => between(random, -most, most);
  const angle = () => (chance(random, 0.15) ? (pick(random, [-1, 0, 1, 2]) * Math.PI) / 2 : within(Math.PI));
  let hits = 0;
  for (let round = 0; round < 2000; round++) {
    const state = start();
    for (const seat of [0, 1]) {
      const player = place(state, seat, standable(state.hall, [within(FULL_HALL.half[0]), within(FULL_HALL.half[1])]));
      const head = [player.at[0] + within(2), between(random, 0.3, 2.4), player.at[1] + within(2)];
      player.controls.head = { at: head, yaw: angle(), pitch: angle(), roll: angle() };
      player.controls.weapon = {
        at: head.map((axis) => axis + within(1)),
        yaw: angle(),
        pitch: angle(),
        roll: angle(),
      };
      if (chance(random, 0.3)) player.jumpMs = between(random, 0, JUMP.ms);
    }
    const [me, rival] = state.players;
    const from = muzzleOf(state.hall, me).at;
    // Few poses would hit by luck.
    if (round % 2) {
      const [x, y, z] = eyeOf(rival).at.map((axis, index) => axis + within(0.5) - from[index]);
      Object.assign(me.controls.weapon, { yaw: Math.atan2(z, x), pitch: Math.atan2(y, Math.hypot(x, z)) });
    }
    const pointer = pointerOf(state, 0, me);
    const reach = gap(from, pointer.at);
    const ahead = (metres) => barrelOf(me.controls.weapon).map((way, axis) => from[axis] + way * metres);
    expect(gap(ahead(reach), pointer.at)).toBeLessThan(1e-6);
    expect(solidAt(state, pointer.at, 1e-6)).toBe(pointer.seat ?? 'wall');
    const before = Array.from({ length: Math.floor(reach / 0.05) }, (_, index) => ahead(index * 0.05));
    expect(before.filter((point) => solidAt(state, point, -1e-6))).toEqual([]);

    me.wantsShot = true;
    fire(state, me, 0);
    for (let ticks = 0; ticks < 200; ticks++) moveShots(state);
    expect(state.events.map(({ type }) => type)).toEqual(['shot', pointer.seat === null ? 'miss' : 'hit']);
    expect(gap(state.events[1].at, pointer.at)).toBeLessThan(1e-6);
    if (pointer.seat !== null) hits++;
  }
  expect(hits).toBeGreaterThan(200);
});

test('a player hits someone behind them, and not the one they look at', () => {
  const state = start({ seats: ['person', 'person', 'person'] });
  place(state, 0, [0, 4], 0, Math.PI);
  place(state, 1, [3, 4]);
  place(state, 2, [-3, 4]);
  press(state, 0, 'fire');
  run(state, 1000);
  expect(state.players.map(({ health }) => health)).toEqual([100, 100, 75]);
});

test.each([
  [1050, 75],
  [900, 75],
  [700, 100],
  [500, 100],
  [250, 100],
  [100, 75],
])('a jump %i ms before the shot arrives leaves %i health', (earlyMs, health) => {
  const state = start();
  place(state, 0, [-5, 4]);
  place(state, 1, [5, 4]);
  press(state, 0, 'fire');
  run(state, (1000 * (10 - BODY.radius)) / SHOT_SPEED - earlyMs);
  press(state, 1, 'jump');
  run(state, 2000);
  expect(state.players[1].health).toBe(health);
});

test('nobody can stay in the air', () => {
  const state = start();
  let groundedTicks = 0;
  for (let ticks = 0; ticks < 600; ticks++) {
    press(state, 0, 'jump');
    run(state, 1);
    if (feetOf(state.players[0])[1] === 0) groundedTicks++;
  }
  expect(groundedTicks).toBeGreaterThan(120);
});

test('a weapon cannot be reached through a block', () => {
  const state = start();
  place(state, 0, [2.8, 1.5]).controls.weapon.at = [4.2, 1, 1.5];
  place(state, 1, [5.5, 1.5]);
  expect(pointerOf(state, 0, state.players[0])).toMatchObject({
    at: [expect.closeTo(3.25), expect.any(Number), 1.5],
    seat: null,
  });
});

test.each([
  ['plain', {}, 3],
  ['rapid', { isRapid: true, ammo: 30 }, 5],
  ['empty', { ammo: 0 }, 2],
])('a held trigger fires the %s weapon at its own rate', (_, weapon, shots) => {
  const state = start();
  Object.assign(state.players[0], weapon).controls.trigger = true;
  run(state, weapon.ammo === 0 ? 2900 : 990);
  expect(eventsOf(state, weapon.ammo === 0 ? 'empty' : 'shot')).toHaveLength(shots);
});
