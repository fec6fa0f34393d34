import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chestOf } from '../../../shared/games/sticks-and-stones/avatars.ts';
import { groundOf } from '../../../shared/games/sticks-and-stones/land.ts';
import { isSolid } from '../../../shared/games/sticks-and-stones/mask.ts';
import { areaOf } from '../../../shared/games/sticks-and-stones/outlines.ts';
import { AREA, radiusOf, shapeOf, topSpeed } from '../../../shared/games/sticks-and-stones/stones.ts';
import { add, cross, rotate, scale, sub } from '../../../shared/geometry.ts';
import { box, FLOOR, fight, ring, sitDown } from './table.ts';

const point = (most) => fc.tuple(fc.integer({ min: -most, max: most }), fc.integer({ min: -most, max: most }));
const scribbles = fc
  .constantFrom(2, 20, 60, 900)
  .chain((most) => fc.array(point(most), { minLength: 1, maxLength: 30 }));
const parts = (a, b, c, d) => cross(sub(b, a), sub(c, a)) * cross(sub(b, a), sub(d, a)) < -1e-6;
const SHAPES = {
  pebble: ring([0, 0], 3),
  fist: ring([0, 0], 15),
  boulder: ring([0, 0], 40),
  stick: [
    [0, 0],
    [96, 0],
  ],
  hook: [
    [0, 0],
    [70, 0],
    [70, 60],
    [60, 5],
  ],
};

describe('a scribble', () => {
  test('always makes one simple outline within the limits', () => {
    const isSane = (scribble, most) => {
      const { outline, area } = shapeOf(scribble, most);
      expect(area).toBeGreaterThanOrEqual(AREA.least);
      expect(area).toBeLessThanOrEqual(most);
      expect(areaOf(outline)).toBeCloseTo(area);
      expect(radiusOf({ outline })).toBeLessThan(80);
      const edges = outline.map((at, index) => [at, outline[(index + 1) % outline.length]]);
      expect(edges.some((a) => edges.some((b) => parts(...a, ...b) && parts(...b, ...a)))).toBe(false);
    };
    fc.assert(fc.property(scribbles, fc.integer({ min: AREA.least, max: AREA.most }), isSane), {
      seed: 1,
      numRuns: 400,
      // Its first outline crosses itself.
      examples: [
        [
          [
            [91, 73],
            [42, 82],
            [65, 44],
            [40, 37],
            [74, 12],
            [63, 14],
            [74, 107],
            [107, 106],
            [11, 116],
            [25, 24],
            [16, 97],
            [11, 17],
            [72, 113],
          ],
          AREA.most,
        ],
      ],
    });
  });

  test('always makes a stone that lands on the ground', () => {
    const lands = (scribble) => {
      const { state, launch, wait } = fight();
      const stone = launch(scribble, [500, 450], [0, 600]);
      wait(6000, () => state.stones.length === 0);
      expect(state.stones).toEqual([]);
      expect(stone.at[1]).toBeGreaterThan(490);
      expect(stone.at[1]).toBeLessThan(560);
    };
    fc.assert(fc.property(scribbles, lands), { seed: 2, numRuns: 20 });
  });

  test('is refused out of reach', () => expect(fight().draw(15, [200, -95])).toBeUndefined());

  test('across a thin line makes a stone on one side of it', () => {
    for (let y = 440; y < 470; y += 3) {
      const { state, draw } = fight([FLOOR, box(130, y, 300, y + 1)]);
      const { at, outline } = draw(28, [60, -105]);
      const inside = Array.from({ length: 60 }, (_, step) => at[1] - 30 + step);
      const [top, bottom] = [Math.min, Math.max].map((end) => at[1] + end(...outline.map((corner) => corner[1])));
      const isCut = inside.some((row) => row > top + 3 && row < bottom - 3 && isSolid(groundOf(state), at[0], row));
      expect(isCut).toBe(false);
    }
  });
});

describe('a thin line', () => {
  test.each(Object.keys(SHAPES))('stops a %s at top speed, from any side', (name) => {
    const { state, launch, wait } = fight([box(380, 160, 620, 400), box(381, 161, 619, 399)]);
    for (let way = 0; way < 24; way++) {
      state.stones = [];
      state.turn.ms = 30_000;
      // As fast as the lightest stone after a fall from the top of the field.
      const speed = Math.hypot(topSpeed(AREA.least), 820);
      const stone = launch(SHAPES[name], [500 + way / 2, 280], rotate([speed, 0], way * 0.27), {
        spin: way % 7,
        angle: way,
      });
      wait(700);
      expect(Math.max(Math.abs(stone.at[0] - 500), Math.abs(stone.at[1] - 280)), `way ${way}`).toBeLessThan(120);
    }
  });

  test('shelters whoever leans on it', () => {
    const { state, drag, wait, launch } = fight([FLOOR, box(200, 200, 201, 559)]);
    drag([205, 500]);
    wait(8000);
    launch(SHAPES.fist, [260, 535], [-800, 0], { seat: 1 });
    wait(500);
    expect(state.avatars[0].at[0]).toBeGreaterThan(170);
    expect(state.avatars[0].health).toBe(100);
  });
});

