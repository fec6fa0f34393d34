import { expect, test } from 'vitest';
import { encodeFrame } from '../../../shared/tuio/encode.ts';
import { score, shortfalls } from '../../support/score-tracking.mjs';
import { simulateTokens } from '../../support/simulate-tokens.ts';
import { createRig, ORIGIN } from '../../support/tracking.ts';

test.each([30, 60, 120])(
  'flung tokens that lose three cubes in ten meet every goal at %i Hz',
  (hz) => {
    for (const seed of [101, 102, 103]) {
      const frames = simulateTokens(seed, { hz, loss: 0.3 });
      const { pipeline, lines } = createRig();
      for (const [i, { t, sightings }] of frames.entries()) {
        pipeline.receive(encodeFrame({ fseq: i + 1, tableMm: [1000, 750], sightings }), ORIGIN, t);
      }
      const result = score(frames, lines, 'tokens');
      expect(result.stays).toBe(2);
      expect(shortfalls(result, 'tokens')).toEqual([]);
    }
  },
  30_000,
);
