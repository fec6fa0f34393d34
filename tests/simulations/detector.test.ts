import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDetector } from '../../shared/camera/detector.ts';
import { cameraFrameSchema } from '../../shared/camera/frame.ts';
import { distance } from '../../shared/geometry.ts';
import { below, createRandom } from '../../shared/random.ts';
import { tuningOf } from '../../shared/tracking/camera-tuning.ts';
import { DEFAULT_PROFILE } from '../../shared/tracking/profile.ts';
import { createFilm } from '../support/simulator/film.ts';
import { runFilmTrial, trackFilm } from '../support/simulator/film-trials.ts';

/** A quarter of the usual table at the usual scale, which renders four times as fast. */
const SMALL = { table: { tableMm: [500, 375] }, sizePx: [320, 240] };
const token = (more = {}) => ({ kind: 'token', shape: 'T', at: [250, 180], angle: 0.4, ...more });
const finger = (at, fromMs, toMs) => ({ kind: 'finger', at, fromMs, toMs });
const track = (things, camera = {}, profile = {}) => trackFilm(createFilm(things, { ...SMALL, ...camera }), profile);

test.each([
  'drag/ftir/plain',
  'packed/rear/plain',
  'hands/front/plain',
  'mixed/ftir/noise',
  'mixed/ftir/bands',
  'mixed/rear/daylight',
  'mixed/rear/lamps',
  'mixed/rear/darker',
  'mixed/front/flicker',
  'mixed/front/uneven',
  'mixed/alternating/drops',
  'mixed/alternating/brighter',
  'mixed/one-ground/drops',
  'leftovers/rear/plain',
  'leftovers/alternating/plain',
])('%s meets every goal', (name) => {
  const { misses, tokens } = runFilmTrial(name);
  expect(misses).toEqual([]);
  expect(tokens.stays).toBeGreaterThan(0);
});

test.each(['rear', 'front', 'alternating'])('a hand that hovers under %s light presses nothing', (optics) => {
  const hover = (heightMm, fromMs) => ({
    kind: 'hover',
    heightMm,
    fromMs,
    toMs: fromMs + 1000,
    poseAt: (t) => ({ at: [150 + (t - fromMs) / 5, 200], angle: 0 }),
  });
  // Once the table has seen a touch, it also tells a hand that is only just above it.
  const { story } = track([hover(35, 0), finger([400, 80], 1300, 1600), hover(15, 2200)], { optics });
  expect(story()).toEqual(['touch down', 'touch up']);
});

test.each(['ftir', 'front'])('a token rests for an hour under %s light that drifts, and leaves no ghost', (optics) => {
  const HOUR_MS = 3_600_000;
  const things = [token({ toMs: HOUR_MS })];
  const jumps = Array.from({ length: 30 }, (_, i) => [i * 120_000, 1 + 0.2 * Math.sin(i / 3)]);
  const film = createFilm(things, {
    ...SMALL,
    optics,
    hz: 0.5,
    leadMs: 4000,
    forMs: HOUR_MS + 20_000,
    daylight: 40,
    jumps,
  });
  const detector = createDetector(tuningOf(film.table));
  for (const { picture, tMs, truth } of film.frames()) {
    const seen = detector.see(picture, tMs).blobs.map(({ at }) => [at[0] * 500, at[1] * 375]);
    const cubes = truth.tokens[0]?.cubes ?? [];
    expect(seen).toHaveLength(cubes.length);
    for (const cube of cubes) expect(Math.min(...seen.map((at) => distance(at, cube)))).toBeLessThan(1);
  }
});

test.each(['ftir', 'front', 'alternating'])('a token in the first %s picture is tracked at once', (optics) => {
  const { changes, story } = track([token({ fromMs: -Infinity, toMs: 500 })], { optics, forMs: 2500 });
  expect(story()).toEqual(['token down', 'token up']);
  expect(changes[0].t).toBeLessThan(200);
});

test('the phase follows the pictures through dropped frames', () => {
  const { seen, truth } = track([token({ toMs: 2000 }), finger([80, 80], 0, 2000)], {
    optics: 'alternating',
    drops: 0.1,
  });
  const first = seen.findIndex(({ light }) => light !== 'steady');
  expect(first).toBeLessThan(8);
  expect(seen.slice(first).map(({ light }) => light)).toEqual(truth.slice(first).map(({ light }) => light));
});

test('lights that alternate on one ground are found without being named', () => {
  const { detector, story } = track([token({ toMs: 2000 })], { optics: 'one-ground' });
  expect(detector.inspect().isAlternating).toBe(true);
  expect(story()).toEqual(['token down', 'token up']);
});

test('a spot that never moves is learned as a reflection, so it does not press for ever', () => {
  const { seen } = track([finger([100, 100], 0, Infinity)], { hz: 2, forMs: 240_000 });
  expect(seen[200].blobs).toHaveLength(1);
  expect(seen.at(-1).blobs).toEqual([]);
});

test('thresholds act on the next picture, and relearning takes what lies there for the table', () => {
  const film = createFilm([finger([100, 100], 0, Infinity)], { ...SMALL, optics: 'rear', forMs: 1000 });
  const frames = [...film.frames()];
  const tuning = tuningOf(film.table);
  const detector = createDetector(tuning);
  const count = (from, to) => frames.slice(from, to).map(({ picture, tMs }) => detector.see(picture, tMs).blobs.length);
  expect(count(0, 40).at(-1)).toBe(1);
  detector.retune({ ...tuning, thresholds: { contrast: 128 } });
  expect(count(40, 44)).toEqual([0, 0, 0, 0]);
  detector.retune({ ...tuning, thresholds: { sharpness: 0.95 } });
  expect(count(44, 48)).toEqual([0, 0, 0, 0]);
  detector.retune(tuning);
  expect(count(48, 52).at(-1)).toBe(1);
  detector.relearn();
  expect(count(52, 56)).toEqual([0, 0, 0, 0]);
});

test('any pictures, of any size and at any scale, give frames that the host accepts', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 9, max: 120 }));
  const property = fc.property(
    side,
    side,
    fc.integer({ min: 100, max: 10_000 }),
    fc.nat(),
    (width, height, mm, seed) => {
      const random = createRandom(seed);
      const detector = createDetector(tuningOf({ ...DEFAULT_PROFILE, tableMm: [mm, mm] }));
      for (let frame = 0; frame < 12; frame++) {
        const data = new Uint8Array(width * height).fill([0, 40, 255][below(random, 3)]);
        for (let patch = below(random, 12); patch > 0; patch--) {
          const [x, y, size, grey] = [width, height, 14, 256].map((limit) => below(random, limit));
          for (let row = y; row < y + size; row++)
            data.fill(grey, row * width + x, row * width + Math.min(width, x + size));
        }
        cameraFrameSchema.parse(detector.see({ width, height, data }, frame * below(random, 2) * 16));
        expect(Object.values(detector.inspect().automatic).every(Number.isFinite)).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 15, numRuns: 400 });
});
