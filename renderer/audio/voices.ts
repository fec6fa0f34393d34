// Loads sound effects and plays them on a limited number of voices.
import { Howl } from 'howler';
import type { Vec3 } from '../../shared/geometry.ts';
import type { EffectScore } from '../../shared/sound/score.ts';
import { clampUnit, isAudible } from './output.ts';
import type { EffectsFile } from './synth-worker.ts';

export interface EffectOptions {
  /** From -1 (left) to 1 (right). */
  pan?: number;
  /** Where the sound is, in metres to the right of, above and behind a listener's head. It takes the place of `pan`. */
  from?: Vec3;
  semitones?: number;
  volume?: number;
}

const VOICES = 10;
/** An effect is not repeated within this time, as the two would be heard as a single, louder one. */
const REPEAT_GAP_MS = 45;
/**
 * Panning is narrowed to this share.
 * People stand all round the table, so no sound should come from one speaker alone.
 */
const PAN_WIDTH = 0.75;
/** Howler takes a pan of exactly 0 for "none" and swaps in a 3D panner. */
const CENTRE_PAN = 1e-6;
/** A placed sound has its full volume up to this distance, and half of it at twice the distance. */
const FULL_VOLUME_METRES = 3;
const MAX_SEMITONES = 24;

interface LoadedEffect {
  name: string;
  lengthMs: number;
  lastStartMs: number;
  /**
   * Each voice has a Howl of its own, so that the pan can be set before playing.
   * Panning a playing sound restarts it. A Howl that was once panned ignores a place, so those are kept apart.
   */
  howls: Record<'panned' | 'placed', Howl[]>;
}

const loaded = new Map<EffectScore, LoadedEffect>();
const voices: { howl?: Howl; freeAtMs: number }[] = Array.from({ length: VOICES }, () => ({ freeAtMs: 0 }));

function decode(scores: Record<string, EffectScore>, { src, sprite }: EffectsFile): void {
  // Howler's rate() looks up the default sprite of a Howl that has not played yet.
  const createHowl = (): Howl => new Howl({ src, sprite: { ...sprite, __default: [0, 0] } });
  const first = createHowl();
  // Howls that are created after the first has loaded share its decoded samples.
  first.once('load', () => {
    const howls = {
      panned: [first, ...Array.from({ length: VOICES - 1 }, createHowl)],
      placed: Array.from({ length: VOICES }, createHowl),
    };
    for (const [name, score] of Object.entries(scores))
      loaded.set(score, { name, lengthMs: sprite[name]?.[1] ?? 0, lastStartMs: -Infinity, howls });
  });
}

/** Synthesises a set of effects in a worker. They are silent until it is done. */
export function loadEffects(scores: Record<string, EffectScore>): void {
  const worker = new Worker(new URL('./synth-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<EffectsFile>) => {
    worker.terminate();
    decode(scores, data);
  };
  worker.postMessage(scores);
}

function within(limit: number, value: number): number {
  return Math.max(-limit, Math.min(limit, value || 0));
}

/** Plays an effect at once or not at all. If every voice is busy, it takes over the one that is nearest to its end. */
export function startEffect(
  score: EffectScore,
  { pan = 0, from, semitones = 0, volume = 1 }: EffectOptions,
  gain: number,
): void {
  const nowMs = performance.now();
  const effect = loaded.get(score);
  const level = clampUnit(volume) * gain;
  if (!effect || level === 0 || !isAudible() || nowMs - effect.lastStartMs < REPEAT_GAP_MS) return;
  effect.lastStartMs = nowMs;
  const voice = voices.reduce((best, other) => (other.freeAtMs < best.freeAtMs ? other : best));
  const howl = effect.howls[from ? 'placed' : 'panned'][voices.indexOf(voice)] as Howl;
  const rate = 2 ** (within(MAX_SEMITONES, semitones) / 12);
  voice.howl?.stop();
  voice.howl = howl;
  voice.freeAtMs = nowMs + effect.lengthMs / rate;
  howl.volume(level);
  howl.rate(rate);
  if (from) howl.pos(from[0] / FULL_VOLUME_METRES, from[1] / FULL_VOLUME_METRES, from[2] / FULL_VOLUME_METRES);
  else howl.stereo(within(1, pan) * PAN_WIDTH || CENTRE_PAN);
  howl.play(effect.name);
}
