import { expect, test } from 'vitest';
import { add, distance, length, scale, sub } from '../../../shared/geometry.ts';
import { below, between, createRandom } from '../../../shared/random.ts';
import { cellCentres, SHAPES } from '../../../shared/shapes.ts';
import { packBundle, packFrame } from '../../support/osc.ts';
import { createRig, cubeAt, cubesOf, cursorAt, FRAME_MS, ORIGIN, trackFixture } from '../../support/tracking.ts';

const blobOf = (sideMm, at, id) => ({ profile: '2Dblb', id, at, sizeMm: [sideMm, sideMm] });
const shaken = (random, at, mm) => add(at, [between(random, -mm, mm), between(random, -mm, mm)]);
const token = cubesOf('T', [400, 400]);
const ofTokens = (rig) => rig.story().filter((step) => step.startsWith('token'));

test.each([
  ['now and then', 10, 40],
  ['all the time', 0, 5],
])('a reflection that flickers %s presses nothing, and is soon ignored', (_, leastGap, mostGap) => {
  const [rig, random] = [createRig(), createRandom(1)];
  for (let id = 10; id < 60; id++) {
    for (let i = below(random, 3); i >= 0; i--) rig.show([...token, cursorAt(shaken(random, [500, 75], 1), id)]);
    rig.show(token, Math.round(between(random, leastGap, mostGap)));
  }
  const touches = rig.changes.filter(({ contact }) => contact.kind === 'touch');
  expect(touches.at(-1).phase).toBe('cancel');
  expect(touches.filter(({ phase }) => phase === 'down').length).toBeLessThan(6);
  expect(rig.story()).not.toContain('touch up');
  expect(ofTokens(rig)).toEqual(['token down']);

  rig.show([...token, cursorAt([500, 75], 99)], 8);
  rig.show(token, 12);
  expect(rig.story().slice(-2)).toEqual(['touch down', 'touch up']);
});

test.each([1, 3, 100])('a sender that reports only a down, and an up %i ms later, has made a tap', (ms) => {
  const { pipeline, story } = createRig();
  const tableMm = [1000, 750];
  pipeline.receive(packFrame({ fseq: 1, tableMm, sightings: [cursorAt([500, 75], 3)] }), ORIGIN, 0);
  pipeline.receive(packFrame({ fseq: 2, tableMm, sightings: [] }), ORIGIN, ms);
  pipeline.advance(1000);
  expect(story()).toEqual(['touch down', 'touch up']);
});

test.each([13, 30])('sunlight in blobs of %i mm makes no token and no press, and is reported', (sideMm) => {
  const [rig, random] = [createRig(), createRandom(sideMm)];
  let [glints, id] = [[], 10];
  for (let frame = 0; frame < 150; frame++) {
    glints = glints.filter(({ until }) => until > frame);
    while (glints.length < 30) {
      const at = [between(random, 0, 1000), between(random, 0, 110)];
      glints.push({ ...blobOf(sideMm, at, id++), until: frame + 1 + below(random, 3) });
    }
    rig.show([...token, ...glints, blobOf(13, [800, 600], 5)]);
  }
  expect(rig.pipeline.report().noisy).toBe(true);
  expect(rig.all('touch').map(({ at }) => Math.round(at[1]))).toEqual([600]);
  rig.show([...token, blobOf(13, [800, 600], 5)], 330);
  expect(rig.pipeline.report().noisy).toBe(false);
  expect(rig.story()).not.toContain('touch up');
  expect(ofTokens(rig)).toEqual(['token down']);
});

test('a glass is an object, and the four fingertips beside it are no token', () => {
  const rig = createRig();
  const fingertips = cellCentres('I', { at: [500, 280], angle: 0 }, 50).map((at, id) => blobOf(14, at, id));
  rig.show([{ ...blobOf(0, [500, 375], 9), sizeMm: [120, 112] }, ...fingertips], 20);
  expect(rig.story().sort()).toEqual(['object down', ...Array(4).fill('touch down')]);
});

test('a palm that shrinks to a fingertip as it lifts presses nothing', () => {
  const rig = createRig();
  for (const sideMm of [80, 35, 14]) rig.show([blobOf(sideMm, [500, 400], 1)], 6);
  rig.show([], 20);
  expect(rig.story()).toEqual(['object down', 'object up']);
});

test('a token on a sender without sizes presses nothing', () => {
  const rig = createRig();
  const cubes = token.map(({ at, id }) => cursorAt(at, id));
  rig.show(cubes.slice(2), 5);
  rig.show(cubes, 20);
  rig.show([], 20);
  expect(rig.story()).toEqual([...Array(4).fill('touch down'), ...Array(4).fill('touch cancel')]);
});

