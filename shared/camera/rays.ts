// The close look: rays from a point inside a thing to its edge. Each edge is measured against what lies just beyond
// it, so a glow, a shadow or a slope in the light does not move it.
import { FULL_TURN } from '../geometry.ts';
import type { Grey } from '../sketch/picture.ts';
import type { Ground } from './ground.ts';
import type { Seed } from './scan.ts';

export const RAYS = 16;
export const RAY_COS = Float64Array.from({ length: RAYS }, (_, ray) => Math.cos((FULL_TURN * ray) / RAYS));
export const RAY_SIN = Float64Array.from({ length: RAYS }, (_, ray) => Math.sin((FULL_TURN * ray) / RAYS));

/** A faint edge is walked in longer strides, so that its slope stands out from the noise. */
const STRIDE_MM = { clear: 1.5, faint: 2.2 };
const FAINT_DROPS = 6;
/** An edge reaches, on both sides of its steepest point, to where its slope has fallen to this share. */
const EDGE_SLOPE_SHARE = 0.3;
/** A ray starts this many strides behind its origin, so that it also measures an edge which begins there. */
const LEAD_STRIDES = 2;
/** An edge within a thing, such as its grain, falls by less than this share of the thing's own edge. */
const GRAIN_SHARE = 0.3;
/** From this grey the camera is blinded. What still shows this share of a thing's contrast there belongs to the thing. */
const BLINDING_GREY = 245;
const BLINDED_SHARE = 0.25;
const MAX_STRIDES = 256;

/** What the rays from one point have met. A ray without an edge has a drop of 0. Lengths are in pixels. */
export interface Rays {
  x: number;
  y: number;
  /** How far each ray got: to the middle of its edge, or to the picture's border. It is infinite if it met neither. */
  lengths: Float64Array;
  /** By how many grey levels each edge falls, and over what distance it would at its steepest. */
  drops: Float64Array;
  widths: Float64Array;
}

export const createRays = (): Rays => ({
  x: 0,
  y: 0,
  lengths: new Float64Array(RAYS),
  drops: new Float64Array(RAYS),
  widths: new Float64Array(RAYS),
});

/** One picture over its ground. */
export interface View {
  picture: Grey;
  ground: Ground;
}

/** The picture less the ground, between pixels. The middle of the first pixel is at (0.5, 0.5). */
export function differenceAt({ picture: { data, width }, ground }: View, x: number, y: number): number {
  const { greys, gain, offset } = ground;
  const column = (x - 0.5) | 0;
  const row = (y - 0.5) | 0;
  const across = x - 0.5 - column;
  const above = row * width + column;
  const below = above + width;
  const a = (data[above] as number) - gain * (greys[above] as number);
  const b = (data[above + 1] as number) - gain * (greys[above + 1] as number);
  const c = (data[below] as number) - gain * (greys[below] as number);
  const d = (data[below + 1] as number) - gain * (greys[below + 1] as number);
  const upper = a + (b - a) * across;
  return upper + (c + (d - c) * across - upper) * (y - 0.5 - row) - offset;
}

export const isInside = ({ width, height }: Grey, x: number, y: number): boolean =>
  x >= 0.5 && y >= 0.5 && x < width - 0.5 && y < height - 0.5;

function isBlinded({ picture, ground }: View, x: number, y: number): boolean {
  const pixel = (y | 0) * picture.width + (x | 0);
  return Math.max(picture.data[pixel] as number, ground.gain * (ground.greys[pixel] as number)) >= BLINDING_GREY;
}

const levels = new Float64Array(MAX_STRIDES + LEAD_STRIDES + 1);
const slopeAt = (index: number): number => ((levels[index - 1] as number) - (levels[index + 1] as number)) / 2;

/** Notes the edge that is steepest at `steepest` and ends at `end`, unless it falls by too little. */
function noteEdge(
  rays: Rays,
  ray: number,
  steepest: number,
  end: number,
  leastDrop: number,
  stridePx: number,
): boolean {
  const slope = slopeAt(steepest);
  let start = steepest - 1;
  while (start > 0 && slopeAt(start) > EDGE_SLOPE_SHARE * slope) start--;
  const drop = (levels[start] as number) - (levels[end] as number);
  if (drop < leastDrop) return false;
  const middle = (levels[end] as number) + drop / 2;
  let beyond = start + 1;
  while ((levels[beyond] as number) > middle) beyond++;
  const share = (middle - (levels[beyond] as number)) / ((levels[beyond - 1] as number) - (levels[beyond] as number));
  rays.lengths[ray] = Math.max(0, beyond - share - LEAD_STRIDES) * stridePx;
  rays.drops[ray] = drop;
  rays.widths[ray] = (drop / slope) * stridePx;
  return true;
}

/** Follows each ray from a seed to its first edge. A fall of less than `noiseDrop` is never one. */
export function castRays(
  rays: Rays,
  view: View,
  { x, y, sign, height, isLarge }: Seed,
  noiseDrop: number,
  reachMm: number,
): void {
  const { picture, ground } = view;
  const stridePx = Math.max(1, STRIDE_MM[height < FAINT_DROPS * noiseDrop ? 'faint' : 'clear'] / ground.mmPerPx);
  const leastDrop = Math.max(noiseDrop, GRAIN_SHARE * height);
  const last = LEAD_STRIDES + Math.min(MAX_STRIDES, Math.ceil(reachMm / ground.mmPerPx / stridePx));
  const atOrigin = sign * differenceAt(view, x, y);
  rays.x = x;
  rays.y = y;
  for (let ray = 0; ray < RAYS; ray++) {
    const dx = (RAY_COS[ray] as number) * stridePx;
    const dy = (RAY_SIN[ray] as number) * stridePx;
    rays.lengths[ray] = Infinity;
    rays.drops[ray] = 0;
    let steepest = 0;
    let steepestSlope = 0;
    for (let index = 0; index <= last; index++) {
      const atX = x + dx * (index - LEAD_STRIDES);
      const atY = y + dy * (index - LEAD_STRIDES);
      if (isInside(picture, atX, atY)) levels[index] = sign * differenceAt(view, atX, atY);
      else if (index < LEAD_STRIDES) levels[index] = atOrigin;
      else {
        if (steepest === 0 || !noteEdge(rays, ray, steepest, index - 1, leastDrop, stridePx))
          rays.lengths[ray] = (index - LEAD_STRIDES) * stridePx;
        break;
      }
      if (index <= LEAD_STRIDES) continue;
      // Where the camera is blinded, as in a lamp's reflection, a cube shows less than its contrast and yet goes on.
      const level = levels[index] as number;
      if (
        isLarge &&
        level < (levels[index - 1] as number) &&
        level > BLINDED_SHARE * height &&
        isBlinded(view, atX, atY)
      )
        levels[index] = levels[index - 1] as number;
      const slope = slopeAt(index - 1);
      if (slope > steepestSlope) {
        steepest = index - 1;
        steepestSlope = slope;
      } else if (steepest > 0 && slope < EDGE_SLOPE_SHARE * steepestSlope) {
        if (noteEdge(rays, ray, steepest, index - 1, leastDrop, stridePx)) break;
        steepest = steepestSlope = 0;
      }
    }
  }
}
