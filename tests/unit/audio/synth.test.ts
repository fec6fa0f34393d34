import { describe, expect, test } from 'vitest';
import { parseLine, parsePitch } from '../../../shared/sound/notation.ts';
import { addInto, renderNote, SAMPLE_RATE_HZ } from '../../../shared/sound/synth.ts';

/** The amplitude of one frequency in the first second. */
function amplitudeAt(samples, hz) {
  let re = 0;
  let im = 0;
  for (let i = 0; i < SAMPLE_RATE_HZ; i++) {
    re += samples[i] * Math.cos((2 * Math.PI * hz * i) / SAMPLE_RATE_HZ);
    im += samples[i] * Math.sin((2 * Math.PI * hz * i) / SAMPLE_RATE_HZ);
  }
  return (2 * Math.hypot(re, im)) / SAMPLE_RATE_HZ;
}

const steady = (oscillator, note) =>
  renderNote([{ decayS: Infinity, releaseS: 0.1, ...oscillator }], parsePitch(note), 1);

describe('synthesiser', () => {
  test('A4 sounds at 440 Hz', () => {
    const note = steady({ wave: 'sine' }, 'A4');
    expect(amplitudeAt(note, 440)).toBeCloseTo(1, 2);
    expect(amplitudeAt(note, 441)).toBeLessThan(0.01);
  });

  test('a high saw has its harmonics and no alias', () => {
    const note = steady({ wave: 'saw' }, 'A6');
    expect(amplitudeAt(note, 5 * 1760)).toBeCloseTo(0.6 / 5, 2);
    expect(amplitudeAt(note, SAMPLE_RATE_HZ - 7 * 1760)).toBeLessThan(0.001);
  });

  test('a low-pass filter has a gain of q at its cutoff', () => {
    const note = steady({ wave: 'sine', filter: { pass: 'low', hz: 440, q: 0.5 } }, 'A4');
    expect(amplitudeAt(note, 440)).toBeCloseTo(0.5, 2);
  });

  test('a tail wraps round to the start of a loop', () => {
    const loop = new Float32Array(4);
    addInto(loop, Float32Array.of(1, 2, 3), 3, 2);
    expect([...loop]).toEqual([4, 6, 0, 2]);
  });
});

describe('notation', () => {
  test('reads notes, holds over the bar line, rests, chord voices and soft hits', () => {
    const notes = parseLine("C#4 . o Bb3 | - 0' * -", [[], [36, 64, 67]]);
    expect(notes.map(({ midi, start, length, velocity }) => [midi, start, length, velocity])).toEqual([
      [61, 0, 0.25, 1],
      [60, 0.5, 0.25, 0.5],
      [58, 0.75, 0.5, 1],
      [48, 1.25, 0.25, 1],
      [64, 1.5, 0.5, 1],
      [67, 1.5, 0.5, 1],
    ]);
  });

  test('names a mistake', () => {
    expect(() => parseLine('H4', [[]])).toThrow('"H4" is not a note');
    expect(() => parseLine('x | x', [[], [], []])).toThrow('2 bars do not fit into 3');
  });
});
