import { describe, expect, test } from 'vitest';
import { REACH_MM } from '../../../shared/game-kit/game.ts';
import { sheetZoom } from '../../../shared/game-kit/sheet.ts';
import { entry } from '../../../shared/games/sticks-and-stones/entry.ts';
import { landFrom } from '../../../shared/games/sticks-and-stones/inking.ts';
import { groundOf } from '../../../shared/games/sticks-and-stones/land.ts';
import { LANDSCAPES } from '../../../shared/games/sticks-and-stones/landscapes.ts';
import { isSolid } from '../../../shared/games/sticks-and-stones/mask.ts';
import { game } from '../../../shared/games/sticks-and-stones/rules.ts';
import { entering, startOf } from '../../../shared/games/sticks-and-stones/starts.ts';
import { AWKWARD, FLOOR, ring, setupOf, sitDown, TABLES, tableOf } from './table.ts';

const worldIn = ({ land, stones, springs }) => ({ land, rocks: stones.map(({ at }) => at), springs });

describe('building', () => {
  test.each([0, 1])(
    'in reach mode from side %i, Higher brings every height within reach, and then goes back',
    (side) => {
      const { state, drag, press } = sitDown([], { reach: true, table: tableOf([1600, 900], side) });
      const farthest = Math.ceil(750 - REACH_MM / sheetZoom(state.setup.table));
      do {
        drag([500, 639], [500, farthest]);
        press('lift');
      } while (state.lift > 0);
      for (let y = state.top; y < 640; y++) expect(isSolid(groundOf(state), 500, y)).toBe(true);
    },
  );

  test.each([0, 1])(
    'a drawing of many long lines is inked over several ticks, to the same land, from side %i',
    (side) => {
      const setup = setupOf({
        data: AWKWARD['slanted hairs'],
        seats: ['novice', 'novice'],
        table: tableOf([640, 360], side),
      });
      const started = game.start(setup);
      game.tick(started);
      expect(started.land).toEqual([]);
      const restored = JSON.parse(JSON.stringify(started));
      for (const state of [started, restored]) {
        while (state.phase === 'building') game.tick(state);
        expect(state.built.land).toEqual(landFrom(state, setup.data));
      }
    },
  );

  test('ten fingers that lift together all draw, one in each tick', () => {
    const { state, hold, wait, work } = sitDown([]);
    const xs = Array.from({ length: 10 }, (_, finger) => 50 + 90 * finger);
    for (const lift of xs.map((x) => hold([x, 200], [x, 400]))) lift();
    wait(1);
    expect(state.land).toHaveLength(1);
    work();
    expect(state.land).toHaveLength(10);
  });

  test.each([['clear'], ['clear', 'clear'], ['landscape', 'landscape', 'clear']])('%s can be undone', (...pads) => {
    const { state, drag, press } = sitDown();
    for (const tool of ['pen', 'rock', 'spring']) {
      press(tool);
      drag(...ring([300, 300], 30));
    }
    const drawn = worldIn(state);
    for (const pad of pads) press(pad);
    expect(state.land).toEqual([]);
    press('undo');
    expect(worldIn(state)).toEqual(drawn);
  });

  test('Another differs from the ready landscape that was chosen', () => {
    const { state, press } = sitDown(structuredClone(LANDSCAPES.hills));
    const { land } = state;
    press('landscape');
    expect(state.land).not.toEqual(land);
  });

  test('Undo loses nothing that was drawn since', () => {
    const { state, drag, press } = sitDown();
    press('clear');
    drag([100, 300], [400, 300]);
    const drawn = worldIn(state);
    press('undo');
    expect(worldIn(state)).not.toEqual(drawn);
    press('undo');
    expect(worldIn(state)).toEqual(drawn);
  });

  test.each(['solid ink', 'sealed rooms', 'nothing'])('shows the starts that the fight has in %s', (name) => {
    const { state, press } = sitDown(AWKWARD[name]);
    const shown = [0, 1].map((seat) => entering(state, startOf(state, seat)).at);
    press('fight');
    for (const [seat, at] of shown.entries()) expect(state.avatars[seat].at).toEqual(at);
  });

  test('Play again has the world as it was built', () => {
    const { state, drag, press } = sitDown([FLOOR], { table: TABLES[8] });
    for (const tool of ['pen', 'rock', 'spring']) {
      press(tool);
      drag(...ring([-200, 300], 20));
    }
    const [built, [{ area }]] = [worldIn(state), state.stones];
    for (const pad of ['fight', 'ramp']) press(pad);
    drag([400, 300], [500, 300]);
    const next = game.start({ ...state.setup, data: entry.setupData.parse(game.again(state)) });
    expect([next.phase, worldIn(next), next.stones[0].area]).toEqual(['building', built, area]);
  });
});
