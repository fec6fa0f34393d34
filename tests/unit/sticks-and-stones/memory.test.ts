import { expect, test, vi } from 'vitest';

test("Rapier's memory stays flat over many games", async () => {
  const instantiate = vi.spyOn(WebAssembly, 'instantiate');
  const { game } = await import('../../../shared/games/sticks-and-stones/rules.ts');
  const { ring, setupOf } = await import('./table.ts');
  const { addStone, shapeOf } = await import('../../../shared/games/sticks-and-stones/stones.ts');
  const { memory } = (await instantiate.mock.results[0].value).instance.exports;
  const shape = shapeOf(ring([0, 0], 20), 3000);
  const bytesAfter = (games) => {
    for (let seed = 0; seed < games; seed++) {
      const state = { ...starts[seed % starts.length] };
      state.stones = structuredClone(state.stones);
      Object.assign(addStone(state, shape, [500, 100], 0), { movingMs: 0, velocity: [0, 900] });
      for (let tick = 0; tick < 20; tick++) game.tick(state);
    }
    return memory.buffer.byteLength;
  };
  const starts = [0, 1, 2, 3].map((seed) => game.start(setupOf({ seed, seats: ['novice', 'novice'] })));
  const warmed = bytesAfter(20);
  expect(bytesAfter(200)).toBe(warmed);
});
