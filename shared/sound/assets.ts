import { renderEffect, renderTheme } from './mix.ts';
import type { EffectScore, ThemeScore } from './score.ts';
import { SAMPLE_RATE_HZ, toSamples } from './synth.ts';

export interface Asset {
  channels: Float32Array[];
  /** Where each named sound lies in the file, in the form of howler's `sprite`. */
  sprite: Record<string, [startMs: number, lengthMs: number]>;
}

/** The samples left round each sound. Resampling blurs it with its neighbours, and with the silence beyond the file. */
const MARGIN = toSamples(0.02);

function toMs(samples: number): number {
  return (samples * 1000) / SAMPLE_RATE_HZ;
}

export function themeAsset(score: ThemeScore): Asset {
  const loop = renderTheme(score);
  const channels = loop.map((channel) => {
    const padded = new Float32Array(channel.length + 2 * MARGIN);
    padded.set(channel.subarray(-MARGIN));
    padded.set(channel, MARGIN);
    padded.set(channel.subarray(0, MARGIN), MARGIN + channel.length);
    return padded;
  });
  return { channels, sprite: { loop: [toMs(MARGIN), toMs(loop[0]?.length ?? 0)] } };
}

export function effectsAsset(scores: Record<string, EffectScore>): Asset {
  const effects = Object.entries(scores).map(([name, score]) => ({ name, samples: renderEffect(score) }));
  const joined = new Float32Array(effects.reduce((sum, { samples }) => sum + samples.length + MARGIN, MARGIN));
  const sprite: Asset['sprite'] = {};
  let at = MARGIN;
  for (const { name, samples } of effects) {
    joined.set(samples, at);
    sprite[name] = [toMs(at), toMs(samples.length)];
    at += samples.length + MARGIN;
  }
  return { channels: [joined], sprite };
}

const WAV_HEADER_BYTES = 44;

/** Encodes a WAV file of 16-bit samples. It refuses a mix that would clip. */
export function encodeWav(channels: Float32Array[]): Uint8Array<ArrayBuffer> {
  const frameBytes = 2 * channels.length;
  const dataBytes = (channels[0]?.length ?? 0) * frameBytes;
  const wav = new DataView(new ArrayBuffer(WAV_HEADER_BYTES + dataBytes));
  function setText(at: number, text: string): void {
    for (let i = 0; i < text.length; i++) wav.setUint8(at + i, text.charCodeAt(i));
  }
  setText(0, 'RIFF');
  wav.setUint32(4, 36 + dataBytes, true);
  setText(8, 'WAVEfmt ');
  wav.setUint32(16, 16, true);
  wav.setUint16(20, 1, true);
  wav.setUint16(22, channels.length, true);
  wav.setUint32(24, SAMPLE_RATE_HZ, true);
  wav.setUint32(28, SAMPLE_RATE_HZ * frameBytes, true);
  wav.setUint16(32, frameBytes, true);
  wav.setUint16(34, 16, true);
  setText(36, 'data');
  wav.setUint32(40, dataBytes, true);
  for (const [index, channel] of channels.entries()) {
    for (let i = 0; i < channel.length; i++) {
      const sample = channel[i] ?? 0;
      if (Math.abs(sample) > 1) throw new RangeError('A sound is so loud that it clips. Lower its db.');
      wav.setInt16(WAV_HEADER_BYTES + i * frameBytes + 2 * index, Math.round(sample * 32767), true);
    }
  }
  return new Uint8Array(wav.buffer);
}
