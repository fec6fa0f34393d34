import type { EffectScore } from '../../shared/sound/score.ts';
import { COMMON_SOUNDS } from './common-sounds.ts';
import { chooseTheme, setMusicGain, startMusicIfReady, type Theme } from './music.ts';
import { type Output, openOutput, unit } from './output.ts';
import { type EffectOptions, loadEffects, startEffect } from './voices.ts';

export type { Theme };

/** A common effect by its name, or one of a game's own from `defineSounds`. */
export type Sound = keyof typeof COMMON_SOUNDS | EffectScore;

export const MENU_THEME: Theme = 'lantern';

const TENSION_STEPS = 40;
/** A slider sounds even when gain rises faster than its position. */
const VOLUME_CURVE = 1.5;

let output: Output | null = null;
let theme: Theme | null = null;
let tension = 0;
let effectsGain = 1;
/** The sets of effects that wait for the audio device to open. */
const waiting: Record<string, EffectScore>[] = [COMMON_SOUNDS];

// Opening the audio device blocks for a moment, so it waits until the page has started.
setTimeout(() => {
  output = openOutput(startMusicIfReady);
  if (!output) return;
  for (const scores of waiting.splice(0)) loadEffects(scores);
  chooseTheme(theme);
  output.setTension(tension);
});

/** Declares a game's own sound effects, and has them synthesised. Call it at the top level of a module. */
export function defineSounds<Name extends string>(scores: Record<Name, EffectScore>): Record<Name, Sound> {
  if (output) loadEffects(scores);
  else waiting.push(scores);
  return scores;
}

export function playEffect(sound: Sound, options: EffectOptions = {}): void {
  startEffect(typeof sound === 'string' ? COMMON_SOUNDS[sound] : sound, options, effectsGain);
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
