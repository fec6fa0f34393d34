import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf, landed } from '../../../shared/games/tetracubes/pit.ts';
import { eventsOf, key, start, wait } from './table.ts';

test('after any moves and turns, a piece that is dropped or left to fall locks on its ghost', () => {
  const moves = fc.array(fc.constantFrom('left', 'right', 'up', 'down', 'spin', 'tip', 'roll', 'lookRight'));
  const pieces = fc.array(fc.tuple(moves, fc.boolean()), { minLength: 8 });
  fc.assert(
    fc.property(fc.nat(), pieces, (seed, played) => {
      const state = start({ seed, speed: 9, calm: 'on' });
      for (const [keys, isDropped] of played) {
        while (!state.piece) wait(state, 17);
        for (const name of keys) key(state, name);
        const ghost = cellsOf(landed(state.pit, state.piece));
        if (isDropped) key(state, 'drop');
        while (state.piece) wait(state, 17);
        expect(eventsOf(state, 'lock').at(-1).cells).toEqual(ghost);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
