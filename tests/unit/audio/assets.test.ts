import { beforeAll, describe, expect, test } from 'vitest';
import { effectsAsset, encodeWav, themeAsset } from '../../../build/audio/assets.ts';
import { EFFECTS } from '../../../build/audio/effects.ts';
import { loudness } from '../../../build/audio/mix.ts';
import { parseLine } from '../../../build/audio/notation.ts';
import { toSamples } from '../../../build/audio/synth.ts';
import { SCORES } from '../../../build/audio/themes.ts';

const SLOW_MACHINE_MS = 60_000;
const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const cut = (samples, [startMs, lengthMs]) =>
  samples.subarray(toSamples(startMs / 1000), toSamples((startMs + lengthMs) / 1000));

describe.each(Object.entries(SCORES))('theme %s', (_name, score) => {
  let asset: ReturnType<typeof themeAsset>;
  beforeAll(() => {
    asset = themeAsset(score);
  }, SLOW_MACHINE_MS);

  test('loops after 25 s or more, on a whole sample at 44.1 and 48 kHz', () => {
    expect(asset.sprite.loop[1]).toBeGreaterThanOrEqual(25_000);
    expect(asset.sprite.loop[1] % 20).toBe(0);
  });

  test('has no jump at the seam larger than the steps just before it', () => {
    for (const channel of asset.channels) {
      const loop = cut(channel, asset.sprite.loop);
      const ending = loop.subarray(-500);
      const steps = ending.subarray(1).map((sample, i) => sample - ending[i]);
      expect(Math.abs(loop[0] - loop.at(-1))).toBeLessThanOrEqual(peakOf(steps));
    }
  });

  test('is as loud as the others, grows with its layers and does not clip', () => {
    const [left, right, drive, peak] = asset.channels;
    for (const side of [left, right]) {
      const full = side.map((sample, i) => sample + drive[i] + peak[i]);
      expect(Math.abs(20 * Math.log10(loudness(side).mean) + 24)).toBeLessThan(1);
      expect(loudness(full).mean / loudness(side).mean).toBeGreaterThan(1.15);
      expect(peakOf(full)).toBeLessThan(0.8);
    }
  });
});

test('every effect is audible, does not clip, and starts and ends in silence', { timeout: SLOW_MACHINE_MS }, () => {
  const { channels, sprite } = effectsAsset();
  expect(Object.keys(sprite)).toEqual(Object.keys(EFFECTS));
  for (const [name, range] of Object.entries(sprite)) {
    const samples = cut(channels[0], range);
    expect(peakOf(samples), name).toBeGreaterThan(0.1);
    expect(peakOf(samples), name).toBeLessThan(0.95);
    expect(peakOf([samples[0], ...samples.subarray(-20)]), name).toBeLessThan(0.002);
  }
});

test('effects keep to the notes C D E G A', () => {
  const notes = Object.values(EFFECTS).flatMap(({ lines }) => lines.flatMap(([, line]) => parseLine(line, [[]])));
  expect(new Set(notes.map(({ midi }) => midi % 12))).toEqual(new Set([0, 2, 4, 7, 9]));
});

test('a WAV file interleaves its channels and refuses to clip', () => {
  const wav = encodeWav([Float32Array.of(1, 0), Float32Array.of(-1, 0.5)]);
  expect([wav.readUInt16LE(22), wav.readUInt32LE(40)]).toEqual([2, 8]);
  expect([44, 46, 48, 50].map((at) => wav.readInt16LE(at))).toEqual([32767, -32767, 0, 16384]);
  expect(() => encodeWav([Float32Array.of(1.1)])).toThrow(RangeError);
});
