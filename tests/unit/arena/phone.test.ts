import { expect, test } from 'vitest';
import { createOwnShots } from '../../../renderer/games/arena/own-shots.ts';
import { createPilot } from '../../../renderer/games/arena/phone/pilot.ts';
import { createThumbs, jobAt, lift, move, press } from '../../../renderer/games/arena/phone/thumbs.ts';
import { attitudeOf, turnBetweenAttitudes } from '../../../renderer/games/arena/phone/tilt.ts';
import { relativeTo } from '../../../renderer/games/arena/poses.ts';
import { TICK_MS } from '../../../shared/game-kit/game.ts';
import { ACTION } from '../../../shared/games/arena/actions.ts';
import { game } from '../../../shared/games/arena/rules.ts';
import { worldOf } from '../../../shared/games/arena/world-state.ts';
import { place, start } from './table.ts';

const DEGREE = Math.PI / 180;

// Alpha grows to the left. A phone on its side has a gamma of -90° when it stands upright.
test.each([
  ['upright, to the right', [30, 80, 0], [20, 80, 0], 10, 0],
  ['upright, raised', [30, 70, 0], [30, 80, 0], 0, 10],
  ['flat, to the left across north', [355, 0, 0], [5, 0, 0], -10, 0],
  ['on its side, to the right', [90, 0, -60], [80, 0, -60], 10, 0],
  ['on its side, raised past upright', [90, 0, -85], [270, 180, 85], 0, 10],
  ['by a sensor that leaps', [0, 80, 0], [170, 80, 0], 0, 0],
])('a phone is turned %s', (_, from, to, yaw, pitch) => {
  const [before, after] = [from, to].map(([alpha, beta, gamma]) => attitudeOf({ alpha, beta, gamma }));
  expect(turnBetweenAttitudes(before, after)).toEqual({
    yaw: expect.closeTo(yaw * DEGREE),
    pitch: expect.closeTo(pitch * DEGREE),
  });
});

test('a sound is placed relative to the head that hears it', () => {
  const head = { at: [1, 1.6, 1], yaw: 0, pitch: 0, roll: 0 };
  expect(relativeTo(head, [-2, 1.6, 3])).toEqual([2, 0, 3].map((metres) => expect.closeTo(metres)));
});

/** A phone that looks along x at a rival 4 m away, and plays against the rules with no delay. */
function openPhone() {
  const state = start({ guests: { 0: { device: 'phone', isAway: false } } });
  place(state, 0, [-2, 4]);
  place(state, 1, [2, 4]);
  const thumbs = createThumbs();
  const [pilot, shots] = [createPilot(0, thumbs), createOwnShots(0)];
  const phone = { state, thumbs, fired: 0, run, touch };
  function run(ms) {
    for (const untilMs = state.timeMs + ms; state.timeMs < untilMs; game.tick(state)) {
      const world = worldOf(state, 0);
      const { own, action } = pilot.step(world, world.avatars[0], state.timeMs, TICK_MS, true);
      if (shots.pull(world, own.wand, own.trigger, state.timeMs) && ++phone.fired) pilot.fired(state.timeMs);
      game.applyAction(state, { seat: 0, action: ACTION.parse({ ...action, sentMs: 0, seenMs: [] }) });
    }
  }
  function touch(from, to, ms) {
    press(thumbs, 1, jobAt(thumbs, from, 600), from, state.timeMs);
    move(thumbs, 1, to);
    run(ms);
    lift(thumbs, 1, state.timeMs);
  }
  run(TICK_MS);
  thumbs.view.yaw = 0;
  return phone;
}

test('the left thumb walks where the view points, the right one looks, and neither fires', () => {
  const { state, touch, run } = openPhone();
  touch([100, 200], [100, 100], 500);
  expect(state.players[0].at).toEqual([expect.closeTo(-0.2, 0), expect.closeTo(4)]);
  touch([400, 200], [500, 200], 100);
  run(500);
  expect(state.players[0]).toMatchObject({ shots: 0, controls: { head: { yaw: expect.closeTo(0.75) } } });
});

test.each([
  [0.18, false, 75],
  [0.3, false, 100],
  [Math.PI, true, 75],
])('a tap with the view %f off a rival, aiming behind: %s, leaves %i health', (yaw, isBehind, health) => {
  const { state, thumbs, touch, run } = openPhone();
  Object.assign(thumbs, { view: { yaw, pitch: 0 }, behindUntilMs: isBehind ? Infinity : 0 });
  touch([400, 200], [403, 200], 80);
  run(1000);
  expect([state.players[0].shots, state.players[1].health]).toEqual([1, health]);
});

test.each([150, 300, 400, 520])('with a tap every %i ms, the phone shows as many shots as the host fires', (ms) => {
  const phone = openPhone();
  phone.thumbs.view.yaw = 1;
  for (let tap = 0; tap < 10; tap++) {
    phone.touch([400, 200], [400, 200], 50);
    phone.run(ms - 50);
  }
  phone.run(1000);
  expect(phone.fired).toBe(phone.state.players[0].shots);
  expect(phone.fired).toBeGreaterThan(3);
});
