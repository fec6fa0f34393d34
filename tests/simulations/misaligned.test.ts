import { describe, expect, test } from 'vitest';
import { fitMarks, MARKS } from '../../calibration/solvers/marks.ts';
import { createSensorFingers } from '../../calibration/solvers/sensor-fingers.ts';
import { createRandom, uniform } from '../../shared/random.ts';
import { toPicture } from '../../shared/tracking/alignment.ts';
import { aimed, crookedCamera, MOUNTINGS } from '../support/crooked.ts';
import { createRig, cubeAt, cubesOf, cursorAt, FRAME_MS } from '../support/tracking.ts';

const TABLE_MM = [1000, 750];
const FINGER = { ...cubeAt([300, 300], 900), sizeMm: [14, 14] };
const PALM = { ...cubeAt([380, 360], 901), sizeMm: [85, 85] };
/** It ends without a lift, so that it presses nothing. */
const LONG_HOLD = ['down', 'hold', 'long-hold', 'cancel'];

/** What the host makes of 15 seconds. `sceneAt` gives the sightings at a second, or null for no frame at all. */
function phasesOf(sceneAt, profile = {}) {
  const [rig, fingers, phases] = [createRig(profile), createSensorFingers(), []];
  let tMs = 0;
  rig.pipeline.watch((frame) => fingers.see({ ...frame, tMs }, profile.masks ?? []));
  for (let frame = 0; tMs < 15_000; tMs = ++frame * FRAME_MS) {
    const scene = sceneAt(tMs / 1000, frame);
    if (scene) rig.show(scene);
    phases.push(...fingers.advance(tMs).map(({ phase }) => phase));
  }
  return phases;
}

const during = (from, to, things) => (s) => (s >= from && s < to ? things : []);

describe('a long hold is heard', () => {
  test.each([
    ['off the table', { alignments: [{ lens: [0, 0, 0], matrix: [9, 0, 0, 0, 9, 0, 0, 0] }] }],
    ['in a masked spot', { masks: [{ at: [0.3, 0.4], radius: 0.01 }] }],
    ['under a mask that covers the table', { masks: [{ at: [0.5, 0.5], radius: 0.5 }] }],
    ['where a finger is taken for a palm', { cubeMm: 8, fingerBelowCubes: 0.1 }],
    ['with the wrong lights', { lights: 'alternating' }],
  ])('%s', (_, profile) => expect(phasesOf(during(2, 7.5, [FINGER]), profile)).toEqual(LONG_HOLD));

  test('beside a palm, and beside a token that was laid before it', () => {
    const scene = (s) => [...cubesOf('T', [420, 200]), ...during(6, 12, [FINGER, PALM])(s)];
    expect(phasesOf(scene)).toEqual(LONG_HOLD);
  });

  test('under alternating lights that the profile does not know of', () => {
    const scene = (s, frame) => (frame % 2 ? during(2, 8, [cursorAt([300, 300], frame)])(s) : []);
    expect(phasesOf(scene)).toEqual(LONG_HOLD);
  });

  test('from a sender that reports changes only', () => {
    expect(phasesOf((_, frame) => ({ 60: [FINGER], 420: [] })[frame] ?? null)).toEqual(LONG_HOLD);
  });
});

test.each([
  ['a palm', during(2, 14, [PALM])],
  ['a token', during(2, 14, cubesOf('L', [300, 300]))],
  [
    'five fingers that land one after another',
    (s) => [0, 1, 2, 3, 4].flatMap((n) => during(2 + n / 8, 14, [cursorAt([300 + 30 * n, 300], n)])(s)),
  ],
  ['a finger that moves', (s) => [cursorAt([100 + 20 * s, 300], 1)]],
  ['a finger that lifts too soon', during(2, 6.5, [FINGER])],
])('%s makes no long hold', (_, scene) => expect(phasesOf(scene)).not.toContain('long-hold'));

test('a masked reflection is no finger, whether it is steady or comes and goes', () => {
  const masks = [{ at: [0.3, 0.4], radius: 0.01 }];
  expect(phasesOf(() => [FINGER], { masks })).toEqual([]);
  expect(phasesOf((s) => (s % 9 < 7 ? [FINGER] : []), { masks })).toEqual([]);
});

test('a key that lies in a masked spot can be tapped again and again', () => {
  const taps = (s) => (s > 2 && s % 2 < 0.2 ? [FINGER] : []);
  expect(phasesOf(taps, { masks: [{ at: [0.3, 0.4], radius: 0.1 }] })).toEqual(Array(7).fill(['down', 'up']).flat());
});

test('quick taps on one key are told apart, and a flicker is none', () => {
  const taps = (s) => (s < 1.2 && s % 0.3 < 0.09 ? [FINGER] : []);
  expect(phasesOf(taps)).toEqual(Array(4).fill(['down', 'up']).flat());
  expect(phasesOf((_, frame) => (frame % 20 < 3 ? [FINGER] : []))).toEqual([]);
});

test.each(MOUNTINGS)('five marks find the keys of the PIN pad and the step bar under mounting %i', (mounting) => {
  for (let seed = 0; seed < 25; seed++) {
    const [random, camera] = [createRandom(seed), crookedCamera(mounting, seed)];
    const alignment = fitMarks(MARKS.map((target) => ({ target, seen: camera(aimed(random, target, TABLE_MM, 4)) })));
    for (const at of [
      [0.35, 0.4],
      [0.65, 0.75],
      [0.2, 0.055],
      [0.8, 0.055],
    ]) {
      const missMm = toPicture(alignment, camera(at)).map((share, axis) => (share - at[axis]) * TABLE_MM[axis]);
      // The smallest of these buttons is 40 mm high.
      expect(Math.hypot(...missMm)).toBeLessThan(20);
    }
  }
});

test('holds at random are not taken for the marks', () => {
  const random = createRandom(1);
  const fitAtRandom = () => fitMarks(MARKS.map((target) => ({ target, seen: [uniform(random), uniform(random)] })));
  expect(Array.from({ length: 1000 }, fitAtRandom).filter(Boolean).length).toBeLessThan(5);
});
