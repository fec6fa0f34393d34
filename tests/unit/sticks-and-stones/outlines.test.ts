import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMask, fill, isSolid, stroke } from '../../../shared/games/sticks-and-stones/mask.ts';
import { areaOf, trace } from '../../../shared/games/sticks-and-stones/outlines.ts';
import { clamp, distance, dot, mix, sub } from '../../../shared/geometry.ts';
import { between, createRandom } from '../../../shared/random.ts';
import { ring } from './table.ts';

const blank = () => createMask([60, 40], [-10, 0]);
const point = fc.tuple(fc.integer({ min: -20, max: 60 }), fc.integer({ min: -10, max: 50 }));

test('the outlines of any ink fill the same cells again', () => {
  const isExact = (seed, percent, path) => {
    const [random, mask] = [createRandom(seed), blank()];
    mask.cells = mask.cells.map(() => between(random, 0, 100) < percent);
    stroke(mask, path, 3, percent < 50 ? 1 : 0);
    expect(fill(blank(), trace(mask, Infinity)).cells.join('')).toBe(mask.cells.join(''));
    expect(trace(mask, 20).flat().length).toBeLessThanOrEqual(20);
  };
  fc.assert(fc.property(fc.nat(), fc.nat(100), fc.array(point), isExact), { seed: 1, numRuns: 200 });
});

test('a pen inks the cells within its radius of the line, and no others', () => {
  const isRound = (from, to) => {
    const mask = stroke(blank(), [from, to], 6.123, 1);
    const way = sub(to, from);
    const wrong = Array.from(mask.cells, (_, cell) => [(cell % 30) * 2 - 9, Math.floor(cell / 30) * 2 + 1]).filter(
      (at) => {
        const nearest = mix(from, to, clamp(dot(sub(at, from), way) / (dot(way, way) || 1), 0, 1));
        return isSolid(mask, ...at) !== distance(at, nearest) < 6.123;
      },
    );
    expect(wrong).toEqual([]);
  };
  fc.assert(fc.property(point, point, isRound), { seed: 2, numRuns: 200 });
});

test('a disc keeps its area when its corners are cut', () => {
  const [outline] = trace(fill(createMask(), [ring([500, 300], 200, 90)]), 24);
  expect(areaOf(outline) / (Math.PI * 200 ** 2)).toBeCloseTo(1, 1);
});
