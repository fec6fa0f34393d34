import { expect, test } from 'vitest';
import { middleOf } from '../../../shared/games/tetracubes/cubes.ts';
import { dragStepOf, layoutOf, padsOf } from '../../../shared/games/tetracubes/layout.ts';
import { cellsOf, landed } from '../../../shared/games/tetracubes/pit.ts';
import { QUARTER_TURN } from '../../../shared/geometry.ts';
import { drag, eventsOf, fill, holding, key, press, stroke, token, touch, touchMm, wait } from './table.ts';

const QUARTERS = [0, 1, 2, 3];
const MIDDLE = [500, 300];
const { dial: DIAL, steering: STEERING } = layoutOf(holding('T'));
const DRAG_STEP = dragStepOf(holding('T'));

function tapMm(state, at) {
  for (const phase of ['down', 'up']) touchMm(state, phase, at);
}

test.each(QUARTERS.flatMap((side) => [-1, 0, 1, 2, 3].map((quarters) => [side, quarters])))(
  "left is the player's left at side %i, with the camera %i quarters round",
  (side, quarters) => {
    const state = holding('T');
    const handle = padsOf(state).find(({ name }) => name === `side${side}`);
    const seat = handle?.at ?? [500, 750];
    if (side > 0) tapMm(state, seat);
    for (let left = Math.abs(quarters); left > 0; left--) press(state, quarters > 0 ? 'lookRight' : 'lookLeft');
    // From the seat alone: the player faces the table's middle, and y runs down the table.
    const ahead = [Math.sign(Math.round(500 - seat[0])), Math.sign(Math.round(375 - seat[1]))];
    const to = [500 + 40 * ahead[1], 375 - 40 * ahead[0]];
    touchMm(state, 'down', [500, 375]);
    for (const phase of ['move', 'up']) touchMm(state, phase, to);
    key(state, 'left');
    const yaw = quarters * QUARTER_TURN;
    expect(state.piece.at).toEqual([3 - 2 * Math.round(Math.cos(yaw)), 12, 3 + 2 * Math.round(Math.sin(yaw))]);
  },
);

test('a tap in the pit spins the piece clockwise from above', () => {
  const state = holding('T');
  tapMm(state, MIDDLE);
  expect([state.piece.at, state.piece.cubes[3]]).toEqual([
    [3, 12, 3],
    [-1, 0, 0],
  ]);
});

test('on a small table, a short drag moves the piece and does not also spin it', () => {
  const state = holding('T', { sizeMm: [600, 450] });
  drag(state, [28, 0], 200);
  expect([state.piece.at, eventsOf(state, 'turn')]).toEqual([[4, 12, 3], []]);
});

test('a drag comes back from a wall at once', () => {
  const state = holding('O');
  touch(state, 'down', MIDDLE);
  const far = stroke(state, MIDDLE, [-6 * DRAG_STEP, 0], 600);
  stroke(state, far, [DRAG_STEP, 0], 200);
  expect(state.piece.at).toEqual([1, 12, 3]);
});

const TRACKERS = [
  [60, 0],
  [30, 0],
  [60, 100],
  [30, 100],
];

test.each(TRACKERS)('at %i Hz with a lift %i ms late, a flick drops the piece where it was', (hz, lateMs) => {
  for (const [by, restMs] of [
    [[-80, 0], 0],
    [[-80, 80], 150],
    [[0, 80], 0],
    [[0, -80], 900],
  ]) {
    const state = holding('O');
    touch(state, 'down', MIDDLE);
    const aimed = stroke(state, MIDDLE, by, 300, hz);
    wait(state, restMs);
    const ghost = cellsOf(landed(state.pit, state.piece));
    const end = stroke(state, aimed, [25, 150], 100, hz);
    wait(state, lateMs);
    touch(state, 'up', end);
    expect(eventsOf(state, 'lock'), String(by)).toEqual([{ type: 'lock', cells: ghost }]);
  }
});

