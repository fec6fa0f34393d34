import { effectsFile } from 'virtual:audio';
import { Howl } from 'howler';
import { isAudible, unit } from './output.ts';

export type Effect = keyof typeof effectsFile.sprite;

export interface EffectOptions {
  /** -1 (left) to 1 (right). */
  pan?: number;
  semitones?: number;
  volume?: number;
}

const VOICES = 10;
/** Closer repeats of one effect would be heard as a single, louder one. */
const REPEAT_GAP_MS = 45;
/** People stand all round the table, so nothing comes from one speaker alone. */
const PAN_WIDTH = 0.75;
/** Howler takes a pan of exactly 0 for "none" and swaps in a 3D panner. */
const CENTRE_PAN = 1e-6;
const MAX_SEMITONES = 24;

/** Each voice is a Howl that plays one sound at a time, so its pan can be set first: panning a playing sound restarts it. */
const voices: { howl: Howl; freeAtMs: number }[] = [];
const lastStartMs = new Map<Effect, number>();

export function loadEffects(): void {
  const howl: Howl = new Howl({
    src: effectsFile.src,
    // Howler's rate() looks up the default sprite of a Howl that has not played yet.
    sprite: { ...effectsFile.sprite, __default: [0, 0] },
    // Loaded one after the other, the voices share one decoded file.
    onload() {
      voices.push({ howl, freeAtMs: 0 });
      if (voices.length < VOICES) loadEffects();
    },
  });
}

function within(limit: number, value: number): number {
  return Math.max(-limit, Math.min(limit, value || 0));
}

/** Plays now or never. With every voice busy, it takes the one nearest to its end. */
export function startEffect(effect: Effect, { pan = 0, semitones = 0, volume = 1 }: EffectOptions, gain: number): void {
  const nowMs = performance.now();
  const level = unit(volume) * gain;
  if (voices.length === 0 || level === 0 || !isAudible()) return;
  if (nowMs - (lastStartMs.get(effect) ?? -Infinity) < REPEAT_GAP_MS) return;
  lastStartMs.set(effect, nowMs);
  const voice = voices.reduce((best, other) => (other.freeAtMs < best.freeAtMs ? other : best));
  const rate = 2 ** (within(MAX_SEMITONES, semitones) / 12);
  voice.freeAtMs = nowMs + effectsFile.sprite[effect][1] / rate;
  voice.howl.stop();
  voice.howl.volume(level);
  voice.howl.rate(rate);
  voice.howl.stereo(within(1, pan) * PAN_WIDTH || CENTRE_PAN);
  voice.howl.play(effect);
}
