import { expect, test } from 'vitest';
import { TICK_MS } from '../../../shared/game-kit/game.ts';
import { ACTION } from '../../../shared/games/arena/actions.ts';
import { handleOf } from '../../../shared/games/arena/grips.ts';
import { FULL_HALL } from '../../../shared/games/arena/hall.ts';
import { placeOf } from '../../../shared/games/arena/items.ts';
import { MAX_LAG_MS } from '../../../shared/games/arena/lag.ts';
import { areaOf, onMap } from '../../../shared/games/arena/layout.ts';
import { OPENING_MS, OUT_MS, SAFE_MS } from '../../../shared/games/arena/players.ts';
import { game } from '../../../shared/games/arena/rules.ts';
import { shotSpeedIn } from '../../../shared/games/arena/shots.ts';
import { worldOf } from '../../../shared/games/arena/world-state.ts';
import { clamp } from '../../../shared/geometry.ts';
import { feed, startSession, step } from '../../../shared/match/session.ts';
import { eventsOf, FINGER, put, run, setupOf, start, TOKEN } from './table.ts';

const pose = (at, yaw = 0) => ({ at, yaw, pitch: 0, roll: 0 });
const COMMON = { trigger: false, jump: false, sentMs: 0, seenMs: [] };

const headsetAt = ([x, z], { height = 1.7, yaw = 0, ...more } = {}) => ({
  type: 'headset',
  head: pose([x, height, z]),
  wand: pose([x, height - 0.4, z], yaw),
  area: [2, 1],
  inRoom: null,
  away: false,
  ...COMMON,
  ...more,
});

function phoneAt(at, { yaw = 0, ...more } = {}) {
  const bearing = { yaw, pitch: 0 };
  return { type: 'phone', at, placings: 0, view: bearing, aim: bearing, ...COMMON, ...more };
}

const act = (state, seat, action) => game.applyAction(state, { phase: 'action', seat, action: ACTION.parse(action) });

/** In every tick, each seat sends what its function gives for the time since the call. */
function play(state, ms, ...devices) {
  for (let sinceMs = 0; sinceMs < ms; sinceMs += TICK_MS) {
    for (const [seat, device] of devices.entries()) if (device) act(state, seat, device(sinceMs));
    game.tick(state);
  }
}

const left = (more) => () => headsetAt([-1.5, 0], more);
const right = (more) => () => headsetAt([1.5, 0], more);
const oneShot = (sinceMs) => headsetAt([-1.5, 0], { trigger: sinceMs === 0 });

/** Two headsets stand 3 m apart in the paper's room, and neither is safe any more. */
function duel() {
  const state = start();
  play(state, SAFE_MS + 100, left(), right());
  return state;
}

test('the hall is fitted to the smallest play area, whose heads stay exactly where they are', () => {
  const state = start({ seats: ['person', 'person', 'person'] });
  play(state, 100, () => headsetAt([1, 0.5], { area: [9, 1.5] }));
  expect(state.hall.half).toEqual([FULL_HALL.half[0], 1.5]);
  play(state, 100, () => headsetAt([1, 0.5], { area: [9, 1.5] }), right({ area: [2, 2] }));
  expect(state.hall.half).toEqual([2, 1.5]);
  const { avatars } = worldOf(state);
  expect(avatars[0]).toMatchObject({ eye: { at: [1, 1.7, 0.5] }, muzzle: { at: [1, 1.3, 0.5] }, placings: 0 });
  expect(Math.abs(avatars[2].eye.at[0])).toBeLessThan(2);
  run(state, 5000);
  expect(state.hall.half).toEqual([2, 1.5]);
});

test('a player who moves by stick leaves the hall as it is, and only they jump by a button', () => {
  const [seated, walking] = [start(), start()];
  play(seated, 100, left({ area: null, jump: true }));
  play(walking, 100, left({ jump: true }));
  expect(seated.hall).toEqual(FULL_HALL);
  expect([seated, walking].map((state) => eventsOf(state, 'jump').length)).toEqual([1, 0]);
});

test('a tagged headset is followed while it is out, and comes back where it stands', () => {
  const state = duel();
  const { placings } = state.players[1];
  while (state.players[1].deaths === 0) play(state, TICK_MS, left({ trigger: true }), right());
  play(state, 1000, left(), (ms) => headsetAt([1.5 - ms / 1000, 0.5]));
  expect(worldOf(state).avatars[1]).toMatchObject({ status: 'out', eye: { at: [expect.closeTo(0.5, 1), 1.7, 0.5] } });
  play(state, OUT_MS, left(), () => headsetAt([0.5, 0.5]));
  expect(state.players[1]).toMatchObject({ health: 100, at: [0.5, 0.5], placings });
});

test.each([
  ['stands', 75, right()],
  ['jumps', 100, (ms) => headsetAt([1.5, 0], { height: 1.7 + Math.max(0, 0.25 - ((ms - 600) / 450) ** 2) })],
  ['ducks', 100, right({ height: 0.9 })],
  ['has taken the headset off', 100, right({ away: true })],
  ['has fallen silent', 100, null],
])('a player who %s is left with %i health', (_, health, device) => {
  const state = duel();
  play(state, 1500, oneShot, device);
  expect(state.players[1].health).toBe(health);
});

