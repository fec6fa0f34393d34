// Joins the music, the effects and the output. It loads after the page has started, and brings howler with it.
import type { EffectScore } from '../../shared/sound/score.ts';
import { COMMON_SOUNDS } from './common-sounds.ts';
import { chooseTheme, setMusicGain, startMusicIfReady, type Theme } from './music.ts';
import { clampUnit, openOutput } from './output.ts';
import { type EffectOptions, loadEffects, startEffect } from './voices.ts';

/** A common effect by its name, or one of a game's own from `defineSounds`. */
export type Sound = keyof typeof COMMON_SOUNDS | EffectScore;

/** The positions of the two volume sliders, each from 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
}

export interface AudioEngine {
  loadEffects(scores: Record<string, EffectScore>): void;
  playEffect(sound: Sound, options: EffectOptions): void;
  playMusic(theme: Theme | null): void;
  setTension(tension: number): void;
  setVolumes(volumes: Volumes): void;
}

/** Tension is rounded to this many steps, so that the mixer is not touched in every frame. */
const TENSION_STEPS = 40;
/** Gain is a slider's position raised to this power, which makes its steps sound even. */
const VOLUME_CURVE = 1.5;

/** Returns null where there is no Web Audio. */
export function openEngine(): AudioEngine | null {
  const output = openOutput(startMusicIfReady);
  if (!output) return null;
  let tension = 0;
  let effectsGain = 1;
  loadEffects(COMMON_SOUNDS);
  return {
    loadEffects,
    playEffect: (sound, options) =>
      startEffect(typeof sound === 'string' ? COMMON_SOUNDS[sound] : sound, options, effectsGain),
    playMusic: chooseTheme,
    setTension(next) {
      const stepped = Math.round(clampUnit(next) * TENSION_STEPS) / TENSION_STEPS;
      if (stepped === tension) return;
      tension = stepped;
      output.setTension(tension);
    },
    setVolumes({ music, effects }) {
      setMusicGain(clampUnit(music) ** VOLUME_CURVE);
      effectsGain = clampUnit(effects) ** VOLUME_CURVE;
    },
  };
}
