import type { Instrument, Oscillator } from './synth.ts';

/**
 * Makes two slightly detuned copies of an oscillator.
 * They are unequal, so that their beating never cancels the note.
 */
function chorused(oscillator: Oscillator, detune: number): Instrument {
  return [
    { ...oscillator, ratio: 1 - detune / 2 },
    { ...oscillator, ratio: 1 + detune, gain: 0.55 },
  ];
}

const bell: Instrument = [
  { wave: 'sine', decayS: 0.45, releaseS: 0.6 },
  { wave: 'sine', ratio: 2.002, gain: 0.3, decayS: 0.25, releaseS: 0.5 },
  { wave: 'sine', ratio: 4, gain: 0.14, decayS: 0.08, releaseS: 0.3 },
];

const marimba: Instrument = [
  { wave: 'sine', decayS: 0.07, releaseS: 0.2 },
  { wave: 'sine', ratio: 4, gain: 0.35, decayS: 0.018, releaseS: 0.05 },
  { wave: 'noise', gain: 0.25, decayS: 0.004, releaseS: 0.02, filter: { pass: 'band', hz: 2200 } },
];

const keys: Instrument = [
  { wave: 'triangle', decayS: 0.8, releaseS: 0.3, vibrato: 0.002 },
  { wave: 'sine', ratio: 2.003, gain: 0.35, decayS: 0.4, releaseS: 0.3 },
  { wave: 'sine', ratio: 7, gain: 0.07, decayS: 0.04, releaseS: 0.1 },
];

const pluck = chorused(
  { wave: 'saw', decayS: 0.16, releaseS: 0.12, filter: { pass: 'low', hz: 700, fromHz: 4800, timeS: 0.06, q: 1.3 } },
  0.003,
);

const pad = chorused(
  { wave: 'saw', attackS: 0.25, decayS: 5, releaseS: 0.6, filter: { pass: 'low', hz: 1400, fromHz: 500, timeS: 0.6 } },
  0.004,
);

const brass = chorused(
  {
    wave: 'saw',
    attackS: 0.012,
    decayS: 1.1,
    releaseS: 0.14,
    vibrato: 0.006,
    filter: { pass: 'low', hz: 2200, fromHz: 5000, timeS: 0.12, q: 1.1 },
  },
  0.003,
);

const reed: Instrument = [
  { wave: 'square', attackS: 0.008, decayS: 1, releaseS: 0.12, vibrato: 0.006, filter: { pass: 'low', hz: 2400 } },
  { wave: 'triangle', ratio: 2.003, gain: 0.25, attackS: 0.02, decayS: 0.5, releaseS: 0.12, vibrato: 0.006 },
];

/** Both basses have overtones, as a table's small speakers cannot play their fundamentals. */
const roundBass: Instrument = [
  {
    wave: 'saw',
    attackS: 0.008,
    decayS: 0.9,
    releaseS: 0.12,
    filter: { pass: 'low', hz: 330, fromHz: 800, timeS: 0.1 },
  },
];

const punchBass: Instrument = [
  { wave: 'saw', decayS: 0.35, releaseS: 0.03, filter: { pass: 'low', hz: 420, fromHz: 2200, timeS: 0.06, q: 1.6 } },
  { wave: 'sine', gain: 0.25, decayS: 0.4, releaseS: 0.03 },
];

const kick: Instrument = [
  { wave: 'sine', hz: 55, glide: { from: 4.5, timeS: 0.022 }, decayS: 0.075, releaseS: 0.15 },
  { wave: 'noise', gain: 0.3, decayS: 0.005, releaseS: 0.02, filter: { pass: 'band', hz: 2500 } },
];

const snare: Instrument = [
  { wave: 'noise', decayS: 0.06, releaseS: 0.15, filter: { pass: 'band', hz: 2800, q: 0.6 } },
  { wave: 'triangle', hz: 196, gain: 0.45, glide: { from: 1.5, timeS: 0.015 }, decayS: 0.045, releaseS: 0.1 },
];

const hat: Instrument = [{ wave: 'noise', decayS: 0.02, releaseS: 0.06, filter: { pass: 'band', hz: 8000, q: 1.2 } }];

const shaker: Instrument = [
  { wave: 'noise', attackS: 0.015, decayS: 0.035, releaseS: 0.08, filter: { pass: 'band', hz: 6000, q: 1.4 } },
];

const cymbal: Instrument = [
  { wave: 'noise', decayS: 0.35, releaseS: 0.9, filter: { pass: 'band', hz: 6000, fromHz: 8000, timeS: 0.3 } },
];

const tom: Instrument = [
  { wave: 'triangle', glide: { from: 1.8, timeS: 0.02 }, decayS: 0.07, releaseS: 0.18 },
  { wave: 'noise', gain: 0.5, decayS: 0.012, releaseS: 0.04, filter: { pass: 'band', hz: 900 } },
];

const bubble: Instrument = [{ wave: 'triangle', glide: { from: 0.6, timeS: 0.014 }, decayS: 0.06, releaseS: 0.12 }];

const zap: Instrument = [
  {
    wave: 'saw',
    glide: { from: 3, timeS: 0.04 },
    decayS: 0.1,
    releaseS: 0.15,
    filter: { pass: 'low', hz: 2400, q: 1.5 },
  },
];

function whoosh(fromHz: number, hz: number, attackS: number): Instrument {
  return [
    {
      wave: 'noise',
      attackS,
      decayS: 0.12,
      releaseS: 0.2,
      filter: { pass: 'band', hz, fromHz, timeS: attackS * 2, q: 2.5 },
    },
  ];
}

const whooshUp = whoosh(400, 4500, 0.14);
const whooshDown = whoosh(3500, 350, 0.035);

/** The instruments that a score can name. */
export const INSTRUMENTS = {
  bell,
  marimba,
  keys,
  pluck,
  pad,
  brass,
  reed,
  roundBass,
  punchBass,
  kick,
  snare,
  hat,
  shaker,
  cymbal,
  tom,
  bubble,
  zap,
  whooshUp,
  whooshDown,
};

export type InstrumentName = keyof typeof INSTRUMENTS;
