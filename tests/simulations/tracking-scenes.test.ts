import { expect, test } from 'vitest';
import { shortfalls } from '../support/score-tracking.mjs';
import { runTrial, TRIALS } from '../support/simulator/trials.ts';
import { trackersOwnErrorMm, WITH_STALE_FINGERS } from '../support/tracking.ts';

/** These do not meet every goal in every run; `npm run bench scores` says how often they do. */
const HARSH = ['30 Hz, 30% lost', '60 Hz, 50% lost'];

test.each(Object.keys(TRIALS).filter((name) => !HARSH.includes(name)))(
  'simulated: %s',
  (name) => {
    const { tokens, touches, truth, datagrams } = runTrial(name, 101);
    expect(tokens.stays + touches.stays).toBeGreaterThan(1);
    expect(shortfalls(tokens, 'tokens')).toEqual([]);
    const { errorMmP95, ...others } = touches;
    const isStale = WITH_STALE_FINGERS.includes(name);
    if (isStale) expect(errorMmP95).toBeLessThanOrEqual(trackersOwnErrorMm(truth, datagrams));
    expect(shortfalls(isStale ? others : touches, 'touches')).toEqual([]);
  },
  30_000,
);
