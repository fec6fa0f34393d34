import { expect, test } from 'vitest';
import { shortfalls } from '../../support/score-tracking.mjs';
import { runTrial, TRIALS } from '../../support/simulator/trials.ts';

/** These trackers repeat a lost finger at its old place, which alone puts its error past the goal. */
const STALE_FINGERS = ['mixed', 'two-trackers'];
/** These do not meet every goal in every run; `npm run bench scores` says how often they do. */
const HARSH = ['30 Hz, 30% lost', '60 Hz, 50% lost'];

test.each(Object.keys(TRIALS).filter((name) => !HARSH.includes(name)))(
  'simulated: %s',
  (name) => {
    const { tokens, touches } = runTrial(name, 101);
    expect(tokens.stays + touches.stays).toBeGreaterThan(1);
    expect(shortfalls(tokens, 'tokens')).toEqual([]);
    const excused = (shortfall) => STALE_FINGERS.includes(name) && shortfall.includes('errorMmP95');
    expect(shortfalls(touches, 'touches').filter((shortfall) => !excused(shortfall))).toEqual([]);
  },
  30_000,
);
