import { expect, test } from 'vitest';
import { cellCentres } from '../../../shared/shapes.ts';
import { createRig, cubeAt, cubesOf, cursorAt } from '../../support/tracking.ts';

const blobOf = (sideMm, at = [500, 400], id = 1) => ({ profile: '2Dblb', id, at, sizeMm: [sideMm, sideMm] });
const square = cellCentres('O', { at: [300, 300], angle: 0 }, 50);

test.each([
  ['cursors', cursorAt],
  ['small blobs', (at, id) => blobOf(14, at, id)],
])('four %s in a square are touches, not a token', (_, sighting) => {
  const rig = createRig();
  rig.show(square.map(sighting), 20);
  expect(rig.story()).toEqual(Array(4).fill('touch down'));
});

test('a lone cube is nothing, and a palm is an object', () => {
  const rig = createRig();
  rig.show([cubeAt([100, 100], 0), blobOf(90)], 10);
  expect(rig.story()).toEqual(['object down']);
});

test('a fingertip that grows into a palm is cancelled', () => {
  const rig = createRig();
  for (const sideMm of [14, 35, 80]) rig.show([blobOf(sideMm, [500, 400 + sideMm / 4])]);
  rig.show([], 20);
  expect(rig.story()).toEqual(['touch down', 'touch cancel', 'object down', 'object up']);
});

test('a half-hidden cube is no touch', () => {
  const rig = createRig();
  const [first, ...others] = cubesOf('S', [400, 400]);
  rig.show([first, ...others], 5);
  rig.show([blobOf(15, first.at, first.id), ...others], 10);
  expect(rig.story()).toEqual(['token down']);
});

test('an id that leaps across the table is a new touch', () => {
  const rig = createRig();
  rig.show([cursorAt([200, 300], 1)], 5);
  rig.show([cursorAt([700, 300], 1)], 20);
  expect(rig.changes.map(({ phase }) => phase)).toEqual(['down', 'down', 'up']);
});

test('a finger that lands beside a resting one is a second touch', () => {
  const rig = createRig();
  rig.show([cursorAt([200, 300], 1)], 5);
  rig.show([cursorAt([200, 300], 1), cursorAt([220, 300], 2)], 20);
  expect(rig.all('touch').map(({ at }) => Math.round(at[0]))).toEqual([200, 220]);
  expect(rig.changes).toHaveLength(2);
});

const alternate = (rig, first, second, times) => {
  for (let i = 0; i < times; i++) for (const points of [first, second]) rig.show(points.map(cursorAt));
};

test.each([0, 1])('alternating lights are told apart from parity %i, and again after a slip', (parity) => {
  const rig = createRig({ lights: 'alternating' });
  const finger = [[700, 500]];
  rig.show([], 4 + parity);
  alternate(rig, finger, square, 10);
  alternate(rig, square, finger, 20);
  expect(rig.story()).toEqual(['touch down', 'token down']);
});

test('under alternating lights of known phase, four fingers in a square stay touches', () => {
  const rig = createRig({ lights: 'alternating' });
  const token = cellCentres('T', { at: [700, 500], angle: 1 }, 50);
  alternate(rig, token, [], 5);
  alternate(rig, token, square, 30);
  expect(rig.story()).toEqual(['token down', ...Array(4).fill('touch down')]);
});

test.each([0, 1])('alternating lights recover within three frames of an image dropped at parity %i', (parity) => {
  const rig = createRig({ lights: 'alternating' });
  const tokenAt = (frame) => cellCentres('L', { at: [150 + 12 * frame, 250], angle: 0 }, 50);
  const fingerAt = (frame) => [150 + 8 * frame, 600];
  const dropped = 20 + parity;
  // The datagrams' count and rhythm give no hint of the gap.
  for (let frame = 0; frame < 40; frame++) {
    if (frame === dropped) continue;
    rig.show((frame % 2 ? [fingerAt(frame)] : tokenAt(frame)).map(cursorAt));
    if (frame < dropped + 3) continue;
    if (frame % 2) expect(rig.all('touch')[0].at[0]).toBeCloseTo(fingerAt(frame)[0]);
    else expect(rig.all('token')[0].at[0]).toBeCloseTo(150 + 12 * frame);
  }
  expect(rig.story().sort()).toEqual(['token down', 'touch down']);
});

test('under alternating lights a token that lands with one cube lost makes no touches', () => {
  const rig = createRig({ lights: 'alternating' });
  alternate(rig, square.slice(1), [], 2);
  alternate(rig, square, [], 4);
  expect(rig.story()).toEqual(['token down']);
});