test('an item is fetched on foot, but not by a headset that lies beside it', () => {
  const state = duel();
  const at = placeOf(state.hall, 'armour');
  play(state, 100, left(), () => headsetAt(at, { away: true, trigger: true }));
  expect(state.players[1]).toMatchObject({ armour: 0, shots: 0 });
  play(state, 100, left(), () => headsetAt(at));
  expect(state.players[1].armour).toBe(50);
});

test('whoever comes back to their headset is safe until they fire', () => {
  const state = duel();
  play(state, 100, left(), right({ away: true }));
  play(state, 500, left(), right());
  expect(worldOf(state).avatars[1].status).toBe('safe');
  play(state, 100, left(), right({ trigger: true }));
  expect(worldOf(state).avatars[1].status).toBe('in');
});

test('a pose that is too fast is dropped, poses in a bunch are not, and one out of range is no action', () => {
  const state = duel();
  act(state, 0, headsetAt([1.5, 0.5]));
  expect(state.players[0].at).toEqual([-1.5, 0]);
  for (let pose = 1; pose <= 18; pose++) act(state, 0, headsetAt([-1.5 + pose / 30, 0]));
  expect(state.players[0].at[0]).toBeCloseTo(-0.9);
  // A head that really is somewhere else, as after aligning, is taken up again.
  play(state, 400, () => headsetAt([1.9, 0.9]));
  expect(state.players[0].at).toEqual([1.9, 0.9]);
  for (const wrong of [headsetAt([99, 0]), headsetAt([0, Number.NaN]), headsetAt([0, 0], { area: [1, 0.5] })])
    expect(ACTION.safeParse(wrong).success).toBe(false);
});

test.each([
  [300, 300, 75],
  [300, 0, 100],
  [0, 300, 100],
  [MAX_LAG_MS + 300, MAX_LAG_MS + 300, 100],
])(
  'a shot from %i ms behind, at a runner who crossed its line %i ms before, leaves %i health',
  (lagMs, agoMs, health) => {
    const state = start();
    const crossingMs = 3000 + (1000 * 3) / shotSpeedIn(state.hall) - agoMs;
    const runner = (ms) => headsetAt([3, clamp(3.9 + (3 * (ms - crossingMs)) / 1000, 2.7, 4.7)], { area: null });
    const shooter = (ms) => phoneAt([0, 3.9], { trigger: ms >= 3000 && ms < 3050, seenMs: [0, state.timeMs - lagMs] });
    play(state, 4000, shooter, runner);
    expect(state.players[1].health).toBe(health);
  },
);

test('the clock, the bots and their fire wait until a guest is there', () => {
  const guests = { 0: { device: 'headset', isAway: false } };
  const session = startSession(game, setupOf({ seats: ['person', 'expert', 'expert'], guests }));
  for (let tick = 0; tick < 600; tick++) step(session);
  expect([worldOf(session.state).secondsLeft, session.state.figures.shots]).toEqual([180, 0]);
  for (let ms = 0; ms < OPENING_MS + 8000; ms += TICK_MS) {
    feed(session, { phase: 'action', seat: 0, action: headsetAt([0, 0]) });
    step(session);
  }
  expect(worldOf(session.state).secondsLeft).toBeLessThan(170);
  // The bots play on in the fitted hall, by their markers on its map.
  for (const { at, hits } of session.state.players.slice(1)) {
    expect(hits).toBeGreaterThan(0);
    expect(Math.max(Math.abs(at[0]) / 2, Math.abs(at[1]))).toBeLessThan(1);
  }
});

const withPhone = () => start({ seats: ['person', 'novice'], guests: { 0: { device: 'phone', isAway: false } } });

test('a phone cannot outrun anybody, and its place from before a respawn is ignored', () => {
  const state = withPhone();
  play(state, 500, () => phoneAt([6, 3.9]));
  expect(state.players[0].at).toEqual([expect.closeTo(2, 0), 3.9]);
  state.players[0].health = 0;
  game.tick(state);
  const { at } = state.players[0];
  play(state, 500, () => phoneAt([0, 2]));
  expect(state.players[0].at).toEqual(at);
});

test("a token is a phone's body while the phone looks and aims, and an onlooker's finger does nothing", () => {
  const state = withPhone();
  const phone = () => phoneAt([0, 3.9], { yaw: 1 });
  for (const at of [
    onMap(state, [3, 3]),
    handleOf(state, 0).at,
    ...['window', 'jump'].map((part) => areaOf(state.setup, 0, part).at),
  ])
    put(state, FINGER, at).lift();
  play(state, 500, phone);
  expect(state.events).toEqual([]);
  put(state, TOKEN, handleOf(state, 0).at).move(onMap(state, [1.5, -3.9]), 2);
  play(state, 3000, phone);
  expect(worldOf(state).avatars[0]).toMatchObject({ isCarried: true, eye: { at: [1.5, 1.6, -3.9], yaw: 1 }, shots: 0 });
});

test('a tap that the network has brought too early still fires', () => {
  const state = withPhone();
  play(state, 1000, (ms) => phoneAt([0, 3.9], { trigger: ms < 20 || (ms > 370 && ms < 400) }));
  expect(state.players[0].shots).toBe(2);
});