test('a token that fades cube by cube over 5 s and returns with new ids is one token', () => {
  const rig = createRig();
  for (const count of [4, 3, 2, 1]) rig.show(token.slice(0, count), 75);
  rig.show([], 10);
  for (const count of [1, 2, 3, 4]) rig.show(cubesOf('T', [400, 400], 0, 10).slice(0, count), 10);
  expect(rig.changes).toHaveLength(1);
});

test('a dead blob with a NaN angle does not keep a lifted token for ever', () => {
  const rig = createRig();
  const dead = { ...token[0], angle: Number.NaN };
  rig.show([dead, ...token.slice(1)], 10);
  rig.show([dead], 1300);
  expect(rig.story()).toEqual(['token down', 'token up']);
});

test('a shaking finger is steady, and still follows a drift of 5 mm/s', () => {
  const [rig, random] = [createRig(), createRandom(4)];
  const show = (x) => rig.show([cursorAt(shaken(random, [x, 300], 2), 1)]);
  for (let i = 0; i < 60; i++) show(300);
  const settled = rig.changes.length;
  for (let i = 0; i < 200; i++) show(300);
  expect(rig.changes.slice(settled)).toEqual([]);
  for (let i = 1; i <= 240; i++) show(300 + i / 12);
  expect(distance(rig.all('touch')[0].at, [320, 300])).toBeLessThan(4);
});

test.each([false, true])('a marker turns by steps through zero without a spin; reverseAngles %s', (reverseAngles) => {
  const rig = createRig({ reverseAngles });
  const show = (angle) => rig.show([{ profile: '2Dobj', id: 1, symbol: 2, at: [500, 300], angle }], 30);
  show(6.2);
  const start = rig.all('marker')[0].angle;
  for (const turn of [0.07, 0.093, 0.163, 0.093, 0.163, 0]) {
    show((6.2 + turn) % (2 * Math.PI));
    expect(rig.all('marker')[0].angle - start).toBeCloseTo(reverseAngles ? -turn : turn, 1);
  }
  expect(rig.story()).toEqual(['marker down']);
});

test('a square on a 16:9 surface is a square in every 15° step', () => {
  for (let step = 0; step < 24; step++) {
    const rig = createRig({ tableMm: [1600, 900] });
    rig.show(cubesOf('O', [800, 450], (step * Math.PI) / 12), 4);
    expect(rig.all('token').map(({ shape }) => shape)).toEqual(['O']);
  }
});

const MIDDLE = [500, 375];
function barrel(at) {
  const out = sub(at, MIDDLE);
  return add(MIDDLE, scale(out, 1 - 0.08 * (length(out) / length(MIDDLE)) ** 2));
}

test.each(SHAPES)('%s under barrel distortion is recognised in a corner, and held across the table', (shape) => {
  for (let angle = 0; angle < Math.PI; angle += 0.3) {
    const rig = createRig();
    const seen = (at) => cellCentres(shape, { at, angle }, 50).map((cube, id) => cubeAt(barrel(cube), id));
    rig.show(seen([90, 90]), 4);
    expect(rig.all('token').map((found) => found.shape)).toEqual([shape]);
    for (let i = 1; i <= 30; i++) rig.show(seen([90 + 27 * i, 90 + 19 * i]));
    expect(distance(rig.all('token')[0].at, barrel([900, 660]))).toBeLessThan(4);
    expect(rig.story()).toEqual(['token down']);
  }
});

test('piles of phantom blobs make no contact', () => {
  const { changes, pipeline } = trackFixture('sick-blob-filter');
  expect(pipeline.report().trackerHeard).toBe(true);
  expect(changes).toEqual([]);
});

test('touches past the limit are shed, and the report says so', () => {
  const { pipeline, all } = createRig({ tableMm: [4000, 3000] });
  for (const sender of [0, 1]) {
    const ids = Array.from({ length: 600 }, (_, id) => id);
    const place = (id) => [0.1 + (id % 30) / 40, 0.1 + sender * 0.45 + Math.floor(id / 30) / 60];
    const bytes = packBundle([
      ['/tuio/2Dcur', `s${'i'.repeat(ids.length)}`, 'alive', ...ids],
      ...ids.map((id) => ['/tuio/2Dcur', 'sifffff', 'set', id, ...place(id), 0, 0, 0]),
      ['/tuio/2Dcur', 'si', 'fseq', 1],
    ]);
    pipeline.receive(bytes, { ...ORIGIN, port: 3333 + sender }, sender * FRAME_MS);
    expect(pipeline.report().overloaded).toBe(sender === 1);
  }
  expect(all('touch')).toHaveLength(1024);
});
