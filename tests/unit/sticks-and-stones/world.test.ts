import { describe, expect, test } from 'vitest';
import { RAMP_LENGTH } from '../../../shared/games/sticks-and-stones/actions.ts';
import { groundOf } from '../../../shared/games/sticks-and-stones/land.ts';
import { LANDSCAPES } from '../../../shared/games/sticks-and-stones/landscapes.ts';
import { createMask, fill, isSolid } from '../../../shared/games/sticks-and-stones/mask.ts';
import { TURN } from '../../../shared/games/sticks-and-stones/match.ts';
import { DROP, isWet, waterOf } from '../../../shared/games/sticks-and-stones/water.ts';
import { between, createRandom } from '../../../shared/random.ts';
import { box, FLOOR, fight, ring, sitDown, tableOf } from './table.ts';

const isInk = (state, ...at) => isSolid(groundOf(state), ...at);

describe('building', () => {
  test('the pen draws lines and fills loops, and the eraser takes land, rocks and springs', () => {
    const { state, drag, press } = sitDown([]);
    drag([100, 300], [400, 300]);
    drag(...ring([700, 300], 80));
    expect([isInk(state, 250, 300), isInk(state, 250, 320), isInk(state, 700, 300)]).toEqual([true, false, true]);
    press('rock');
    drag(...ring([250, 200], 20));
    press('spring');
    drag([250, 100]);
    expect([state.stones.length, state.springs.length]).toEqual([1, 1]);
    press('eraser');
    drag([250, 80], [250, 400]);
    expect([isInk(state, 250, 300), isInk(state, 150, 300)]).toEqual([false, true]);
    expect([state.stones, state.springs, state.water]).toEqual([[], [], []]);
  });

  test('edits leave the rest of the land as it was', () => {
    const { state, drag } = sitDown([
      ...LANDSCAPES.islands,
      [
        [100, 100],
        [400, 213],
        [400, 214],
      ],
    ]);
    const left = () => groundOf(state).cells.filter((_, cell) => cell % 500 < 400);
    const before = left();
    for (let edit = 0; edit < 40; edit++) drag([900, 20 + 5 * edit], [980, 30 + 5 * edit]);
    expect(left().filter((ink, cell) => ink !== before[cell]).length).toBe(0);
  });

  test('rocks and springs stay in the field', () => {
    const { state, drag, press } = sitDown([FLOOR], { table: tableOf([2400, 750]) });
    for (const tool of ['rock', 'spring']) {
      press(tool);
      drag([-600, 300]);
    }
    expect([state.stones[0].at[0], state.springs[0][0]].every((x) => x >= -400 && x < -350)).toBe(true);
  });
});

describe('a real thing', () => {
  test.each([
    { kind: 'object', sizeMm: [80, 160] },
    { kind: 'token', shape: 'O' },
    { kind: 'marker', symbol: 3 },
  ])('is solid while it lies there: $kind', (thing) => {
    const { state, lay, wait, launch } = fight();
    const lift = lay(thing, [500, 300]);
    const shoot = () => {
      state.stones = [];
      const stone = launch(ring([0, 0], 8), [400, 295], [800, 0]);
      wait(300);
      return stone.at[0];
    };
    expect(isInk(state, 505, 305)).toBe(false);
    wait(800);
    expect(shoot()).toBeLessThan(480);
    lift();
    expect(shoot()).toBeGreaterThan(600);
  });

  test('lifts an avatar that it is laid on, and displaces water', () => {
    const { state, lay, wait, press, drag } = sitDown();
    press('spring');
    drag([600, 500]);
    press('fight');
    expect(isWet(state.water, [500, 556])).toBe(true);
    for (const x of [120, 500]) lay({ kind: 'object', sizeMm: [80, 80] }, [x, 530]);
    wait(1000);
    expect(state.avatars[0].at[1]).toBeCloseTo(490, -1);
    expect(isWet(state.water, [500, 556])).toBe(false);
  });
});

