// The sparks, ripples and sounds with which games answer events.
import { add, FULL_TURN, mix, rotate, scale, sub, type Vec } from '../../shared/geometry.ts';
import { playEffect, type Sound } from '../audio/sound.ts';
import { preferences } from '../connection/store.ts';
import type { DrawAnimation, Scene } from '../stage/scene.ts';
import { SHAPE_COLOURS } from '../theme/palette.ts';
import { tableMm } from './guest-picture.ts';

const TRAIL_FRAMES = 16;

/** Whether reduced motion is asked for, for code that has no scene to ask. */
export const isCalm = (): boolean => preferences.value.reducedMotion;

/** Bends a progress from 0 to 1, so that it starts fast and ends slowly. */
export const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;

/** Throws `count` sparks up to `reachMm` from a point. Lower quality draws fewer, and reduced motion none. */
export function sparks(scene: Scene, at: Vec, colour: string, count: number, reachMm: number, delayMs = 0): void {
  if (scene.calm) return;
  for (let left = count * scene.quality.particleShare; left > Math.random(); left--) {
    const angle = Math.random() * FULL_TURN;
    const flight = rotate([reachMm * (0.3 + 0.7 * Math.random()), 0], angle);
    const size = 3 + 5 * Math.random();
    const draw: DrawAnimation = ({ paint }, progress) => {
      if (progress === 0) return;
      const width = size * (1 - progress);
      const streak: Vec = [width * (1 + 3 * (1 - progress) ** 3), width];
      paint.over.box(add(at, scale(flight, easeOut(progress))), streak, colour, { angle, radius: width / 3, glow: 5 });
    };
    scene.animate(450 + 550 * Math.random(), draw, delayMs);
  }
}

/** Draws a ring that widens and fades. */
export function ripple(scene: Scene, at: Vec, colour: string, radiusMm: number, lifeMs = 400): void {
  scene.animate(lifeMs, ({ paint, calm }, progress) => {
    const radius = radiusMm * (calm ? 0.6 : 0.3 + 0.7 * easeOut(progress));
    paint.over.disc(at, radius, colour, { stroke: 1 + 5 * (1 - progress), alpha: 1 - progress });
  });
}

/** Plays a sound from the side of the table where it happened. */
export function soundAt({ muted, toTable }: Scene, sound: Sound, at: Vec, semitones = 0): void {
  if (muted) return;
  const [x] = toTable({ at, angle: 0 }).at;
  playEffect(sound, { pan: (x / tableMm()[0] - 0.5) * 1.6, semitones });
}

/** Draws a light that flies along an arc and leaves a trail. `head` can draw something more at its tip. */
export function comet(
  scene: Scene,
  from: Vec,
  to: Vec,
  colour: string,
  lifeMs: number,
  head?: (scene: Scene, at: Vec) => void,
): void {
  const bulge = rotate(scale(sub(to, from), 0.2), -Math.PI / 2);
  const along = (share: number): Vec => add(mix(from, to, share), scale(bulge, 4 * share * (1 - share)));
  scene.animate(lifeMs, (scene, progress) => {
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

/** Gives a function to call in every frame, which draws a fading trail behind a place. `hasJumped` starts it afresh. */
export function createTrail(colour: string, widthMm: number): (scene: Scene, at: Vec, hasJumped: boolean) => void {
  let trail: Vec[] = [];
  return ({ calm, paint }, head, hasJumped) => {
    trail = calm || hasJumped ? [] : [head, ...trail].slice(0, TRAIL_FRAMES);
    for (const [age, at] of trail.entries()) {
      const share = 1 - age / (TRAIL_FRAMES + 1);
      paint.under.line(trail[age - 1] ?? at, at, widthMm * share, colour, { glow: 16, alpha: 0.36 * share });
    }
  };
}

/** Sets off bursts of sparks round a point, for a couple of seconds. */
export function fireworks(scene: Scene, around: Vec, spreadMm: number): void {
  for (const [index, colour] of Object.values(SHAPE_COLOURS).entries()) {
    const at = add(around, rotate([spreadMm * (0.4 + 0.6 * Math.random()), 0], index * 2.4));
    sparks(scene, at, colour, 55, 190, index * 240);
  }
}
