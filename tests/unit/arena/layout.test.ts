import { describe, expect, test } from 'vitest';
import {
  BADGE_MM,
  fromSheet,
  isOn,
  MIN_TARGET_MM,
  REACH_MM,
  sheetAngle,
  sheetBounds,
  sheetZoom,
} from '../../../shared/game-kit/index.ts';
import { boundsOf, layoutOf, onMap } from '../../../shared/games/arena/layout.ts';
import { game } from '../../../shared/games/arena/rules.ts';
import { placed } from '../../../shared/games/arena/station.ts';
import { dot, rotate, scale, sub, turnBetween } from '../../../shared/geometry.ts';
import { setupOf, TABLE } from './table.ts';

const SHAPES = [4 / 3, 1.4, 1.49, 3 / 2, 16 / 10, 16 / 9, 2, 21 / 9];
/** The smallest table of each shape, a usual one, and an upright one. */
const SIZES = SHAPES.flatMap((shape) => {
  const short = Math.max(360, 640 / shape);
  return [
    [short * shape, short],
    [750 * shape, 750],
    [900, 900 * shape],
  ].map((size) => size.map(Math.round));
});
/** The pause button's width on the sheet. */
const PAUSE = 88;

const setupsOn = (sizeMm) =>
  [0, 1, 2, 3].flatMap((side) => [false, true].map((reach) => setupOf({ table: { ...TABLE, sizeMm, side }, reach })));
const partsOf = (station) =>
  Object.values(station.parts).flatMap((part) => (part ? boundsOf(placed(station, part)) : []));
const cornersOf = ({ at, size }) => [-1, 1].map((side) => sub(at, scale(size, side / 2)));
const overlap = (a, b) => [0, 1].every((axis) => Math.abs(a.at[axis] - b.at[axis]) < (a.size[axis] + b.size[axis]) / 2);

describe.each(SIZES)('on a table of %i by %i mm', (...sizeMm) => {
  test('the map takes at least 45% of the surface', () => {
    for (const setup of setupsOn(sizeMm)) {
      const { map, sheet } = layoutOf(setup);
      const [width, height] = scale(map.size, sheetZoom(sheet));
      expect((width * height) / (sizeMm[0] * sizeMm[1])).toBeGreaterThanOrEqual(0.45);
    }
  });

  test('all four stations lie on the table, clear of each other, and large enough to touch', () => {
    for (const setup of setupsOn(sizeMm)) {
      const { map, sheet, stations, pauseAt } = layoutOf(setup);
      const areas = [map, { at: pauseAt, size: [PAUSE, PAUSE] }, ...stations.flatMap(partsOf)];
      expect(areas.filter((area) => !cornersOf(area).every((at) => isOn(sheetBounds(sheet), at)))).toEqual([]);
      expect(areas.filter((area) => areas.some((other) => other !== area && overlap(area, other)))).toEqual([]);
      expect(Math.min(...areas.flatMap(({ size }) => size)) * sheetZoom(sheet)).toBeGreaterThanOrEqual(MIN_TARGET_MM);
      const table = { at: scale(sizeMm, 0.5), size: sizeMm.map((mm) => mm - BADGE_MM) };
      expect(game.offers(game.start(setup)).filter(({ at }) => !isOn(table, at))).toEqual([]);
    }
  });

  test('the first seat faces whoever chose the game, and in reach mode has its controls within reach', () => {
    for (const setup of setupsOn(sizeMm)) {
      const { sheet, stations, pauseAt } = layoutOf(setup);
      const towards = rotate([0, 1], sheetAngle(setup.table));
      const depthOf = (at) =>
        Math.abs(dot(sizeMm, towards)) / 2 - dot(sub(fromSheet(sheet, at), scale(sizeMm, 0.5)), towards);
      expect(turnBetween(stations[0].angle + sheetAngle(sheet), sheetAngle(setup.table))).toBeCloseTo(0);
      const state = game.start(setup);
      expect(depthOf(onMap(state, state.players[0].at))).toBeLessThan(depthOf(onMap(state, [0, 0])));
      if (!setup.reach) continue;
      const { stick, dial, jump } = stations[0].parts;
      const places = [stick, dial, jump].flatMap((part) => cornersOf(boundsOf(placed(stations[0], part))));
      expect(Math.max(...[...places, pauseAt].map(depthOf))).toBeLessThan(REACH_MM);
    }
  });
});
