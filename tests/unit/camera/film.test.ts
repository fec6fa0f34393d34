// The detector is judged by these films, so their pictures must agree with their truth.
import { expect, test } from 'vitest';
import { distance } from '../../../shared/geometry.ts';
import { createFilm, truthOf } from '../../support/simulator/film.ts';

const STILL = { noise: 0, uneven: 0, leadMs: 0 };

function centreOfLight({ width, data }) {
  let [x, y, total] = [0, 0, 0];
  for (const [pixel, grey] of data.entries()) {
    const weight = grey - data[0];
    [x, y, total] = [
      x + weight * ((pixel % width) + 0.5),
      y + weight * (Math.floor(pixel / width) + 0.5),
      total + weight,
    ];
  }
  return [x / total, y / total];
}

test.each(['straight', 'mirrored', 'crooked'])('a fast finger is drawn where its truth says in a %s view', (view) => {
  const finger = { kind: 'finger', poseAt: (t) => ({ at: [200.3 + 2 * t, 300.7 + t / 3], angle: 0 }) };
  const film = createFilm([finger], { ...STILL, view, forMs: 60 });
  for (const { picture, truth } of film.frames()) {
    expect(distance(centreOfLight(picture), film.toPx(truth.touches[0].at))).toBeLessThan(0.03);
  }
});

test('a seed gives the same film each time, and another seed gives another', () => {
  const greysOf = (seed) =>
    Buffer.concat([...createFilm([], { seed, forMs: 40 }).frames()].map(({ picture }) => picture.data));
  expect([greysOf(1).equals(greysOf(1)), greysOf(1).equals(greysOf(2))]).toEqual([true, false]);
});

test('a dropped frame repeats a light, and leaves a gap in the times only if asked to', () => {
  const settings = { optics: 'alternating', sizePx: [32, 24], drops: 0.1, hz: 50 };
  const [filed, live] = [false, true].map((hasGaps) => truthOf(createFilm([], { ...settings, hasGaps })));
  expect(filed.some(({ light }, frame) => light === filed[frame + 1]?.light)).toBe(true);
  expect(filed.map(({ t }) => t)).toEqual(filed.map((_, frame) => 20 * frame));
  expect(live.map(({ light }) => light)).toEqual(live.map(({ t }) => (t % 40 === 0 ? 'touch' : 'shadow')));
});
