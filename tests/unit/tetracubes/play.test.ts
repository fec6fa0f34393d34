import { expect, test } from 'vitest';
import { SOLIDS } from '../../../shared/games/tetracubes/cubes.ts';
import { cellsOf, landed, spawned, stackHeight } from '../../../shared/games/tetracubes/pit.ts';
import { bestPlacement } from '../../../shared/games/tetracubes/plan.ts';
import { game } from '../../../shared/games/tetracubes/rules.ts';
import { eventsOf, fill, holding, key, setupOf, start, wait } from './table.ts';

const MARATHON = 'tetracubes-marathon';

function dropAndWait(state) {
  key(state, 'drop');
  wait(state, 300);
}

/** Drops an O into the only gap of the lowest plane. */
function clearOne(state) {
  state.piece = spawned(state.pit, 'O');
  const gap = cellsOf(state.piece).map(([x, , z]) => [x, 0, z]);
  state.pit.cells.fill(1, 0, state.pit.side ** 2);
  fill(state.pit, gap, 0);
  dropAndWait(state);
}

function dealt(settings, count) {
  const state = start(settings);
  const solids = Array.from({ length: count }, () => {
    const { solid } = state.piece;
    state.pit.cells.fill(0);
    dropAndWait(state);
    return solid;
  });
  return { state, solids };
}

test('a full plane clears, what lay above sinks, and clears in a row make a combo', () => {
  const state = start();
  fill(state.pit, [[0, 1, 0]], 5);
  clearOne(state);
  expect(state.pit.cells.flatMap((cube, index) => (cube ? [[index, cube]] : []))).toEqual([[0, 5]]);
  clearOne(state);
  expect(eventsOf(state, 'clear')).toMatchObject([
    { layers: [0], points: 8 * 100, combo: 0, isPerfect: false },
    { layers: [0], points: 8 * 1150, combo: 1, isPerfect: true },
  ]);
  dropAndWait(state);
  expect([state.combo, state.figures.clears, state.score]).toEqual([0, 2, 10_000]);
});

test.each([
  ['turned', 1],
  ['fallen', 0],
])('a T that has %s into three blocked corners makes %i T-spins', (how, count) => {
  const state = holding('T');
  fill(state.pit, [
    [2, 0, 2],
    [4, 0, 2],
    [2, 0, 4],
  ]);
  if (how === 'turned') state.piece = landed(state.pit, state.piece);
  key(state, 'spin');
  key(state, 'drop');
  expect(eventsOf(state, 'clear').filter(({ isSpin }) => isSpin)).toHaveLength(count);
  expect(state.score).toBe(count * 8 * 400);
});

test('a bag deals each solid once in eight, and random dealing does not', () => {
  const isBagged = ({ solids }) =>
    [0, 8, 16, 24].every((at) => new Set(solids.slice(at, at + 8)).size === SOLIDS.length);
  expect(isBagged(dealt({}, 32))).toBe(true);
  expect(isBagged(dealt({ dealing: 'random' }, 32))).toBe(false);
});

test('zen never speeds up, and marathon does', () => {
  const fallen = (mode, pieces) => {
    const { state } = dealt({ mode, speed: 2 }, pieces);
    wait(state, 7000);
    return state.pit.depth - state.piece.at[1];
  };
  expect([fallen('tetracubes', 1), fallen('tetracubes', 91)]).toEqual([3, 3]);
  expect([fallen(MARATHON, 1), fallen(MARATHON, 91)]).toEqual([3, 7]);
});

test('at speed 0 a piece waits', () => {
  const state = start();
  wait(state, 60_000);
  expect(state.piece).toEqual(start().piece);
});

test.each([
  { mode: 'tetracubes', calm: 'off' },
  { mode: MARATHON, calm: 'on' },
])('a stack warns and then ends the game: %o', (settings) => {
  const state = start(settings);
  for (let pieces = 0; pieces < 13 && !state.outcome; pieces++) dropAndWait(state);
  expect(state.outcome).toEqual({ winner: null });
  expect(stackHeight(state.pit)).toBeGreaterThan(state.pit.depth);
  expect(eventsOf(state, 'warning')).toHaveLength(1);
});

test.each([8, 5, 4, 3])('a calm game in a pit of side %i never ends', (pit) => {
  const state = start({ pit, calm: 'on' });
  for (let pieces = 0; pieces < 100; pieces++) dropAndWait(state);
  expect([state.outcome, state.figures.placements]).toEqual([null, 100]);
  expect(eventsOf(state, 'melt').length).toBeGreaterThan(5);
});

test('the hint is the plan, and marathon has none', () => {
  const [zen, marathon] = [start({ hint: 'on' }), start({ hint: 'on', mode: MARATHON })];
  for (const state of [zen, marathon]) wait(state, 20);
  expect([zen.hint, marathon.hint]).toEqual([bestPlacement(zen.pit, zen.piece.solid, zen.queue), null]);
});

test('a game goes on the same after passing through JSON', () => {
  const setup = setupOf({ pit: 5, speed: 2, hint: 'on', sizeMm: [450, 600] });
  const [state, bot] = [game.start(setup), game.createBot(setup, 0, 'expert')];
  let copy = game.start(setup);
  for (let tick = 0; tick < 2400; tick++) {
    if (tick % 7 === 0) copy = JSON.parse(JSON.stringify(copy));
    const inputs = bot.act(state);
    for (const one of [state, copy]) {
      for (const input of inputs) game.apply(one, input);
      game.tick(one);
    }
  }
  expect(copy).toEqual(state);
  expect(state.figures.clears).toBeGreaterThan(1);
});
