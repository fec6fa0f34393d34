import type { DrawAnimation, Scene } from './scene.ts';

const MAX_ANIMATIONS = 900;

/** The animations that one game's view has started. */
export interface Animations {
  start: Scene['animate'];
  /** Draws and advances them, and drops those that are over. */
  draw(scene: Scene): void;
}

export function createAnimations(): Animations {
  const running: { ageMs: number; lifeMs: number; draw: DrawAnimation }[] = [];
  return {
    start(lifeMs, draw, delayMs = 0) {
      if (running.length < MAX_ANIMATIONS) running.push({ ageMs: -delayMs, lifeMs, draw });
    },
    draw(scene) {
      let unfinished = 0;
      for (const animation of running) {
        animation.draw(scene, Math.max(0, animation.ageMs) / animation.lifeMs);
        animation.ageMs += scene.stepMs;
        if (animation.ageMs < animation.lifeMs) running[unfinished++] = animation;
      }
      running.length = unfinished;
    },
  };
}
