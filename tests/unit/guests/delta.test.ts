import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff, patch, rounded } from '../../../shared/protocol/delta.ts';
import { overTheWire } from '../../support/match.ts';

/** Few keys and values, so that two of these have much in common. */
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(0, -0, 1.00049, 2.5, 1e308, Number.NaN, 'a', '', true, null, undefined),
    fc.array(tie('value'), { maxLength: 6 }),
    fc.dictionary(fc.constantFrom('a', '0', 'length', 'constructor', '__proto__'), tie('value')),
  ),
}));

test('a delta that has been through JSON turns any view into the next, and leaves the old one alone', () => {
  fc.assert(
    fc.property(value, value, (first, second) => {
      const old = rounded(first);
      const oldText = JSON.stringify(old);
      const delta = diff(old, second);
      const patched = delta === undefined ? old : patch(old, overTheWire(delta));
      expect(diff(patched, second)).toBeUndefined();
      expect(JSON.stringify(patched).length).toBe(JSON.stringify(rounded(second)).length);
      expect(JSON.stringify(old)).toBe(oldText);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('a delta holds only what has changed by a thousandth, and the rest keeps its identity', () => {
  const old = { land: [[1, 2]], stones: [{ at: [1, 2], spin: 0.5 }], gone: 1 };
  const delta = diff(old, { land: [[1, 2.0004]], stones: [{ at: [1, 2.0126], spin: 0.5 }] });
  expect(delta).toEqual({ gone: [], stones: { 0: { at: [[1, 2.013]] } } });
  const next = patch(old, delta);
  expect(next).toEqual({ land: [[1, 2]], stones: [{ at: [1, 2.013], spin: 0.5 }] });
  expect(next.land).toBe(old.land);
});
