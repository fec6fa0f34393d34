import { describe, expect, test } from 'vitest';
import { BADGE_MM } from '../../../shared/game-kit/offers.ts';
import { fromSheet, MIN_TARGET_MM, sheetBounds, sheetZoom } from '../../../shared/game-kit/sheet.ts';
import { REACH } from '../../../shared/games/sticks-and-stones/actions.ts';
import { chestOf } from '../../../shared/games/sticks-and-stones/avatars.ts';
import { entry } from '../../../shared/games/sticks-and-stones/entry.ts';
import { groundOf, surfaceBelow } from '../../../shared/games/sticks-and-stones/land.ts';
import { LANDSCAPES } from '../../../shared/games/sticks-and-stones/landscapes.ts';
import { BUILD_PADS, seatingOf, TURN_PADS } from '../../../shared/games/sticks-and-stones/layout.ts';
import { isSolid } from '../../../shared/games/sticks-and-stones/mask.ts';
import { game } from '../../../shared/games/sticks-and-stones/rules.ts';
import { isWet } from '../../../shared/games/sticks-and-stones/water.ts';
import { distance } from '../../../shared/geometry.ts';
import { box, FLOOR, fight, ring, sitDown, TABLES } from './table.ts';

describe('any table', () => {
  test.each(TABLES)('of $sizeMm from side $side is filled from side to side, with the pads at its edge', (table) => {
    const { state } = sitDown(LANDSCAPES.hills, { table });
    const { at, size } = sheetBounds(seatingOf(state.setup));
    expect(at[1] + size[1] / 2).toBeCloseTo(750);
    for (const side of [-1, 1])
      expect(surfaceBelow(groundOf(state), at[0] + side * (size[0] / 2 - 1))).toBeLessThan(600);
    for (const pad of Object.values({ ...BUILD_PADS, ...TURN_PADS }))
      expect(Math.min(...pad.size) * sheetZoom(table)).toBeGreaterThanOrEqual(MIN_TARGET_MM);
  });

  test.each(TABLES)('of $sizeMm from side $side has its badges on it, clear of where stones are drawn', (table) => {
    const { state } = fight(LANDSCAPES.hills, { table, seats: ['person', 'novice'] });
    const seating = seatingOf(state.setup);
    for (const { at } of game.offers(state)) {
      for (const axis of [0, 1])
        expect(Math.min(at[axis], table.sizeMm[axis] - at[axis])).toBeGreaterThan(BADGE_MM / 2);
      for (const avatar of state.avatars)
        expect(distance(at, fromSheet(seating, chestOf(avatar)))).toBeGreaterThan(
          BADGE_MM / 2 + REACH * sheetZoom(seating),
        );
    }
  });

  test('shows a drawing in the same shape, and repeats nothing that floats', () => {
    const drawing = [FLOOR, box(0, 200, 120, 260), ring([700, 300], 90)];
    const [usual, wide] = [TABLES[4], TABLES[8]].map((table) => groundOf(sitDown(drawing, { table }).state));
    const cells = Array.from({ length: 500 * 320 }, (_, cell) => [(cell % 500) * 2, Math.floor(cell / 500) * 2]);
    expect(cells.filter((at) => isSolid(usual, ...at) !== isSolid(wide, ...at))).toEqual([]);
    expect([isSolid(wide, -50, 230), isSolid(wide, -50, 600)]).toEqual([false, true]);
  });

  test.each(TABLES)('of $sizeMm from side $side takes land and water at its far edge', (table) => {
    const { state, drag, press } = sitDown([FLOOR], { table });
    const far = 750 - sheetBounds(seatingOf(state.setup)).size[1];
    drag([200, far + 1], [200, far + 90], [300, far + 90], [300, far + 1]);
    press('spring');
    drag([250, far + 20]);
    expect([isSolid(groundOf(state), 200, far + 2), isWet(state.water, [250, far + 70])]).toEqual([true, true]);
    expect(game.start({ ...state.setup, data: entry.setupData.parse(game.again(state)) }).land).toEqual(state.land);
  });

  test('has the same starts in a ready landscape from a short side, under its islands', () => {
    const [long, short] = [8, 9].map((index) => fight(null, { table: TABLES[index], seats: Array(4).fill('person') }));
    expect(short.state.land.length).toBeGreaterThan(long.state.land.length);
    expect(short.state.avatars).toEqual(long.state.avatars);
  });

  test('lets people draw, walk and throw beside the sheet', () => {
    const { state, drag, press, wait, draw, pull } = sitDown([FLOOR], { table: TABLES[8] });
    drag([-300, 200], [-300, 500]);
    press('fight');
    drag([-100, 300]);
    wait(4000);
    expect(state.avatars[0].at[0]).toBeCloseTo(-100);
    const stone = draw(15);
    pull(stone, [90, 10]);
    wait(1000);
    expect(stone.at[0]).toBeGreaterThan(-300);
  });
});
