import { add, FULL_TURN, rotate, type Vec } from '../../../shared/game-kit/index.ts';
import type { Scene } from '../../game-kit/index.ts';

export const SLATE = '#12211f';
export const CHALK = '#f4f1e4';
export const GRASS = '#8fe06a';
export const WATER = '#5cc4ff';
/** Lines are redrawn this often, a little differently, as in a hand-made cartoon. */
export const BEAT_MS = 170;

/** Draws a chalk line through these points, which trembles a little. */
export function chalk(scene: Scene, points: readonly Vec[], colour: string, width = 3, alpha = 1): void {
  const beat = scene.calm ? 0 : Math.floor(scene.nowMs / BEAT_MS) % 3;
  const shaken = points.map((at, index) => add(at, rotate([0.7, 0], index * 2.4 + beat * 2.1)));
  for (const [index, to] of shaken.slice(1).entries())
    scene.paint.over.line(shaken[index] as Vec, to, width, colour, { alpha });
}

export const circle = (at: Vec, radius: number, corners = 12): Vec[] =>
  Array.from({ length: corners + 1 }, (_, corner) => add(at, rotate([radius, 0], (corner * FULL_TURN) / corners)));

export const closed = (outline: readonly Vec[]): Vec[] => [...outline, ...outline.slice(0, 1)];

/** Returns the parallel lines that hatch the inside of an outline. */
export function hatchOf(outline: readonly Vec[], gap: number): [Vec, Vec][] {
  const ring = closed(outline.map((at) => rotate(at, Math.PI / 4)));
  const heights = ring.map(([, y]) => y);
  const lines: [Vec, Vec][] = [];
  for (let y = Math.min(...heights) + gap / 2; y < Math.max(...heights); y += gap) {
    const xs = ring
      .slice(1)
      .flatMap(([x2, y2], index) => {
        const [x1, y1] = ring[index] as Vec;
        return y1 < y === y2 < y ? [] : x1 + ((x2 - x1) * (y - y1)) / (y2 - y1);
      })
      .sort((a, b) => a - b);
    for (let index = 1; index < xs.length; index += 2)
      lines.push([rotate([xs[index - 1] ?? 0, y], -Math.PI / 4), rotate([xs[index] ?? 0, y], -Math.PI / 4)]);
  }
  return lines;
}
