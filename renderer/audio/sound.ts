// What the rest of the page calls to make sound. It remembers what was asked for until the audio engine has loaded.
import type { EffectScore } from '../../shared/sound/score.ts';
import type { AudioEngine, Sound, Volumes } from './engine.ts';
import type { Theme } from './music.ts';
import type { EffectOptions } from './voices.ts';

export type { Sound, Theme };

export const MENU_THEME: Theme = 'lantern';

let engine: AudioEngine | null = null;
let theme: Theme | null = null;
let volumes: Volumes = { music: 1, effects: 1 };
/** The games' sets of effects that were declared before the engine had loaded. */
const waiting: Record<string, EffectScore>[] = [];

/** Loads the engine and opens the audio device. A page that never calls this is silent. */
export async function startAudio(): Promise<void> {
  engine = (await import('./engine.ts')).openEngine();
  for (const scores of waiting.splice(0)) engine?.loadEffects(scores);
  engine?.setVolumes(volumes);
  engine?.playMusic(theme);
}

/** Declares a game's own sound effects, and has them synthesised. Call it at the top level of a module. */
export function defineSounds<Name extends string>(scores: Record<Name, EffectScore>): Record<Name, Sound> {
  if (engine) engine.loadEffects(scores);
  else waiting.push(scores);
  return scores;
}

export function playEffect(sound: Sound, options: EffectOptions = {}): void {
  engine?.playEffect(sound, options);
}

/** Cross-fades to a theme, or to silence. Asking for the current theme changes nothing. */
export function playMusic(next: Theme | null): void {
  theme = next;
  engine?.playMusic(theme);
}

/** Layers join the music as the tension rises from 0 to 1. A view can call this in every frame. */
export function setTension(tension: number): void {
  engine?.setTension(tension);
}

export function setVolumes(next: Volumes): void {
  volumes = next;
  engine?.setVolumes(volumes);
}
