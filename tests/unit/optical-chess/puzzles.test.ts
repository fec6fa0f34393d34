import { expect, test } from 'vitest';
import { benchPads, knobOf } from '../../../shared/games/optical-chess/bench.ts';
import { MAX_STRETCH, puzzlesOn } from '../../../shared/games/optical-chess/bench-layout.ts';
import { PUZZLES, puzzlesFor } from '../../../shared/games/optical-chess/puzzles.ts';
import { game } from '../../../shared/games/optical-chess/rules.ts';
import { selfplay } from '../../../shared/match/selfplay.ts';
import { effortOf, isSolved } from './effort.ts';
import { setupOf, sitDown } from './table.ts';

function atTheBench(changes = {}) {
  const table = sitDown({ mode: 'optics-puzzles', seats: ['person'], ...changes });
  const { state, drag, wait } = table;
  const press = (name) => {
    drag(benchPads(state).find((pad) => pad.name === name).at);
    wait(500);
  };
  const choose = (index) => ['map', `${index}`].map(press);
  const loose = () => state.parts.filter(({ isLoose }) => isLoose);
  /** Lays out the known solution, with each part turned by `off` too far. */
  const solve = (off = 0) => {
    for (const [which, part] of loose().entries()) {
      const goal = puzzlesOn(state.setup)[state.puzzle].loose[which];
      drag(part.at, goal.at);
      drag(knobOf(part), knobOf({ ...goal, angle: goal.angle + off }));
    }
    wait(1000);
  };
  return { ...table, press, choose, loose, solve };
}

const tableOf = (...sizeMm) => ({ sizeMm, pitchMm: 50, cubeMm: 30 });

test.each(PUZZLES.map(({ name }, index) => [name, index]))('%s starts unsolved, and fingers solve it', (_, index) => {
  for (const table of [tableOf(640, 360), tableOf(1000, 750), tableOf(1400, 600), { ...tableOf(1000, 562), side: 1 }]) {
    const { state, choose, solve } = atTheBench({ table });
    choose(index);
    expect([state.puzzle, state.litMs]).toEqual([index, null]);
    solve();
    expect(state.solved).toEqual([index]);
  }
});

test('at every width and depth, each known solution works and needs all of its parts', () => {
  const steps = (axis) => Array.from({ length: 9 }, (_, step) => 1 + (step / 8) * (MAX_STRETCH[axis] - 1));
  for (const stretch of [...steps(0).map((wider) => [wider, 1]), ...steps(1).map((deeper) => [1, deeper])])
    for (const { name, fixed, loose } of puzzlesFor(stretch)) {
      const spare = loose.filter((_, index) => isSolved([...fixed, ...loose.toSpliced(index, 1)]));
      expect.soft([name, stretch, isSolved([...fixed, ...loose]), spare.length]).toEqual([name, stretch, true, 0]);
    }
});

test.each([1, MAX_STRETCH[0]])('the effort rises gently over thirty puzzles, at a stretch of %d', (wider) => {
  const bits = puzzlesFor([wider, 1]).map(effortOf);
  const steps = bits.slice(1).map((effort, index) => effort - bits[index]);
  expect(bits).toHaveLength(30);
  // Placing one mirror takes about 14 bits, so no puzzle asks for a whole mirror more than the one before.
  expect(Math.max(...steps)).toBeLessThan(13);
  expect(Math.min(...steps)).toBeGreaterThan(-3);
  expect(bits[0]).toBeLessThan(5);
});

test('the bot solves all the puzzles with a token', () => {
  const { solved, outcome } = selfplay(game, setupOf({ mode: 'optics-puzzles', seats: ['expert'] }));
  expect([solved, outcome]).toEqual([[...PUZZLES.keys()], { winner: null }]);
}, 60_000);

test.each([
  [3, [2]],
  [-3, [2]],
  [10, []],
])('a mirror that is let go %i° off solves %j', (degrees, solved) => {
  const { state, choose, solve } = atTheBench();
  choose(2);
  solve((degrees * Math.PI) / 180);
  expect(state.solved).toEqual(solved);
});

test('the next play knows what is solved and starts at the first open puzzle, and taught markers stay', () => {
  const first = atTheBench({ memory: { 'marker 7': '0 0.000' } });
  first.solve();
  first.choose(4);
  first.solve();
  const { state } = atTheBench({ memory: first.state.setup.memory });
  expect([state.solved, state.puzzle, state.setup.memory['marker 7']]).toEqual([[0, 4], 1, '0 0.000']);
});

test('with all solved before, the puzzles can be played through again', () => {
  const { state, solve, wait } = atTheBench({ memory: { solved: '1'.repeat(30) } });
  solve();
  wait(2500);
  expect([state.puzzle, state.outcome]).toEqual([1, null]);
});

test('a puzzle that is left keeps its parts where they lie', () => {
  const { drag, press, loose } = atTheBench();
  drag(loose()[0].at, [300, 500]);
  press('next');
  press('previous');
  expect(loose()[0].at).toEqual([300, 500]);
});

test('a fixed part says that it is', () => {
  const { state, drag } = atTheBench();
  drag(state.parts[0].at, [300, 500]);
  expect(state.events.map(({ reason }) => reason)).toEqual(['fixed']);
});