describe('a throw', () => {
  test('goes opposite to the pull, and less far with a heavier stone', () => {
    const [light, middling, heavy] = [8, 17, 27].map((radius) => {
      const { draw, pull, wait } = fight();
      const stone = draw(radius);
      pull(stone, [-45, 45]);
      wait(4000, () => stone.at[1] > 500);
      return stone.at[0];
    });
    expect(heavy).toBeGreaterThan(300);
    expect(middling).toBeGreaterThan(heavy + 50);
    expect(light).toBeGreaterThan(middling + 50);
  });

  test.each([250, 600, 900])('at speed %i hurts once, and a heavier stone hurts and pushes more', (speed) => {
    const [light, heavy] = [SHAPES.pebble, SHAPES.boulder].map((shape) => {
      const { state, launch, wait } = fight();
      launch(shape, [810, 515], [speed, 0]);
      wait(2000);
      expect(state.events.filter(({ type }) => type === 'hit')).toHaveLength(1);
      return state.avatars[1];
    });
    expect([light.health, heavy.health]).toEqual([91, 61]);
    expect(light.at[0]).toBeGreaterThan(885);
    expect(heavy.at[0]).toBeGreaterThan(light.at[0] + 10);
  });

  test.each(Object.keys(SHAPES))('of a %s that meets an avatar always counts', (name) => {
    const { state, launch, wait } = fight();
    for (let way = 0; way < 20; way++) {
      Object.assign(state.avatars[1], { at: [880, 558], velocity: [0, 0], health: 100 });
      state.stones = [];
      const back = rotate([-100, 0], 0.3 + way * 0.08);
      launch(SHAPES[name], add([880, 520], back), scale(back, -5 - way / 4), { angle: way });
      wait(400);
      expect(state.avatars[1].health, `way ${way}`).toBeLessThan(100);
    }
  });

  test('is not made by a finger that the tracker lost', () => {
    const { draw, hold } = fight();
    const stone = draw(15);
    hold(stone.at, [40, 520])('cancel');
    expect(stone.movingMs).toBeNull();
  });

  test('can be one of three at once, after which the turn ends', () => {
    const { state, draw, hold, wait } = fight();
    const stones = [-70, 0, 70].map((x) => draw(12, [x, -95]));
    expect(draw(12, [0, -160])).toBeUndefined();
    for (const lift of stones.map(({ at }) => hold(at, [at[0] - 30, at[1] + 40]))) lift();
    wait(200);
    expect(stones.every(({ velocity }) => velocity[0] > 100)).toBe(true);
    wait(10_000, () => state.turn.seat === 1);
    expect(state.turn.seat).toBe(1);
  });

  test('fetches a crate, whose bomb digs a crater and hurts without a hit', () => {
    const { state, launch, draw, wait } = fight();
    state.crates = [{ at: [400, 400], gift: 'bomb' }];
    launch(SHAPES.pebble, [400, 300], [0, 300]);
    wait(500);
    const bomb = draw(12);
    expect([state.crates, bomb.isBomb, draw(12, [70, -95]).isBomb]).toEqual([[], true, false]);
    Object.assign(bomb, { at: [820, 500], velocity: [0, 300], movingMs: 0 });
    wait(1000);
    expect(isSolid(groundOf(state), 820, 590)).toBe(false);
    expect(state.avatars[1].health).toBeLessThan(90);
    expect(state.avatars[1].at[0]).toBeGreaterThan(900);
  });
});

describe('loose rock', () => {
  function quarry(...places) {
    const table = sitDown();
    table.press('rock');
    for (const at of places) table.drag(...ring(at, 22));
    table.press('fight');
    return table;
  }

  test('hangs until it is hit, then falls and hurts', () => {
    const { state, launch, wait } = quarry([880, 300]);
    const [rock] = state.stones;
    const { at } = rock;
    wait(1000);
    expect(rock.at).toEqual(at);
    launch(SHAPES.pebble, [at[0], 380], [0, -400], { seat: 1 });
    wait(4000);
    expect(rock.at[1]).toBeGreaterThan(chestOf(state.avatars[1])[1] - 60);
    expect(state.avatars[1].health).toBeLessThan(80);
  });

  test('in a heap comes to rest', () => {
    const { state, launch, wait } = quarry([470, 530], [522, 530], [496, 485], [574, 530], [548, 485]);
    launch(SHAPES.boulder, [500, 300], [20, 500]);
    wait(9000);
    expect(state.stones.map(({ movingMs }) => movingMs)).toEqual(Array(5).fill(null));
  });
});
