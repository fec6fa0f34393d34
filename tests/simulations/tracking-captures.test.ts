import { expect, test } from 'vitest';
import { distance, turnBetween } from '../../shared/geometry.ts';
import { chance, createRandom } from '../../shared/random.ts';
import { score, shortfalls } from '../support/score-tracking.mjs';
import {
  CAPTURES,
  datagramsOf,
  readFixture,
  trackersOwnErrorMm,
  trackFixture,
  WITH_STALE_FINGERS,
} from '../support/tracking.ts';

const scoreOf = (name, kind) => score(readFixture(`${name}.truth`), trackFixture(name).lines, kind);

test.each(CAPTURES)('the tokens of %s meet every goal', (name) => {
  expect(shortfalls(scoreOf(name, 'tokens'), 'tokens')).toEqual([]);
});

test.each(CAPTURES.filter((name) => !WITH_STALE_FINGERS.includes(name)))(
  'the touches of %s meet every goal',
  (name) => {
    expect(shortfalls(scoreOf(name, 'touches'), 'touches')).toEqual([]);
  },
);

test.each(WITH_STALE_FINGERS)(
  "the touches of %s add nothing to the tracker's error, and meet every other goal",
  (name) => {
    const { errorMmP95, ...others } = scoreOf(name, 'touches');
    expect(errorMmP95).toBeLessThanOrEqual(trackersOwnErrorMm(readFixture(`${name}.truth`), datagramsOf(name)));
    expect(shortfalls(others, 'touches')).toEqual([]);
  },
);

test('resting tokens move only while they are put down', () => {
  const { changes } = trackFixture('rest');
  const downMs = new Map(changes.filter(({ phase }) => phase === 'down').map(({ t, contact }) => [contact.id, t]));
  expect(downMs.size).toBe(14);
  expect(changes.filter(({ t, phase, contact }) => phase === 'move' && t > downMs.get(contact.id) + 200)).toEqual([]);
});

test('markers arrive with their symbol, place and angle', () => {
  const { lines } = trackFixture('fiducials');
  const truth = readFixture('fiducials.truth');
  const real = truth.flatMap(({ t, markers }) => markers.map((marker) => ({ t, ...marker })));
  const held = real.filter(({ t, symbol, at, angle }) =>
    lines
      .findLast((line) => line.t <= t + 5)
      ?.markers.some(
        (seen) => seen.symbol === symbol && distance(seen.at, at) < 5 && Math.abs(turnBetween(seen.angle, angle)) < 0.1,
      ),
  );
  expect(new Set(held.map(({ symbol }) => symbol))).toEqual(new Set([0, 1, 2, 3, 4, 5]));
  expect(held.length / real.length).toBeGreaterThan(0.95);
  expect(lines.at(-1).markers).toEqual([]);
});

test.each(['drag', 'hands', 'packed'])('%s keeps every token when one datagram in ten is lost', (name) => {
  const random = createRandom(1);
  const thinned = datagramsOf(name).filter(() => !chance(random, 0.1));
  const result = score(readFixture(`${name}.truth`), trackFixture(name, thinned).lines, 'tokens');
  expect(result).toMatchObject({ missed: 0, breaks: 0, phantoms: 0 });
});
