import { expect, test } from 'vitest';
import { BADGE_MM, fromSheet, MIN_TARGET_MM, REACH_MM, sheetAngle, sheetZoom } from '../../../shared/game-kit/index.ts';
import { benchPads } from '../../../shared/games/optical-chess/bench.ts';
import { RIM, SQUARES } from '../../../shared/games/optical-chess/board.ts';
import { chessPads } from '../../../shared/games/optical-chess/chess.ts';
import {
  boardSheet,
  CELL,
  centreOf,
  facingSheet,
  offerOf,
  woodFits,
} from '../../../shared/games/optical-chess/layout.ts';
import { game } from '../../../shared/games/optical-chess/rules.ts';
import { add, dot, rotate, scale, sub, turnBetween } from '../../../shared/geometry.ts';
import { SEATINGS, setupOf } from './table.ts';

const CELLS = [...SQUARES, ...RIM].map((place) => ({ name: place, at: centreOf(place), size: [CELL - 1, CELL - 1] }));

/** A pad as an upright rectangle of the table, in mm. */
const onTable = (sheet, { name, seat, at, size, angle = 0 }) => ({
  name,
  seat,
  at: fromSheet(sheet, at),
  half: rotate(scale(size, sheetZoom(sheet) / 2), angle + sheetAngle(sheet)).map(Math.abs),
});

/** The names of the controls that are too small, off the table, under another, or out of the chooser's reach. */
function faultsOf(controls, { table, reach }) {
  const towardsChooser = rotate([0, 1], sheetAngle(table));
  const middle = scale(table.sizeMm, 0.5);
  const isFaulty = ({ at, half, seat }, index) =>
    Math.min(...half) * 2 < MIN_TARGET_MM ||
    [0, 1].some((axis) => Math.abs(at[axis] - middle[axis]) + half[axis] > middle[axis]) ||
    controls
      .slice(index + 1)
      .some((other) => [0, 1].every((axis) => Math.abs(at[axis] - other.at[axis]) < half[axis] + other.half[axis])) ||
    (reach &&
      seat !== 1 &&
      Math.abs(dot(add(middle, half), towardsChooser)) - dot(sub(at, middle), towardsChooser) > REACH_MM);
  return controls.filter(isFaulty).map(({ name }) => `${name} on ${table.sizeMm}, side ${table.side}, reach ${reach}`);
}

test('the board, the pads and the badge have room on any table, and the pads face the chooser', () => {
  for (const seating of SEATINGS) {
    const setup = setupOf({ ...seating, options: { announcements: 'off' } });
    const [sheet, pads] = [boardSheet(setup), chessPads(game.start(setup))];
    const controls = [...CELLS, ...pads].map((pad) => onTable(sheet, pad));
    const badge = { name: 'badge', seat: 1, at: offerOf(setup, 1).at, half: [BADGE_MM / 2, BADGE_MM / 2] };
    expect(faultsOf(controls, setup)).toEqual([]);
    expect(faultsOf([badge, ...controls.filter(({ seat }) => seat !== 1)], setup)).toEqual([]);
    expect(turnBetween(pads[0].angle + sheetAngle(sheet), sheetAngle(setup.table))).toBeCloseTo(0);
  }
});

test("the puzzles' pads and their map have room on any table", () => {
  for (const seating of SEATINGS) {
    const setup = setupOf({ ...seating, mode: 'optics-puzzles', seats: ['person'] });
    const pads = benchPads({ ...game.start(setup), showsMap: true });
    expect(
      faultsOf(
        pads.map((pad) => onTable(facingSheet(setup), pad)),
        setup,
      ),
    ).toEqual([]);
  }
});

test('the printed pieces fit the usual table, but neither a lower one nor reach mode', () => {
  const lower = { table: { ...setupOf().table, sizeMm: [1000, 562] } };
  expect([{}, lower, { reach: true }].map((changes) => woodFits(setupOf(changes)))).toEqual([true, false, false]);
});
