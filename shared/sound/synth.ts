import { between, createRandom } from '../random.ts';

/** This low rate keeps the three themes near 15 MB. No oscillator makes a frequency above half of it. */
export const SAMPLE_RATE_HZ = 22050;

type Wave = 'sine' | 'triangle' | 'saw' | 'square';

/**
 * One sound source with its filter and envelope.
 * Decays, glides and sweeps are exponential: times are time constants.
 */
export interface Oscillator {
  wave: Wave | 'noise';
  /** A multiple of the note's frequency. */
  ratio?: number;
  /** A fixed frequency, for drums. */
  hz?: number;
  gain?: number;
  attackS?: number;
  decayS: number;
  /** Time from the note's end to silence. */
  releaseS: number;
  /** The pitch starts at `from` times the frequency, and glides to it. */
  glide?: { from: number; timeS: number };
  /** The depth of the vibrato, as a share of the frequency. It fades in, so that short notes have none. */
  vibrato?: number;
  filter?: { pass: 'low' | 'band'; hz: number; fromHz?: number; timeS?: number; q?: number };
}

export type Instrument = readonly Oscillator[];

const HARMONIC_GAIN: Record<Wave, (harmonic: number) => number> = {
  sine: (n) => (n === 1 ? 1 : 0),
  triangle: (n) => (n % 2 ? (n % 4 === 1 ? 1 : -1) / n ** 2 : 0),
  saw: (n) => 0.6 / n,
  square: (n) => (n % 2 ? 0.8 / n : 0),
};
const TABLE_SIZE = 1024;
const MAX_HARMONICS = 48;
const TOP_HZ = SAMPLE_RATE_HZ * 0.47;
/** Pitch and cutoff move once in this many samples. */
const CONTROL_BLOCK = 16;
const CLICK_FREE_ATTACK_S = 0.003;
const VIBRATO_HZ = 5.3;
const VIBRATO_ONSET_S = 0.35;

export function toSamples(timeS: number): number {
  return Math.round(timeS * SAMPLE_RATE_HZ);
}

const tables = new Map<string, Float32Array>();

/** Returns one cycle of a wave, with only the harmonics that cannot alias at this frequency. */
function wavetable(wave: Wave, highestHz: number): Float32Array {
  const harmonics = Math.min(MAX_HARMONICS, Math.floor(TOP_HZ / highestHz));
  const key = `${wave} ${harmonics}`;
  const known = tables.get(key);
  if (known) return known;
  const table = new Float32Array(TABLE_SIZE + 1);
  for (let n = 1; n <= harmonics; n++) {
    const gain = HARMONIC_GAIN[wave](n);
    if (gain === 0) continue;
    for (let i = 0; i <= TABLE_SIZE; i++)
      table[i] = (table[i] ?? 0) + gain * Math.sin((2 * Math.PI * n * i) / TABLE_SIZE);
  }
  tables.set(key, table);
  return table;
}

function fillTone(out: Float32Array, wave: Wave, hz: number, { glide, vibrato = 0 }: Oscillator): void {
  const table = wavetable(wave, hz * Math.max(1, glide?.from ?? 1));
  let phase = 0;
  let step = 0;
  for (let i = 0; i < out.length; i++) {
    if (i % CONTROL_BLOCK === 0) {
      const timeS = i / SAMPLE_RATE_HZ;
      const bend = glide ? (glide.from - 1) * Math.exp(-timeS / glide.timeS) : 0;
      const wobble = vibrato * Math.min(1, timeS / VIBRATO_ONSET_S) * Math.sin(2 * Math.PI * VIBRATO_HZ * timeS);
      step = (hz * (1 + bend + wobble) * TABLE_SIZE) / SAMPLE_RATE_HZ;
    }
    const index = Math.floor(phase);
    const before = table[index] ?? 0;
    out[i] = before + ((table[index + 1] ?? 0) - before) * (phase - index);
    phase += step;
    if (phase >= TABLE_SIZE) phase -= TABLE_SIZE;
  }
}

function fillNoise(out: Float32Array): void {
  const random = createRandom(1);
  for (let i = 0; i < out.length; i++) out[i] = between(random, -1, 1);
}

/** A trapezoidal state-variable filter, which stays stable while its cutoff sweeps. */
function applyFilter(samples: Float32Array, filter: NonNullable<Oscillator['filter']>): void {
  const { pass, hz, fromHz = hz, timeS = 1, q = 0.8 } = filter;
  let g = 0;
  let scale = 0;
  let bandState = 0;
  let lowState = 0;
  for (let i = 0; i < samples.length; i++) {
    if (i % CONTROL_BLOCK === 0) {
      const cutoffHz = hz + (fromHz - hz) * Math.exp(-i / SAMPLE_RATE_HZ / timeS);
      g = Math.tan((Math.PI * Math.min(cutoffHz, TOP_HZ)) / SAMPLE_RATE_HZ);
      scale = 1 / (1 + g * (g + 1 / q));
    }
    const band = scale * (bandState + g * ((samples[i] ?? 0) - lowState));
    const low = lowState + g * band;
    bandState = 2 * band - bandState;
    lowState = 2 * low - lowState;
    samples[i] = pass === 'low' ? low : band;
  }
}

function applyEnvelope(samples: Float32Array, oscillator: Oscillator): void {
  const attack = toSamples(oscillator.attackS ?? CLICK_FREE_ATTACK_S);
  const release = toSamples(oscillator.releaseS);
  const decay = Math.exp(-1 / (oscillator.decayS * SAMPLE_RATE_HZ));
  let level = oscillator.gain ?? 1;
  for (let i = 0; i < samples.length; i++) {
    const closing = Math.min(1, (samples.length - i) / release);
    samples[i] = (samples[i] ?? 0) * level * Math.min(1, i / attack) * closing * closing;
    if (i >= attack) level *= decay;
  }
}

/** Adds `source` to `target` from sample `at`. What runs past the end comes in at the start, which closes a loop. */
export function addInto(target: Float32Array, source: Float32Array, at: number, gain: number): void {
  let index = at % target.length;
  for (let i = 0; i < source.length; i++) {
    target[index] = (target[index] ?? 0) + (source[i] ?? 0) * gain;
    if (++index === target.length) index = 0;
  }
}

export function longestReleaseS(instrument: Instrument): number {
  return Math.max(...instrument.map((oscillator) => oscillator.releaseS));
}

export function renderNote(instrument: Instrument, midi: number, heldS: number): Float32Array {
  const note = new Float32Array(toSamples(heldS + longestReleaseS(instrument)));
  const noteHz = 440 * 2 ** ((midi - 69) / 12);
  for (const oscillator of instrument) {
    const samples = new Float32Array(toSamples(heldS + oscillator.releaseS));
    if (oscillator.wave === 'noise') fillNoise(samples);
    else fillTone(samples, oscillator.wave, oscillator.hz ?? noteHz * (oscillator.ratio ?? 1), oscillator);
    if (oscillator.filter) applyFilter(samples, oscillator.filter);
    applyEnvelope(samples, oscillator);
    addInto(note, samples, 0, 1);
  }
  return note;
}
