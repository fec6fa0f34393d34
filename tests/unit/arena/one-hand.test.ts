import { expect, test } from 'vitest';
import { handleOf } from '../../../shared/games/arena/grips.ts';
import { areaOf, onMap, stationOf } from '../../../shared/games/arena/layout.ts';
import { placed } from '../../../shared/games/arena/station.ts';
import { add, turnBetween } from '../../../shared/geometry.ts';
import { eventsOf, FINGER, place, press, put, run, start, TOKEN } from './table.ts';

/** The first seat looks away from a rival who stands this far to its right. */
function facing(metres, changes) {
  const state = start({ seats: ['person', 'novice'], ...changes });
  place(state, 0, [-4, 4], Math.PI);
  place(state, 1, [metres - 4, 4]);
  return state;
}

test.each([FINGER, TOKEN])('a $kind on the ring is enough to tag a rival', (thing) => {
  const state = facing(4);
  put(state, thing, handleOf(state, 0).at);
  run(state, 4000);
  expect(state.players[0]).toMatchObject({ kills: 1 });
});

test('keys that only walk or turn are enough too, until one of them swings the weapon', () => {
  const [turning, swinging] = [facing(4), facing(4)];
  press(swinging, 0, 'swingLeft');
  for (const state of [turning, swinging]) {
    for (const key of ['left', 'right']) press(state, 0, key);
    run(state, 2000);
    expect(state.players[0].controls.head.yaw).toBeCloseTo(Math.PI);
  }
  expect([turning, swinging].map(({ players }) => players[0].hits > 0)).toEqual([true, false]);
});

test('the weapon keeps still for somebody who has gone, and for a rival who is far away or hidden', () => {
  const [untouched, far, hidden, left] = [facing(4), facing(8), facing(4), facing(4)];
  place(hidden, 1, [-3, 1]);
  for (const state of [far, hidden]) put(state, FINGER, handleOf(state, 0).at);
  put(left, FINGER, handleOf(left, 0).at).lift();
  left.timeMs += 3000;
  for (const state of [untouched, far, hidden, left]) run(state, 3000);
  expect([untouched, far, hidden, left].map(({ figures }) => figures.shots)).toEqual([0, 0, 0, 0]);
});

test('a finger on the dial takes over the aim and fires faster, until it has gone', () => {
  const [auto, byHand] = [facing(4), facing(4)];
  for (const state of [auto, byHand]) put(state, FINGER, handleOf(state, 0).at);
  const dial = put(byHand, FINGER, add(areaOf(byHand.setup, 0, 'dial').at, [0, 40]));
  for (const state of [auto, byHand]) run(state, 2000);
  expect([auto, byHand].map(({ figures }) => figures.shots)).toEqual([3, 5]);
  expect(byHand.players[0].controls.weapon.yaw).toBeCloseTo(Math.PI / 2);
  dial.lift();
  run(byHand, 1500);
  expect(turnBetween(0, byHand.players[0].controls.weapon.yaw)).toBeCloseTo(0);
});

test('a token on the dial fires once it is turned to a rival, at any distance', () => {
  const state = facing(9);
  const { at } = areaOf(state.setup, 0, 'dial');
  const token = put(state, TOKEN, at);
  run(state, 500);
  expect(state.figures.shots).toBe(0);
  token.move(at, Math.PI);
  run(state, 1500);
  expect(state.players[1].health).toBeLessThan(100);
});

test('somebody alone walks to a tap anywhere on the map', () => {
  const state = facing(9);
  put(state, FINGER, onMap(state, [-5, -3])).lift();
  run(state, 3000);
  expect(state.players[0].at).toEqual([expect.closeTo(-5), expect.closeTo(-3)]);
});

test('in reach mode a finger on the stick walks until it lifts, and the weapon fires by itself', () => {
  const state = facing(9, { reach: true });
  const station = stationOf(state.setup, 0);
  const finger = put(state, FINGER, add(placed(station, station.parts.stick).at, [30, 0]));
  run(state, 1000);
  finger.lift();
  run(state, 2000);
  expect(state.players[0].at).toEqual([expect.closeTo(0.5, 0), expect.closeTo(4)]);
  expect(eventsOf(state, 'hit').length).toBeGreaterThan(0);
});

test('an input that does nothing says why, unless the tracking takes it back', () => {
  const state = start({ seats: ['person', 'person', 'novice'] });
  const tap = (seat, part) => put(state, FINGER, areaOf(state.setup, seat, part).at).lift();
  put(state, FINGER, onMap(state, [6, 0])).lift();
  tap(2, 'window');
  tap(0, 'jump');
  tap(0, 'jump');
  put(state, TOKEN, areaOf(state.setup, 0, 'dial').at);
  tap(0, 'dial');
  state.players[1].spawnMs = Infinity;
  tap(1, 'window');
  put(state, FINGER, onMap(state, [6, 0])).lift('cancel');
  run(state, 300);
  expect(eventsOf(state, 'refused').map(({ reason }) => reason)).toEqual([
    'findRing',
    'join',
    'landFirst',
    'taken',
    'out',
  ]);
});
