import { expect, test, vi } from 'vitest';

// Rapier's memory can be reached only by watching it load.
const instantiate = vi.spyOn(WebAssembly, 'instantiate');
const { openMatch } = await import('../../support/match.ts');
const { game } = await import('../../../shared/games/sticks-and-stones/rules.ts');
const { addStone, shapeOf } = await import('../../../shared/games/sticks-and-stones/stones.ts');
const { ring, setupOf } = await import('./table.ts');
const { memory } = (await instantiate.mock.results[0].value).instance.exports;

const BOTS = ['novice', 'novice'];
const SHAPE = shapeOf(ring([0, 0], 20), 3000);

function launch(state, velocity) {
  Object.assign(addStone(state, SHAPE, [500, 100], 0), { movingMs: 0, velocity });
  return state;
}

test("Rapier's memory stays flat over many games that are dropped with a stone in the air", () => {
  const { match, send, pass } = openMatch();
  const started = game.start(setupOf({ seats: BOTS }));
  // Laying out a landscape is slow, so every game is a copy of one.
  match.games = {
    ...match.games,
    'sticks-and-stones': { ...game, start: () => launch(structuredClone(started), [0, 900]) },
  };
  const bytesAfter = (games) => {
    for (let played = 0; played < games; played++) {
      send({ type: 'stage', purpose: 'simulation', setup: started.setup });
      pass(100);
    }
    return memory.buffer.byteLength;
  };
  const warmed = bytesAfter(20);
  expect(bytesAfter(200)).toBe(warmed);
});

test('games that take turns in one thread play as each does alone', () => {
  const stonesAfter = (...seeds) => {
    const states = seeds.map((seed) => launch(game.start(setupOf({ seed, seats: BOTS })), [200, 300]));
    for (let tick = 0; tick < 150; tick++) for (const state of states) game.tick(state);
    for (const state of states) game.dispose(state);
    return states.map(({ stones }) => stones);
  };
  expect(stonesAfter(1, 2)).toEqual([...stonesAfter(1), ...stonesAfter(2)]);
});
