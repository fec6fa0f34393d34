import { expect, test } from 'vitest';
import {
  BANDS,
  FOCAL_LENGTH,
  indexOfGlass,
  refracted,
  trace,
  WAVELENGTHS,
} from '../../../shared/games/optical-chess/optics.ts';
import { heading, sub } from '../../../shared/geometry.ts';

const LAMP = { kind: 'lamp', at: [100, 300], angle: 0 };

test("glass obeys Snell's law both ways, and reflects beyond the critical angle", () => {
  for (let angle = 0.05; angle < 1.5; angle += 0.1) {
    const along = [Math.cos(angle), Math.sin(angle)];
    expect(Math.sin(heading(refracted(along, [-1, 0], 1.5)))).toBeCloseTo(Math.sin(angle) / 1.5, 9);
    const leaving = angle < Math.asin(1 / 1.5) ? Math.asin(1.5 * Math.sin(angle)) : Math.PI - angle;
    expect(heading(refracted(along, [1, 0], 1.5))).toBeCloseTo(leaving, 9);
  }
});

test('a prism bends each colour by the textbook angle, and violet most', () => {
  const rays = trace([LAMP, { kind: 'prism', at: [300, 300], angle: (-70 * Math.PI) / 180 }]);
  const [apex, incidence] = [Math.PI / 3, (50 * Math.PI) / 180];
  const bends = WAVELENGTHS.map((nm, band) => {
    const { from, to } = rays.findLast(({ bands }) => bands === 1 << band);
    const index = indexOfGlass(nm);
    const exit = Math.asin(index * Math.sin(apex - Math.asin(Math.sin(incidence) / index)));
    expect(heading(sub(to, from))).toBeCloseTo(incidence + exit - apex, 9);
    return heading(sub(to, from));
  });
  expect(bends).toEqual(bends.toSorted());
  expect(bends.at(-1) - bends[0]).toBeGreaterThan(0.1);
});

test('a lens focuses, a splitter halves and a filter passes its colour', () => {
  const across = { at: [300, 300], angle: Math.PI / 2 };
  const focused = trace([
    { ...LAMP, size: 60 },
    { kind: 'lens', ...across },
  ]).slice(3);
  expect(focused).toHaveLength(3);
  for (const { from, to } of focused)
    expect(from[1] + FOCAL_LENGTH * Math.tan(heading(sub(to, from)))).toBeCloseTo(300);
  expect(trace([LAMP, { kind: 'splitter', ...across }]).map(({ power }) => power)).toEqual([1, 0.5, 0.5]);
  expect(trace([LAMP, { kind: 'filter', hue: 'red', ...across }])[1].bands).toBe(BANDS.red);
});
