import { type Effect, type EffectOptions, loadEffects, startEffect } from './effects.ts';
import { chooseTheme, setMusicGain, startMusicIfReady, type Theme } from './music.ts';
import { type Output, openOutput, unit } from './output.ts';

export type { Effect, Theme };

/** Calm and inviting; warm and driving; tense. */
export const THEMES = ['lantern', 'together', 'duel'] as const satisfies readonly Theme[];

const TENSION_STEPS = 40;
/** A slider sounds even when gain rises faster than its position. */
const VOLUME_CURVE = 1.5;

let output: Output | null = null;
let theme: Theme | null = null;
let tension = 0;
let effectsGain = 1;

// Opening the audio device blocks for a moment, so it waits until the page has started.
setTimeout(() => {
  output = openOutput(startMusicIfReady);
  if (!output) return;
  loadEffects();
  chooseTheme(theme);
  output.setTension(tension);
});

export function playEffect(effect: Effect, options: EffectOptions = {}): void {
  startEffect(effect, options, effectsGain);
}

/** Cross-fades to a theme, or to silence. Asking for the current theme changes nothing. */
export function playMusic(next: Theme | null): void {
  theme = next;
  if (output) chooseTheme(theme);
}

/** 0 to 1: layers join the music as it rises. Cheap enough for every frame. */
export function setTension(next: number): void {
  const stepped = Math.round(unit(next) * TENSION_STEPS) / TENSION_STEPS;
  if (stepped === tension) return;
  tension = stepped;
  output?.setTension(tension);
}

/** 0 to 1 each. */
export function setVolumes({ music, effects }: { music: number; effects: number }): void {
  setMusicGain(unit(music) ** VOLUME_CURVE);
  effectsGain = unit(effects) ** VOLUME_CURVE;
}