describe('an avatar', () => {
  test('walks to a tap, as far as a turn allows', () => {
    const { state, drag, wait } = fight();
    drag([200, 300]);
    wait(2000);
    expect(state.avatars[0].at[0]).toBeCloseTo(200);
    drag([900, 300]);
    wait(5000);
    expect(state.avatars[0].at[0]).toBeCloseTo(120 + TURN.stride, -1);
  });

  test('jumps from the ground only, and comes down', () => {
    const { state, press, wait } = fight();
    const [{ at }] = state.avatars;
    press('jump');
    wait(500);
    press('jump');
    expect(state.avatars[0].at[1]).toBeLessThan(at[1] - 60);
    wait(700);
    expect(state.avatars[0].at[1]).toBeCloseTo(at[1], -0.5);
    expect(state.events.filter(({ type }) => type === 'jump')).toHaveLength(1);
  });

  test('hops onto a step in its way', () => {
    const { state, drag, wait } = fight([FLOOR, box(180, 520, 400, 560)]);
    drag([280, 300]);
    wait(5000);
    expect(state.avatars[0].at[0]).toBeCloseTo(280);
    expect(state.avatars[0].at[1]).toBeCloseTo(518, -1);
  });

  test.each([
    [1500, 0],
    [-1500, -200],
    [0, -1500],
    [0, 1500],
    [1100, 1100],
  ])('passes no thin line at %i, %i', (...velocity) => {
    const { state, wait } = fight([box(380, 160, 620, 400), box(381, 161, 619, 399)]);
    const avatar = Object.assign(state.avatars[0], { at: [500, 300], velocity });
    wait(2500);
    expect(Math.abs(avatar.at[0] - 500)).toBeLessThan(120);
    expect(avatar.at[1]).toBeCloseTo(398, -1);
  });

  test('has two ramps a round, of limited length, and walks up them', () => {
    const { state, press, drag, wait } = fight();
    for (const y of [560, 300, 200]) {
      press('ramp');
      drag([150, y], [550, y - 150]);
    }
    expect([isInk(state, 230, 530), isInk(state, 230, 270), isInk(state, 230, 170)]).toEqual([true, true, false]);
    expect(isInk(state, 150 + RAMP_LENGTH * 1.2, 461)).toBe(false);
    drag([310, 100]);
    wait(4000);
    expect(state.avatars[0].at[1]).toBeLessThan(500);
  });
});

describe('water', () => {
  const cellsOf = (water) => water.reduce((sum, [left, right]) => sum + (right - left) / DROP, 0);

  test('fills a hollow to its lower brim, and then spills', () => {
    const bowl = [
      [400, 200],
      [410, 200],
      [410, 300],
      [500, 300],
      [500, 250],
      [510, 250],
      [510, 310],
      [400, 310],
    ];
    const ground = fill(createMask(), [bowl]);
    const wetness = (drops) => {
      const water = waterOf(ground, [[450, 100]], drops);
      expect(cellsOf(water)).toBe(drops);
      return [
        [450, 295],
        [450, 255],
        [450, 230],
        [520, 638],
      ].map((at) => isWet(water, at));
    };
    expect(wetness(50)).toEqual([true, false, false, false]);
    expect(wetness(600)).toEqual([true, true, false, true]);
  });

  test('stops pouring in a full room, in ink and in any rubble', () => {
    const room = fill(createMask(), [box(0, 0, 1000, 640), box(100, 100, 150, 150)]);
    expect(
      cellsOf(
        waterOf(
          room,
          [
            [120, 120],
            [500, 500],
          ],
          1e6,
        ),
      ),
    ).toBe(100);
    const random = createRandom(3);
    for (const share of [0.1, 0.3, 0.5]) {
      const rubble = createMask();
      rubble.cells = rubble.cells.map((_, cell) => cell > 5000 && between(random, 0, 1) < share);
      const water = waterOf(
        rubble,
        [
          [300, 2],
          [700, 2],
        ],
        3000,
      );
      expect(cellsOf(water)).toBeGreaterThan(0);
      expect(cellsOf(water)).toBeLessThanOrEqual(6000);
    }
  });

  test('rises each turn, and hurts whoever ends a turn under it', () => {
    const { state, press, drag, pass } = sitDown([FLOOR, box(70, 400, 80, 560), box(160, 400, 170, 560)]);
    press('spring');
    drag([120, 300]);
    press('fight');
    const before = cellsOf(state.water);
    for (let turn = 0; turn < 3; turn++) pass();
    expect(cellsOf(state.water)).toBeGreaterThan(before);
    expect(state.avatars[0].health).toBeLessThan(100);
    expect(state.avatars[1].health).toBe(100);
  });
});
