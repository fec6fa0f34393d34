import fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, distance, turnBetween } from '../../../shared/geometry.ts';
import { between, createRandom, shuffled } from '../../../shared/random.ts';
import { cellCentres, PERIOD, SHAPES } from '../../../shared/shapes.ts';
import { createRig, cubeAt, cubesOf, FRAME_MS } from '../../support/tracking.ts';

const range = (min, max) => fc.double({ min, max, noNaN: true });
const jittered = (random, cubes, mm) =>
  cubes.map((cube) => ({ ...cube, at: add(cube.at, [between(random, -mm, mm), between(random, -mm, mm)]) }));

test.each(SHAPES)('%s is recognised at any place, angle and pitch on a wide table', (shape) => {
  const property = fc.property(range(150, 1450), range(150, 750), range(-7, 7), range(40, 80), fc.nat(), (...drawn) => {
    const [x, y, angle, pitchMm, seed] = drawn;
    const random = createRandom(seed);
    const rig = createRig({ tableMm: [1600, 900], pitchMm });
    const cubes = cellCentres(shape, { at: [x, y], angle }, pitchMm).map(cubeAt);
    rig.show(shuffled(random, jittered(random, cubes, 1)), 4);
    expect(rig.story()).toEqual(['token down']);
    const [token] = rig.all('token');
    expect(token.shape).toBe(shape);
    expect(distance(token.at, [x, y])).toBeLessThan(1.5);
    expect(Math.abs(turnBetween(token.angle, angle, PERIOD[shape]))).toBeLessThan(0.05);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each(SHAPES)('%s is followed at 2 m/s through two turns, with no lag and no jump in angle', (shape) => {
  const rig = createRig();
  rig.show(cubesOf(shape, [800, 375]), 5);
  const start = rig.all('token')[0].angle;
  for (let i = 1; i <= 60; i++) {
    const at = [500 + 300 * Math.cos(i / 9), 375];
    const angle = 2 * Math.PI * (1 - Math.cos((i * Math.PI) / 60));
    rig.show(cubesOf(shape, at, angle, 4 * i).slice(i % 3));
    expect(distance(rig.all('token')[0].at, at)).toBeLessThan(2);
    expect(rig.all('token')[0].angle - start).toBeCloseTo(angle, 1);
  }
  expect(rig.story()).toEqual(['token down']);
});

test('a token in noise of 2 mm is steady, and still follows a drift of 5 mm/s', () => {
  const [rig, random] = [createRig(), createRandom(3)];
  for (let i = 0; i < 60; i++) rig.show(jittered(random, cubesOf('T', [300, 300]), 2));
  const settled = rig.changes.length;
  for (let i = 0; i < 200; i++) rig.show(jittered(random, cubesOf('T', [300, 300]), 2));
  expect(rig.changes.slice(settled)).toEqual([]);
  for (let i = 1; i <= 240; i++) rig.show(jittered(random, cubesOf('T', [300 + i / 12, 300]), 2));
  expect(distance(rig.all('token')[0].at, [320, 300])).toBeLessThan(4);
});

test('a token rests on one cube, lasts through 350 ms of nothing, and lifts within 450 ms', () => {
  const rig = createRig();
  const cubes = cubesOf('L', [400, 400], 1);
  for (const count of [4, 3, 2, 1]) rig.show(cubes.slice(0, count), 40);
  rig.show([], 21);
  rig.show(cubesOf('L', [400, 400], 1, 10), 5);
  expect(rig.changes).toHaveLength(1);
  rig.show([], 27);
  expect(rig.story()).toEqual(['token down', 'token up']);
});

test('a token swapped for another shape on three of its cubes is read anew', () => {
  const rig = createRig();
  const row = [300, 350, 400].map((x, id) => cubeAt([x, 300], id));
  rig.show([...row, cubeAt([400, 250], 3)], 10);
  rig.show([...row, cubeAt([350, 250], 4)], 30);
  expect(rig.story()).toEqual(['token down', 'token cancel', 'token down']);
  expect(rig.all('token')[0].shape).toBe('T');
});

test('a lifted token does not take the cubes of another shape put down nearby', () => {
  const rig = createRig();
  rig.show(cubesOf('L', [300, 300]), 10);
  rig.show([], 10);
  rig.show(cubesOf('T', [360, 300], 0, 4), 4);
  expect(rig.all('token').map(({ shape }) => shape)).toEqual(['L', 'T']);
  rig.show(cubesOf('T', [360, 300], 0, 4), 15);
  expect(rig.story()).toEqual(['token down', 'token down', 'token up']);
});

test('tokens that touch from the start are recognised only if there is one way to read them', () => {
  const shapesIn = (...rows) => {
    const rig = createRig();
    const cells = rows.flatMap((row, y) =>
      [...row].flatMap((c, x) => (c === '#' ? [[200 + 50 * x, 200 + 50 * y]] : [])),
    );
    rig.show(cells.map(cubeAt), 5);
    return rig.all('token').map(({ shape }) => shape);
  };
  expect(shapesIn('######', '....##').sort()).toEqual(['I', 'O']);
  expect(shapesIn('####', '####')).toEqual([]);
});

test.each(['steady', 'alternating'])('the virtual table makes tokens under %s lights', (lights) => {
  const { pipeline, story, all } = createRig({ lights });
  for (const [i, x] of [200, 200, 200, 200, 260, 380, 380, 250, 250].entries()) {
    pipeline.receiveCubes(cellCentres('Z', { at: [x, 300], angle: 0 }, 50), i * FRAME_MS);
    if (i > 2) expect(all('token')[0].at[0]).toBeCloseTo(x);
  }
  pipeline.receiveCubes([], 9 * FRAME_MS);
  // First it is out of sight, and then it is lifted.
  pipeline.advance(pipeline.nextDeadline());
  pipeline.advance(pipeline.nextDeadline());
  expect(story()).toEqual(['token down', 'token up']);
  expect(pipeline.nextDeadline()).toBeNull();
  expect(pipeline.report().trackerHeard).toBe(false);
});

test('a hidden token that comes back is not taken by its half-hidden twin', () => {
  const rig = createRig();
  const [near, far] = [(frame) => cubesOf('J', [200 + 10 * frame, 500]), cubesOf('J', [620, 350], 0, 4)];
  rig.show([...near(0), ...far], 5);
  for (let frame = 1; frame < 20; frame++)
    rig.show([...near(frame).slice(0, frame < 5 ? 4 : 2), ...(frame < 15 ? [] : cubesOf('J', [620, 400], 0, 8))]);
  expect(rig.all('token').map(({ at }) => at.map(Math.round))).toEqual([
    [390, 500],
    [620, 400],
  ]);
});
