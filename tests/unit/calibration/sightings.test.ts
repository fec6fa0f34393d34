import { expect, test } from 'vitest';
import { updateRests } from '../../../calibration/solvers/rests.ts';
import {
  distinctPoints,
  isBlindToWood,
  NO_SIGHTINGS,
  newestCameraFrames,
  updateSightings,
} from '../../../calibration/solvers/sightings.ts';
import { addToSample, createSample } from '../../../calibration/solvers/thresholds.ts';
import { cellCentres } from '../../../shared/shapes.ts';
import { DEFAULT_PROFILE } from '../../../shared/tracking/profile.ts';

const frameOf = (tMs, points, stream = 1) => ({
  tMs,
  points,
  stream,
  kind: 'blob',
  dialect: 'camera',
  sender: { port: 0, source: 'camera' },
});

/** Shows each list of `[place in mm, side in mm]` for its time, to a camera that sees a table of this width. */
function watch(widthMm, ...scenes) {
  let [sightings, rests, tMs] = [NO_SIGHTINGS, [], 50_000];
  const heightMm = 0.75 * widthMm;
  for (const [ms, blobs] of scenes) {
    const points = blobs.map(([[x, y], side]) => ({
      at: [x / widthMm, y / heightMm],
      area: side ** 2 / widthMm / heightMm,
    }));
    for (const endMs = tMs + ms; tMs < endMs; tMs += 40) {
      rests = updateRests(rests, frameOf(tMs, points), () => false);
      sightings = updateSightings(sightings, rests, tMs);
    }
  }
  return { finger: sightings.hasFinger, wood: sightings.hasWood, blind: isBlindToWood(sightings) };
}

const FINGER = [[[100, 100], 13]];
const fourOf = (side) => cellCentres('S', { at: [300, 250], angle: 0.6 }, 50).map((at) => [at, side]);

test.each([640, 1000, 1500])('a token is known as wood on an unmeasured table %i mm wide', (widthMm) => {
  expect(watch(widthMm, [1000, fourOf(30)])).toEqual({ finger: false, wood: true, blind: false });
});

test('a table is blind to wood only once a finger was seen and lifted, and no token has followed', () => {
  expect(watch(1000, [20_000, []]).blind).toBe(false);
  expect(watch(1000, [20_000, FINGER]).blind).toBe(false);
  expect(watch(1000, [500, FINGER], [11_000, []])).toEqual({ finger: true, wood: false, blind: true });
  expect(watch(1000, [500, FINGER], [11_000, []], [1000, fourOf(30)]).blind).toBe(false);
});

test('four fingertips that lie like a token are not wood', () => {
  expect(watch(1000, [1000, fourOf(13)]).wood).toBe(false);
});

test('both lights are shown together, a palm once, and a light that has gone out not at all', () => {
  const [palm, finger, cube] = ['object', 'finger', 'cube'].map((seenAs, i) => ({ seenAs, at: [0.2 * i, 0.5] }));
  const frames = [
    frameOf(0, [cube], 3),
    frameOf(960, [], 1),
    frameOf(980, [palm, cube], 2),
    frameOf(990, [palm, finger], 1),
  ];
  expect(distinctPoints(newestCameraFrames([], frames, 1000))).toEqual([palm, finger, cube]);
});

test('the shadow of a hand that has yet to touch is not sampled as a finger', () => {
  const sample = createSample();
  for (const girthMm of [110, 13])
    addToSample(sample, 'finger', frameOf(0, [{ blob: { at: [0, 0], girthMm } }]), DEFAULT_PROFILE);
  expect(sample.girthsMm).toEqual([13]);
});
