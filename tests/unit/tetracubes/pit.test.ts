import { expect, test } from 'vitest';
import { CUBES, plus, SOLIDS, turnedAbout } from '../../../shared/games/tetracubes/cubes.ts';
import {
  cellAt,
  cellsOf,
  emptyPit,
  fits,
  holesOf,
  landed,
  spawned,
  turned,
} from '../../../shared/games/tetracubes/pit.ts';
import { bestPlacement, formOf, stancesOf } from '../../../shared/games/tetracubes/plan.ts';
import { below, chance, createRandom, pick } from '../../../shared/random.ts';
import { fill } from './table.ts';

const STEPS = [0, 1, 2].flatMap((axis) => [1, -1].map((sign) => [0, 0, 0].with(axis, sign)));

/** All 24 ways up, each with its own place for the cube that it turns about. */
function posesOf(solid) {
  const poses = new Map([[String(CUBES[solid]), CUBES[solid]]]);
  for (const cubes of poses.values())
    for (const axis of STEPS) {
      const next = cubes.map((cube) => turnedAbout(cube, axis));
      poses.set(String(next), next);
    }
  return [...poses.values()];
}

test('the solids are the eight one-sided tetracubes, each once', () => {
  let grown = [[[0, 0, 0]]];
  for (let size = 1; size < 4; size++)
    grown = grown
      .flatMap((cells) => cells.flatMap((cell) => STEPS.map((step) => [...cells, plus(cell, step)])))
      .filter((cells) => new Set(cells.map(String)).size === cells.length);
  const forms = SOLIDS.flatMap((solid) => stancesOf(solid).map(({ cubes }) => formOf(cubes)));
  expect(SOLIDS).toHaveLength(8);
  expect(forms).toHaveLength(86);
  expect(forms.toSorted()).toEqual([...new Set(grown.map(formOf))].sort());
});

test('kicks are the same in a turned or mirrored pit, and never tunnel', () => {
  const random = createRandom(3);
  const symmetries = [
    { step: ([x, y, z]) => [z, y, 0 - x], cell: ([x, y, z]) => [z, y, 4 - x], hand: 1 },
    { step: ([x, y, z]) => [0 - x, y, z], cell: ([x, y, z]) => [4 - x, y, z], hand: -1 },
  ];
  let kicks = 0;
  for (let round = 0; round < 1200; round++) {
    const [pit, solid, axis] = [emptyPit(5), pick(random, SOLIDS), pick(random, STEPS)];
    const piece = { solid, cubes: pick(random, posesOf(solid)), at: cellAt(pit, below(random, 100)) };
    if (!fits(pit, piece)) continue;
    const cubes = Array.from({ length: 150 }, (_, index) => cellAt(pit, index)).filter(
      (cell) => chance(random, 0.4) && !cellsOf(piece).map(String).includes(String(cell)),
    );
    fill(pit, cubes);
    const next = turned(pit, piece, axis);
    for (const { step, cell, hand } of symmetries) {
      const other = emptyPit(5);
      fill(other, cubes.map(cell));
      const image = turned(
        other,
        { solid, at: cell(piece.at), cubes: piece.cubes.map(step) },
        step(axis).map((part) => part * hand),
      );
      expect(image && cellsOf(image)).toEqual(next && cellsOf(next).map(cell));
    }
    if (!next) continue;
    kicks += Number(next.at !== piece.at);
    const near = cellsOf(piece).flatMap((cell) => STEPS.map((step) => String(plus(cell, step))));
    expect(fits(pit, next) && cellsOf(next).some((cell) => near.includes(String(cell)))).toBe(true);
  }
  expect(kicks).toBeGreaterThan(100);
});

test.each([3, 5])(
  'in an empty pit of side %i, a piece makes every turn after which it could fit',
  (side) => {
    const pit = emptyPit(side);
    const stuck = [];
    for (const solid of SOLIDS)
      for (const cubes of posesOf(solid))
        for (const [index] of pit.cells.entries()) {
          const piece = { solid, cubes, at: cellAt(pit, index) };
          if ((piece.at[1] > 2 && piece.at[1] < 15) || !fits(pit, piece)) continue;
          for (const axis of STEPS) {
            const isTooLong = solid === 'I' && side < 4 && axis[1] === 0;
            if (!turned(pit, piece, axis) !== isTooLong) stuck.push({ piece, axis });
          }
        }
    expect(stuck.slice(0, 3)).toEqual([]);
  },
  60_000,
);

test('the ghost stops on an overhang', () => {
  const pit = emptyPit(8);
  fill(pit, [[3, 2, 3]]);
  expect(landed(pit, spawned(pit, 'O')).at).toEqual([3, 3, 3]);
  expect(holesOf(pit).map(String)).toEqual(['3,1,3', '3,0,3']);
});

test.each(SOLIDS)('the plan fills a gap that has the form of the %s', (solid) => {
  const pit = emptyPit(5);
  const { cubes } = stancesOf(solid).find(({ cubes, columns }) =>
    columns.every(({ top }) => top === 1 + Math.max(...cubes.map(([, y]) => y))),
  );
  pit.cells.fill(1, 0, 25 * (1 + Math.max(...cubes.map(([, y]) => y))));
  fill(pit, cubes, 0);
  expect(bestPlacement(pit, solid, []).toSorted()).toEqual(cubes.toSorted());
});
