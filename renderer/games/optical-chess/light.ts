// Draws rays of light, on the board and on the bench.
import { cross, distance, dot, heading, mix, scale, sub, type Vec } from '../../../shared/game-kit/index.ts';
import { type Layer, pulse, type Scene, WHITE } from '../../game-kit/index.ts';

const MOTE_GAP = 46;
const MOTE_PER_MS = 0.11;
const MARK_GAP = 40;
const MARK_PER_MS = 0.035;

/** A shape that goes with a colour, for those who cannot tell the colours apart. */
export type Mark = 'round' | 'square' | 'cross';

export function drawMark(
  layer: Layer,
  mark: Mark,
  at: Vec,
  size: number,
  angle: number,
  colour: string,
  alpha = 1,
): void {
  if (mark === 'round') layer.disc(at, size / 2, colour, { alpha });
  else if (mark === 'square') layer.box(at, [size * 0.9, size * 0.9], colour, { angle, alpha });
  else
    for (const turn of [Math.PI / 4, -Math.PI / 4])
      layer.box(at, [size * 1.3, size * 0.3], colour, { angle: angle + turn, alpha });
}

/** Draws marks that travel along a ray. A round one is a bead, and a square one is drawn out into a dash. */
export function drawPattern(scene: Scene, from: Vec, to: Vec, mark: Mark, colour: string, size: number): void {
  const [span, angle] = [distance(from, to), heading(sub(to, from))];
  const drift = scene.calm ? MARK_GAP / 2 : (scene.nowMs * MARK_PER_MS) % MARK_GAP;
  for (let gone = drift; gone < span; gone += MARK_GAP) {
    const at = mix(from, to, gone / span);
    if (mark === 'square') scene.paint.under.box(at, [MARK_GAP * 0.6, size * 0.7], colour, { angle });
    else drawMark(scene.paint.under, mark, at, size, angle, colour);
  }
}

export interface Obstacle {
  at: Vec;
  radius: number;
}

/** Draws a ray as a haze, a sheath, a hot core, and dust that glints as it drifts along. */
export function drawRay(scene: Scene, from: Vec, to: Vec, colour: string, power = 1, core = WHITE): void {
  const { under } = scene.paint;
  const span = distance(from, to);
  const breath = 0.9 + 0.1 * pulse(scene, 1700);
  if (scene.quality.glows) under.line(from, to, 2, colour, { glow: 64, alpha: 0.3 * power * breath });
  under.line(from, to, 2.5, colour, { glow: 18, alpha: 0.85 * power * breath });
  under.line(from, to, 1.2, core, { glow: 3, alpha: power });
  if (scene.calm || power < 0.3) return;
  const drift = (scene.nowMs * MOTE_PER_MS) / MOTE_GAP;
  const across = scale([from[1] - to[1], to[0] - from[0]], 1 / span);
  for (let step = drift % 1; step * MOTE_GAP < span; step++) {
    const name = Math.round(step - drift) * 12.9898 + from[0];
    const [x, y] = mix(from, to, (step * MOTE_GAP) / span);
    const off = 8 * Math.sin(name + scene.nowMs / 700);
    const alpha = power * Math.sin(name * 3 + scene.nowMs / 260) ** 2;
    under.disc([x + across[0] * off, y + across[1] * off], 0.7, core, { glow: 5, alpha });
  }
}

/** Draws a twinkling flare, for a point at which light meets something. */
export function drawFlare(scene: Scene, at: Vec, colour: string, size = 1): void {
  const { over } = scene.paint;
  const twinkle = size * (0.85 + 0.3 * pulse(scene, 900 + at[0]));
  over.disc(at, 2, colour, { glow: 46 * size, alpha: 0.9 });
  over.disc(at, 3 * size, WHITE, { glow: 9 });
  for (const angle of [0.3, 0.3 + Math.PI / 2])
    over.box(at, [44 * twinkle, 0.2], WHITE, { angle, glow: 3, alpha: 0.6 });
}

/** How far light gets from `from` towards `to` before it meets an obstacle. */
export function clearSpan(from: Vec, to: Vec, obstacles: readonly Obstacle[]): number {
  const span = distance(from, to);
  const along = scale(sub(to, from), 1 / span);
  const reaches = obstacles.flatMap(({ at, radius }) => {
    const half = Math.sqrt(radius ** 2 - cross(sub(at, from), along) ** 2);
    const middle = dot(sub(at, from), along);
    return middle + half > 0 ? Math.max(0, middle - half) : [];
  });
  return Math.min(span, ...reaches);
}

/** The hands on the table, and the fingers if they are given a radius. They cast shadows, which the rules ignore. */
export const obstaclesIn = ({ contacts }: Scene, fingerRadius = 0): Obstacle[] =>
  [...contacts.values()].flatMap((contact) => {
    const radius =
      contact.kind === 'object' ? Math.max(...contact.sizeMm) / 2 : contact.kind === 'touch' ? fingerRadius : 0;
    return radius > 0 ? { at: contact.at, radius } : [];
  });
