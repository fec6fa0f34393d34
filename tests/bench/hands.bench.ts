import { drags, sceneOf, taps } from '../support/simulator/prints.ts';
import { play } from '../support/simulator/sender.ts';

const SEEDS = Array.from({ length: 10 }, (_, i) => 2001 + i);
const RATES = [20, 30, 60, 120];
const GESTURES = {
  'taps of 80 ms': [taps({ downMs: 80, everyMs: 613 })],
  'five taps a second': [taps({ downMs: 90, everyMs: 203 })],
  'five taps a second, 5% lost': [taps({ downMs: 90, everyMs: 203 }), { loss: 0.05 }],
  'taps of a 24 × 30 mm thumb': [taps({ sizeMm: [24, 30] }), { waverMm: 1.2 }],
  'taps of 150 ms, 30% lost': [taps(), { loss: 0.3 }],
  'drags, 10% lost': [drags(), { loss: 0.1 }],
  'drags, 30% lost': [drags(), { loss: 0.3 }],
  'drags, 50% lost': [drags(), { loss: 0.5 }],
};

const liftsAt = (hz, [spans, sender]) =>
  SEEDS.reduce((sum, seed) => sum + play(sceneOf(...spans), { ...sender, hz, seed }).count('touch up'), 0);

console.log(`Lifts for ${10 * SEEDS.length} simulated gestures`);
console.table(
  Object.fromEntries(
    Object.entries(GESTURES).map(([name, gesture]) => [
      name,
      Object.fromEntries(RATES.map((hz) => [`${hz} Hz`, liftsAt(hz, gesture)])),
    ]),
  ),
);
