// Scenes for `sender.ts`: what hands and tokens leave on a table, in mm and ms.
import { add, rotate } from '../../../shared/geometry.ts';
import { cellCentres } from '../../../shared/shapes.ts';

export const FINGER_MM = [13, 13];
/** From a fingertip to a large thumb. */
export const PRINTS_MM = [FINGER_MM, [19, 19], [20, 25], [23, 23], [24, 30]];

export const print = (name, at, sizeMm = FINGER_MM) => ({ name, at, sizeMm });

export const cubePrints = (name, shape, at, angle = 0) =>
  cellCentres(shape, { at, angle }, 50).map((cube, i) => ({
    ...print(`${name}.${i}`, cube, [30, 30]),
    isSquare: true,
  }));

/** A scene of `[fromMs, toMs, prints]` spans. `prints` may be a function of the time since the span began. */
export const sceneOf = (...spans) => ({
  forMs: Math.max(...spans.map(([, toMs]) => toMs)),
  printsAt: (t) =>
    spans.flatMap(([fromMs, toMs, prints]) => {
      if (t < fromMs || t >= toMs) return [];
      return typeof prints === 'function' ? prints(t - fromMs) : prints;
    }),
});

const tenTimes = (everyMs, forMs, prints) =>
  Array.from({ length: 10 }, (_, i) => [i * everyMs, i * everyMs + forMs, prints(i)]);

/** Ten taps in one place. */
export const taps = ({ sizeMm = FINGER_MM, downMs = 150, everyMs = 600, at = [400, 300] } = {}) =>
  tenTimes(everyMs, downMs, (i) => [print(i, at, sizeMm)]);

/** Ten drags of 160 mm in 0.8 s, each in another direction. */
export const drags = (sizeMm = FINGER_MM) =>
  tenTimes(1300, 800, (i) => (t) => [print(i, add([500, 375], rotate([0.2 * t, 0], i)), sizeMm)]);

export const palm = (at) => print('palm', at, [80, 70]);

/** The fingertips of a hand whose palm lies at `at`, from the thumb to the little finger. */
export const fingertips = (at, angle = 0) =>
  [
    [-75, -30],
    [-35, -115],
    [-5, -130],
    [25, -120],
    [55, -95],
  ].map((offset, i) => print(`tip ${i}`, add(at, rotate(offset, angle))));

/** What a camera that sees only the table makes of cubes which may lie over its left edge. */
export const cutAtLeftEdge = (cubes) =>
  cubes.flatMap((cube) => {
    const widthMm = Math.min(cube.sizeMm[0], cube.at[0] + cube.sizeMm[0] / 2);
    const at = [Math.max(cube.at[0], widthMm / 2), cube.at[1]];
    return widthMm > 3 ? [{ ...cube, at, sizeMm: [widthMm, cube.sizeMm[1]] }] : [];
  });
