import { expect, test } from 'vitest';
import { TICK_MS } from '../../../shared/game-kit/game.ts';
import { createInterpolator } from '../../../shared/games/arena/interpolation.ts';
import { worldOf } from '../../../shared/games/arena/world-state.ts';
import { between, createRandom } from '../../../shared/random.ts';
import { start } from './table.ts';

const BASE = worldOf(start());
const FRAME_MS = 1000 / 90;

function worldAt(timeMs, x, more = {}) {
  const [own, other] = BASE.avatars;
  return { ...BASE, timeMs, avatars: [own, { ...other, eye: { ...other.eye, at: [x, 1.6, 0] }, ...more }] };
}

/** Gives messages their times of arrival, 100 to 200 ms after they were sent. None overtakes another. */
function delayed(messages, seed) {
  const random = createRandom(seed);
  let lastMs = 0;
  return messages.map(([sentMs, message]) => {
    lastMs = Math.max(lastMs, sentMs + between(random, 100, 200));
    return [lastMs, message];
  });
}

const every = (periodMs, make) => Array.from({ length: 6000 / periodMs }, (_, i) => [i * periodMs, make(i * periodMs)]);

/** What is shown of the second player in each frame. */
function framesOf(arrivals) {
  const [interpolator, waiting] = [createInterpolator(), [...arrivals]];
  return every(FRAME_MS, (nowMs) => {
    while (waiting[0]?.[0] <= nowMs) interpolator.receive(waiting[0][1], waiting.shift()[0]);
    const shown = interpolator.sample(nowMs);
    return { nowMs, x: shown?.world.avatars[1].eye.at[0], seenMs: shown?.seenMs[1] };
  }).map(([, frame]) => frame);
}

const speedsOf = (frames) => frames.slice(1).map(({ x }, i) => (1000 * (x - frames[i].x)) / FRAME_MS);

function expectEven(frames) {
  const speeds = speedsOf(frames.slice(150));
  expect(Math.min(...speeds)).toBeGreaterThan(0.89);
  expect(Math.max(...speeds)).toBeLessThan(1.11);
}

test.each([1, 2, 3])(
  'a walk at 1 m/s stays even through delay and jitter, and says which moment is shown (%i)',
  (seed) => {
    const frames = framesOf(
      delayed(
        every(2 * TICK_MS, (ms) => worldAt(ms, ms / 1000)),
        seed,
      ),
    );
    expectEven(frames);
    for (const { nowMs, x, seenMs } of frames.slice(150)) {
      expect(Math.abs(seenMs - 1000 * x)).toBeLessThan(1);
      expect(nowMs - seenMs).toBeLessThan(205);
    }
  },
);

test("a headset's walk stays even when its way to the host has jitter too", () => {
  const poses = delayed(
    every(FRAME_MS, (ms) => ms),
    4,
  );
  const worlds = every(TICK_MS, (ms) => {
    const sentMs = poses.findLast(([arrivedMs]) => arrivedMs <= ms)?.[1];
    return worldAt(ms, sentMs / 1000, { sentMs });
  });
  expectEven(
    framesOf(
      delayed(
        worlds.filter(([ms]) => ms >= poses[0][0]),
        5,
      ),
    ),
  );
});

test('an even network adds no delay, a respawn does not glide, and a pause or a new match starts afresh', () => {
  const even = framesOf(every(TICK_MS, (ms) => worldAt(ms, ms < 3000 ? 0 : 5, { placings: Number(ms >= 3000) })));
  expect(Math.max(...even.slice(5).map(({ nowMs, seenMs }) => nowMs - seenMs))).toBeLessThan(1);
  expect(new Set(even.map(({ x }) => x))).toEqual(new Set([0, 5]));
  const walk = every(TICK_MS, (ms) => worldAt(ms, ms / 1000));
  const paused = walk.map(([ms, world]) => [ms < 500 ? ms : ms + 600, world]);
  const again = [...walk.slice(0, 60), ...walk.map(([ms, world]) => [ms + 1000, world])];
  for (const arrivals of [paused, again]) expectEven(framesOf(arrivals));
});
