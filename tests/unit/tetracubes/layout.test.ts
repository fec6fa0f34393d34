import { expect, test } from 'vitest';
import { isOn, MIN_TARGET_MM, REACH_MM, sheetBounds, sheetZoom } from '../../../shared/game-kit/index.ts';
import { layoutOf, padsOf } from '../../../shared/games/tetracubes/layout.ts';
import { seatingOf } from '../../../shared/games/tetracubes/state.ts';
import { holding } from './table.ts';

const SIZES = [
  [640, 360],
  [640, 480],
  [840, 360],
  [1000, 562],
  [1000, 625],
  [1000, 750],
  [1400, 600],
  [1600, 1200],
  [750, 1000],
];
const CASES = SIZES.flatMap((sizeMm) =>
  [0, 1, 2, 3].flatMap((side) => [false, true].map((reach) => ({ sizeMm, side, reach }))),
);

const upright = ({ at, size, angle = 0 }) => ({ at, size: Math.abs(Math.sin(angle)) > 0.5 ? size.toReversed() : size });
const overlap = (a, b) => [0, 1].every((axis) => Math.abs(a.at[axis] - b.at[axis]) < (a.size[axis] + b.size[axis]) / 2);

test.each(CASES)('every control is large enough, on the table and under no other: %o', (settings) => {
  const state = holding('T', settings);
  const [zoom, bounds] = [sheetZoom(seatingOf(state)), sheetBounds(seatingOf(state))];
  const { steering, dial, pause } = layoutOf(state);
  const pauseMm = 88 * sheetZoom({ ...state.setup.table, side: 0 });
  const controls = [
    ...padsOf(state).map((pad) => ({ name: pad.name, ...upright(pad) })),
    { name: 'map', ...steering },
    ...(settings.reach ? [] : [{ name: 'dial', ...dial }]),
    { name: 'pause', at: pause, size: [pauseMm / zoom, pauseMm / zoom] },
  ];
  for (const one of controls) {
    expect(Math.min(...one.size) * zoom, one.name).toBeGreaterThanOrEqual(MIN_TARGET_MM);
    expect(
      isOn({ at: bounds.at, size: bounds.size.map((size, axis) => size - one.size[axis]) }, one.at),
      one.name,
    ).toBe(true);
    expect(controls.filter((other) => overlap(one, other)).map(({ name }) => name)).toEqual([one.name]);
    const fromEdgeMm = (bounds.at[1] + bounds.size[1] / 2 - one.at[1] + one.size[1] / 2) * zoom;
    if (settings.reach && !one.name.startsWith('side')) expect(fromEdgeMm, one.name).toBeLessThanOrEqual(REACH_MM);
  }
});