test.each(TRACKERS)('at %i Hz with a lift %i ms late, a drag towards the player drops nothing', (hz, lateMs) => {
  for (const [ms, restMs] of [
    [600, 0],
    [300, 0],
    [170, 0],
    [100, 300],
  ]) {
    const state = holding('O');
    touch(state, 'down', MIDDLE);
    const end = stroke(state, MIDDLE, [0, 3 * DRAG_STEP], ms, hz);
    wait(state, restMs + lateMs);
    touch(state, 'up', end);
    expect(state.piece?.at, `${ms} ms`).toEqual([3, 12, 6]);
  }
});

test('a flick that comes too late for one piece does not drop the next', () => {
  const state = holding('O');
  touch(state, 'down', MIDDLE);
  const end = stroke(state, MIDDLE, [0, 100], 67);
  key(state, 'drop');
  wait(state, 270);
  touch(state, 'up', stroke(state, end, [0, 30], 17));
  expect(state.figures.placements).toBe(1);
});

test('a drag outside the pit orbits freely, and snaps when it ends', () => {
  const state = holding('T');
  touch(state, 'down', [900, 200]);
  const end = stroke(state, [900, 200], [-150, 40], 300);
  expect(state.camera.yaw).toBeCloseTo(1.05);
  expect(state.camera.pitch).toBeCloseTo(0.84);
  touch(state, 'up', end);
  expect([state.camera.yaw, state.piece.at]).toEqual([QUARTER_TURN, [3, 12, 3]]);
});

test.each([
  ['wall', (state) => Array.from({ length: 4 }, () => key(state, 'left'))],
  ['wall', (state) => [drag(state, [-3 * DRAG_STEP, 0]), drag(state, [-2 * DRAG_STEP, 0])]],
  ['blocked', (state) => [fill(state.pit, [[2, 12, 3]]), drag(state, [-2 * DRAG_STEP, 0])]],
  ['noRoom', (state) => [state.pit.cells.fill(1), press(state, 'tip')]],
  ['outside', (state) => tapMm(state, [900, 200])],
  ['offMap', (state) => token(state, 'down', MIDDLE, 0)],
  ['noHoles', (state) => press(state, 'cut')],
])('an input that does nothing says why: %s', (reason, act) => {
  const state = holding('O');
  act(state);
  expect(eventsOf(state, 'refuse')).toMatchObject([{ reason }]);
});

test.each(QUARTERS)('a token steers to every corner and spins clockwise, at side %i', (side) => {
  const state = Object.assign(holding('T'), { side });
  const STEERING = layoutOf(state).steering;
  token(state, 'down', STEERING.at, 3);
  token(state, 'move', STEERING.at, 3 + QUARTER_TURN);
  expect(state.piece.cubes[3]).toEqual([-1, 0, 0]);
  for (const [across, along] of [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ]) {
    token(state, 'move', [STEERING.at[0] + 100 * across, STEERING.at[1] + 100 * along], 3 + QUARTER_TURN);
    const cells = cellsOf(state.piece);
    expect(cells.some(([x]) => x === 3.5 + 3.5 * across) && cells.some(([, , z]) => z === 3.5 + 3.5 * along)).toBe(
      true,
    );
    expect(Math.sign(middleOf(cells)[0] - 3.5)).toBe(across);
  }
});

test('a token that trembles, wherever it lies, does not make the piece flicker', () => {
  for (let offset = 0; offset < 30; offset++) {
    const state = holding('T');
    const tremble = (sign) =>
      token(state, 'move', [STEERING.at[0] + offset + 2 * sign, STEERING.at[1]], 0.05 * offset + 0.1 * sign);
    token(state, 'down', STEERING.at, 0);
    for (const sign of [1, -1]) tremble(sign);
    state.events = [];
    for (let report = 0; report < 10; report++) {
      tremble((-1) ** report);
      wait(state, 33);
    }
    expect(state.events).toEqual([]);
  }
});

test('the dial turns the camera, which snaps when the token leaves', () => {
  const state = holding('T');
  token(state, 'down', DIAL.at, 3);
  token(state, 'move', DIAL.at, 4.2);
  expect(state.camera.yaw).toBeCloseTo(1.2);
  token(state, 'up', DIAL.at, 4.2);
  expect([state.camera.yaw, state.grips]).toEqual([QUARTER_TURN, []]);
});
