import { EFFECTS } from './effects.ts';
import { renderEffect, renderTheme } from './mix.ts';
import { SAMPLE_RATE_HZ, toSamples } from './synth.ts';
import type { Score } from './themes.ts';

export interface Asset {
  channels: Float32Array[];
  /** Named stretches of the file, as howler takes them. */
  sprite: Record<string, [startMs: number, lengthMs: number]>;
}

/** The browser resamples a file as if silence surrounded it, so nothing that is played touches an edge or a neighbour. */
const MARGIN = toSamples(0.02);

function toMs(samples: number): number {
  return (samples * 1000) / SAMPLE_RATE_HZ;
}

export function themeAsset(score: Score): Asset {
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

export function effectsAsset(): Asset {
  const effects = Object.entries(EFFECTS).map(([name, score]) => ({ name, samples: renderEffect(score) }));
  const sheet = new Float32Array(effects.reduce((sum, { samples }) => sum + samples.length + MARGIN, MARGIN));
  const sprite: Asset['sprite'] = {};
  let at = MARGIN;
  for (const { name, samples } of effects) {
    sheet.set(samples, at);
    sprite[name] = [toMs(at), toMs(samples.length)];
    at += samples.length + MARGIN;
  }
  return { channels: [sheet], sprite };
}

/** 16-bit PCM. */
export function encodeWav(channels: Float32Array[]): Buffer {
  const frameBytes = 2 * channels.length;
  const dataBytes = (channels[0]?.length ?? 0) * frameBytes;
  const wav = Buffer.alloc(44 + dataBytes);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(36 + dataBytes, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16);
  wav.writeUInt16LE(1, 20);
  wav.writeUInt16LE(channels.length, 22);
  wav.writeUInt32LE(SAMPLE_RATE_HZ, 24);
  wav.writeUInt32LE(SAMPLE_RATE_HZ * frameBytes, 28);
  wav.writeUInt16LE(frameBytes, 32);
  wav.writeUInt16LE(16, 34);
  wav.write('data', 36);
  wav.writeUInt32LE(dataBytes, 40);
  for (const [index, channel] of channels.entries()) {
    // writeInt16LE throws on a sample that would clip, so a mix that is too loud fails the build.
    for (let i = 0; i < channel.length; i++)
      wav.writeInt16LE(Math.round((channel[i] ?? 0) * 32767), 44 + i * frameBytes + 2 * index);
  }
  return wav;
}
