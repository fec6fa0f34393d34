import { expect, test } from 'vitest';
import { createActivity, isFingerHeld, isSignOfLife } from '../../renderer/flow/activity.ts';

const token = (id, x, angle = 0) => ({ kind: 'token', id, shape: 'T', at: [x, 100], angle });
const touch = (id, x) => ({ kind: 'touch', id, at: [x, 100] });

function table() {
  const activity = createActivity();
  return { activity, hear: (phase, contact, atMs = 0) => isSignOfLife(activity, { phase, contact }, atMs) };
}

test('wood that is laid, slid or turned is play, and wood that trembles or drops out is not', () => {
  const { hear } = table();
  expect(hear('down', token(1, 100))).toBe(true);
  expect([hear('move', token(1, 105, 0.1)), hear('cancel', token(1, 105))]).toEqual([false, false]);
  expect(hear('down', token(2, 100, Math.PI), 3000)).toBe(false);
  expect(hear('move', token(2, 100, Math.PI + 0.5))).toBe(true);
  expect(hear('move', token(2, 130, Math.PI + 0.5))).toBe(true);
});

test('a finger is play while it is held or moved, but a spot that never stirs is not for ever', () => {
  const { activity, hear } = table();
  hear('down', touch(1, 100));
  expect([isFingerHeld(activity, 200_000), isFingerHeld(activity, 400_000)]).toEqual([true, false]);
  expect(hear('move', touch(1, 130), 400_000)).toBe(true);
  expect(isFingerHeld(activity, 600_000)).toBe(true);
  hear('up', touch(1, 130), 600_000);
  expect(isFingerHeld(activity, 600_001)).toBe(false);
});
