import { beforeAll, describe, expect, test, vi } from 'vitest';
import { SCORES } from '../../../build/audio/themes.ts';
import { startAudio } from '../../../renderer/audio/sound.ts';
import { loadEffects } from '../../../renderer/audio/voices.ts';
import { CARDS } from '../../../renderer/games/list.ts';
import { effectsAsset, encodeWav, themeAsset } from '../../../shared/sound/assets.ts';
import { loudness } from '../../../shared/sound/mix.ts';
import { parseLine } from '../../../shared/sound/notation.ts';
import { toSamples } from '../../../shared/sound/synth.ts';

// The page's code is loaded without a browser, and every set of effects that it would synthesise is caught here.
vi.hoisted(() => vi.stubGlobal('window', { addEventListener() {} }));
vi.mock('../../../renderer/audio/music.ts', () => ({ chooseTheme() {}, setMusicGain() {}, startMusicIfReady() {} }));
vi.mock('../../../renderer/audio/output.ts', () => ({ openOutput: () => ({}), clampUnit: (value) => value }));
vi.mock('../../../renderer/audio/voices.ts', () => ({ loadEffects: vi.fn() }));
await Promise.all(CARDS.map((card) => card.load()));
await startAudio();
const EFFECTS = vi.mocked(loadEffects).mock.calls.flatMap(([scores]) => Object.entries(scores));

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

test("both the common effects and a game's own are synthesised", () => {
  expect(EFFECTS.map(([name]) => name)).toEqual(expect.arrayContaining(['button', 'special']));
});

describe.each(EFFECTS)('effect %s', (_name, score) => {
  test('is audible, does not clip, and starts and ends in silence', () => {
    const { channels, sprite } = effectsAsset({ before: score, score });
    const samples = cut(channels[0], sprite.score);
    expect(peakOf(samples)).toBeGreaterThan(0.1);
    expect(peakOf(samples)).toBeLessThan(0.95);
    expect(peakOf([samples[0], ...samples.subarray(-20)])).toBeLessThan(0.002);
  });

  test('keeps to the notes C D E G A', () => {
    const notes = score.lines.flatMap(([, line]) => parseLine(line, [[]]));
    for (const { midi } of notes) expect([0, 2, 4, 7, 9]).toContain(midi % 12);
  });
});

test('a WAV file interleaves its channels and refuses to clip', () => {
  const wav = Buffer.from(encodeWav([Float32Array.of(1, 0), Float32Array.of(-1, 0.5)]));
  expect([wav.readUInt16LE(22), wav.readUInt32LE(40)]).toEqual([2, 8]);
  expect([44, 46, 48, 50].map((at) => wav.readInt16LE(at))).toEqual([32767, -32767, 0, 16384]);
  expect(() => encodeWav([Float32Array.of(1.1)])).toThrow(RangeError);
});
