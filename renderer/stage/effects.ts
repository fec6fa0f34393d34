import { add, FULL_TURN, mix, rotate, scale, sub, type Vec } from '../../shared/geometry.ts';
import { type Effect, playEffect } from '../audio/sound.ts';
import { SHAPE_COLOURS } from '../theme/palette.ts';
import type { Scene } from './scene.ts';

const MAX_EFFECTS = 900;

interface Running {
  ageMs: number;
  lifeMs: number;
  draw(scene: Scene, progress: number): void;
}

/** Short animations that draw themselves until they are over. */
export type Effects = Running[];

/** `draw` gets its progress from 0 to 1; during the delay it gets 0. */
export function animate(effects: Effects, lifeMs: number, draw: Running['draw'], delayMs = 0): void {
  if (effects.length < MAX_EFFECTS) effects.push({ ageMs: -delayMs, lifeMs, draw });
}

export function drawEffects(effects: Effects, scene: Scene): void {
  let kept = 0;
  for (const effect of effects) {
    effect.draw(scene, Math.max(0, effect.ageMs) / effect.lifeMs);
    effect.ageMs += scene.stepMs;
    if (effect.ageMs < effect.lifeMs) effects[kept++] = effect;
  }
  effects.length = kept;
}

export const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;

export function sparks(
  effects: Effects,
  scene: Scene,
  at: Vec,
  colour: string,
  count: number,
  reachMm: number,
  delayMs = 0,
): void {
  if (scene.calm) return;
  for (let left = count * scene.quality.sparks; left > Math.random(); left--) {
    const angle = Math.random() * FULL_TURN;
    const flight = rotate([reachMm * (0.3 + 0.7 * Math.random()), 0], angle);
    const size = 3 + 5 * Math.random();
    const draw: Running['draw'] = ({ paint }, progress) => {
      if (progress === 0) return;
      const width = size * (1 - progress);
      const streak: Vec = [width * (1 + 3 * (1 - progress) ** 3), width];
      paint.over.box(add(at, scale(flight, easeOut(progress))), streak, colour, { angle, radius: width / 3, glow: 5 });
    };
    animate(effects, 450 + 550 * Math.random(), draw, delayMs);
  }
}

export function ripple(effects: Effects, at: Vec, colour: string, radiusMm: number, lifeMs = 400): void {
  animate(effects, lifeMs, ({ paint, calm }, progress) => {
    const radius = radiusMm * (calm ? 0.6 : 0.3 + 0.7 * easeOut(progress));
    paint.over.disc(at, radius, colour, { stroke: 1 + 5 * (1 - progress), alpha: 1 - progress });
  });
}

/** Plays a sound from the side of the table where it happened. */
export function soundAt({ table, muted }: Scene, effect: Effect, at: Vec, semitones = 0): void {
  if (!muted) playEffect(effect, { pan: (at[0] / table.sizeMm[0] - 0.5) * 1.6, semitones });
}

/** A light that flies along an arc and leaves a trail. `head` can draw something more at its tip. */
export function comet(
  effects: Effects,
  from: Vec,
  to: Vec,
  colour: string,
  lifeMs: number,
  head?: (scene: Scene, at: Vec) => void,
): void {
  const bulge = rotate(scale(sub(to, from), 0.2), -Math.PI / 2);
  const along = (share: number): Vec => add(mix(from, to, share), scale(bulge, 4 * share * (1 - share)));
  animate(effects, lifeMs, (scene, progress) => {
    const tip = scene.calm ? 1 : progress * progress * (3 - 2 * progress);
    for (let bead = 0; bead < (scene.calm ? 1 : 12); bead++) {
      scene.paint.over.disc(along(Math.max(0, tip - bead * 0.022)), 9 - bead * 0.7, colour, {
        glow: 22,
        alpha: 1 - bead / 13,
      });
    }
    head?.(scene, along(tip));
  });
}

/** Bursts here and there round a point, for a couple of seconds. */
export function fireworks(effects: Effects, scene: Scene, around: Vec, spreadMm: number): void {
  for (const [index, colour] of Object.values(SHAPE_COLOURS).entries()) {
    const at = add(around, rotate([spreadMm * (0.4 + 0.6 * Math.random()), 0], index * 2.4));
    sparks(effects, scene, at, colour, 55, 190, index * 240);
  }
}
