import { describe, expect, test } from 'vitest';
import { lessonMove, nudge } from '../../../renderer/games/sticks-and-stones/moves.ts';
import { REACH_MM } from '../../../shared/game-kit/game.ts';
import { BADGE_MM } from '../../../shared/game-kit/offers.ts';
import { fromSheet, MIN_TARGET_MM, sheetBounds, sheetZoom } from '../../../shared/game-kit/sheet.ts';
import { REACH } from '../../../shared/games/sticks-and-stones/actions.ts';
import { chestOf } from '../../../shared/games/sticks-and-stones/avatars.ts';
import { entry } from '../../../shared/games/sticks-and-stones/entry.ts';
import { landFrom } from '../../../shared/games/sticks-and-stones/inking.ts';
import { groundOf, surfaceBelow } from '../../../shared/games/sticks-and-stones/land.ts';
import { LANDSCAPES } from '../../../shared/games/sticks-and-stones/landscapes.ts';
import { BUILD_PADS, seatingOf, TURN_PADS } from '../../../shared/games/sticks-and-stones/layout.ts';
import { isSolid } from '../../../shared/games/sticks-and-stones/mask.ts';
import { game } from '../../../shared/games/sticks-and-stones/rules.ts';
import { entering, startOf } from '../../../shared/games/sticks-and-stones/starts.ts';
import { isWet } from '../../../shared/games/sticks-and-stones/water.ts';
import { add, distance } from '../../../shared/geometry.ts';
import { feed } from '../../../shared/match/session.ts';
import { AWKWARD, box, FLOOR, fight, ring, setupOf, sitDown } from './table.ts';

const tableOf = (sizeMm, side = 0) => ({ sizeMm, side, pitchMm: 50, cubeMm: 30 });
const TABLES = [
  [640, 360],
  [1000, 750],
  [1400, 600],
].flatMap((sizeMm) => [0, 1, 2, 3].map((side) => tableOf(sizeMm, side)));
const worldIn = ({ land, stones, springs }) => ({ land, rocks: stones.map(({ at }) => at), springs });
const refusalsIn = ({ events }) => events.filter(({ type }) => type === 'refuse').map(({ reason }) => reason);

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

describe('a double tap', () => {
  test.each([100, 500, 900])('on Fight! or End turn skips no turn, %i ms apart', (ms) => {
    const { state, drag, wait } = sitDown();
    for (const [seat, pad] of [BUILD_PADS.fight, TURN_PADS.done].entries()) {
      drag(add(pad.at, [-60, 0]));
      wait(ms);
      drag(add(pad.at, [60, 0]));
      wait(3000);
      expect([state.phase, state.turn.seat, state.turn.isRamping]).toEqual(['turn', seat, false]);
    }
  });

  test('of the space bar skips none either', () => {
    const { session, state, wait } = sitDown();
    for (const ms of [200, 3000]) {
      feed(session, { phase: 'key', seat: 0, key: 'done' });
      wait(ms);
    }
    expect([state.phase, state.turn.seat]).toEqual(['turn', 0]);
  });
});

test('an input that does nothing says why', () => {
  const { state, draw, pull, press, drag, wait, pass } = fight([FLOOR], { seats: ['person', 'novice'] });
  draw(15, [300, -95]);
  pull(draw(40), [3, 3]);
  draw(30, [100, -30]);
  draw(15, [-90, -20]);
  press('jump');
  press('jump');
  drag([900, 300]);
  wait(6000);
  state.avatars[0].ramps = 0;
  press('ramp');
  pass();
  drag([500, 300]);
  expect(refusalsIn(state)).toEqual(['far', 'weak', 'spent', 'airborne', 'tired', 'ramps', 'wait']);
});

describe('joining', () => {
  const join = ({ session, state }, which) =>
    feed(session, { phase: 'down', contact: { kind: 'touch', id: 900 + which, at: game.offers(state)[which].at } });

  test.each(['building', 'turn'])('adds a fighter or relieves the bot during %s', (phase) => {
    const table = (phase === 'turn' ? fight : sitDown)([FLOOR], { seats: ['person', 'novice'] });
    const { state } = table;
    for (const which of [0, 1]) join(table, which);
    if (phase === 'building') table.press('fight');
    expect(state.setup.seats).toEqual(['person', 'person', 'person']);
    expect(state.avatars.map(({ at }) => at[0])).toEqual([120, 880, 500]);
    table.pass();
    table.pass();
    expect(state.turn.seat).toBe(2);
  });

  test('gives the bot its seat back after two turns that ran out', () => {
    const table = fight([FLOOR], { seats: ['person', 'novice'] });
    join(table, 1);
    table.wait(110_000);
    expect(table.state.setup.seats[1]).toBe('person');
    table.wait(20_000);
    expect(table.state.setup.seats[1]).toBe('novice');
  });
});

describe('the lesson', () => {
  const start = (changes) => sitDown([], { lesson: true, seats: ['person', 'novice'], ...changes });
  /** Copies the hand until this step is reached, and gives every point that was touched. */
  function copyHand({ state, drag, wait }, step) {
    const touched = [];
    while (!state.outcome && state.lesson.step < step && state.timeMs < 60_000) {
      const move = state.lesson.passedMs === null && lessonMove(state);
      if (move) touched.push(...(move.path ?? [move.at]));
      if (move) drag(...(move.path ?? [move.at]));
      expect(state.lesson.miss).toBeNull();
      wait(500);
    }
    return touched;
  }

  test.each([
    {},
    { seats: ['expert', 'person', 'novice', 'person'] },
    { reach: true, table: tableOf([1600, 900]) },
    { reach: true, table: tableOf([1600, 900], 1) },
  ])('is passed by copying the hand: %j', (changes) => {
    const table = start(changes);
    const { state } = table;
    const touched = copyHand(table, 5);
    expect([state.outcome, state.figures.hits, refusalsIn(state)]).toEqual([{ winner: null }, 1, []]);
    const depthMm = (750 - Math.min(...touched.map(([, y]) => y))) * sheetZoom(state.setup.table);
    if (changes.reach) expect(depthMm).toBeLessThan(REACH_MM);
  });

  test('takes one move at a time, says how a throw missed, and lets nobody get stuck', () => {
    const table = start();
    const { state, drag, pull, wait } = table;
    copyHand(table, 2);
    drag([600, 300]);
    expect([state.lesson.miss.reason, state.avatars[0].goal]).toEqual(['other', null]);
    for (const [by, reason] of [
      [[-10, 20], 'short'],
      [[-70, 70], 'long'],
    ]) {
      pull(state.stones[0], by);
      wait(7000);
      expect([state.lesson.step, state.lesson.miss.reason]).toEqual([2, reason]);
    }
    pull(state.stones[0], [90, 0]);
    wait(8000);
    expect(state.lesson.step).toBe(3);
  });
});

test('the hand comes back to a person who waits', () => {
  const { state, wait, drag } = sitDown();
  const copy = () => {
    expect(nudge(state)).toBeNull();
    wait(5100);
    const move = nudge(state);
    drag(...(move.path ?? [move.at]));
  };
  for (const _move of ['fight', 'stone', 'throw']) copy();
  expect(state.figures.throws).toBe(1);
});

test('the novice throws only once while it is ahead', () => {
  const [level, ahead] = [100, 90].map((health) => {
    const { state, wait, pass } = fight([FLOOR], { seats: ['person', 'novice'] });
    state.avatars[0].health = health;
    pass();
    wait(30_000, () => state.turn.seat === 0);
    return state.figures.throws;
  });
  expect([level, ahead]).toEqual([2, 1]);
});
