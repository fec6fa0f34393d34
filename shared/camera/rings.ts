// Measures a fingertip on rings round its middle. Single rays will not do for this, as noise makes a faint blur look
// like a few sharp steps.
import type { Outline } from './outline.ts';
import { differenceAt, isInside, RAY_COS, RAY_SIN, RAYS, type View } from './rays.ts';
import type { Sign } from './scan.ts';

/** The fall within the first distance of the edge is compared with all that falls within the second. */
const EDGE_MM = 2;
const OUTER_MM = 8;

export interface Rings {
  /** The width of its edge. */
  blurMm: number;
  /** How far it stands above even the highest side of it, in grey levels. */
  peak: number;
}

function alongRay(view: View, { x, y }: Outline, ray: number, distance: number): number {
  const reach = Math.max(0, distance);
  return differenceAt(view, x + reach * (RAY_COS[ray] as number), y + reach * (RAY_SIN[ray] as number));
}

export function measureRings(view: View, outline: Outline, sign: Sign): Rings {
  const { x, y, angle, length, breadth, rim } = outline;
  if (!isInside(view.picture, x, y)) return { blurMm: Infinity, peak: 0 };
  const [edgePx, outerPx] = [EDGE_MM / view.ground.mmPerPx, OUTER_MM / view.ground.mmPerPx];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  let [steep, whole, middle, count, highestSide] = [0, 0, 0, 0, -Infinity];
  for (let ray = 0; ray < RAYS; ray++) {
    const dx = RAY_COS[ray] as number;
    const dy = RAY_SIN[ray] as number;
    const radius = 0.5 / Math.sqrt(((dx * cos + dy * sin) / length) ** 2 + ((dy * cos - dx * sin) / breadth) ** 2);
    if (!isInside(view.picture, x + (radius + outerPx) * dx, y + (radius + outerPx) * dy)) continue;
    const outer = sign * alongRay(view, outline, ray, radius + outerPx);
    highestSide = Math.max(highestSide, (outer + sign * alongRay(view, outline, ray, radius + 0.7 * outerPx)) / 2);
    middle += sign * alongRay(view, outline, ray, radius / 3);
    count++;
    if (!((rim >> ray) & 1)) continue;
    steep += sign * (alongRay(view, outline, ray, radius - edgePx) - alongRay(view, outline, ray, radius + edgePx));
    whole += sign * alongRay(view, outline, ray, radius - outerPx) - outer;
  }
  return { blurMm: steep > 0 ? (2 * EDGE_MM * whole) / steep : Infinity, peak: middle / count - highestSide };
}
