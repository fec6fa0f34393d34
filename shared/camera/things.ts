// From a seed to the thing that it lies in, if there is one.
import { cellMean } from './ground.ts';
import { type Arc, longestArc, type Outline, polygonOf, roundness, tipOf } from './outline.ts';
import { castRays, createRays, differenceAt, isInside, RAY_COS, RAY_SIN, RAYS, type View } from './rays.ts';
import type { Seed, Sign } from './scan.ts';

/** Something with an edge that the bare table does not have. */
export interface Thing extends Outline {
  sign: Sign;
  /** False for the end of a finger that is seen together with its hand. */
  isClosed: boolean;
  /** The side of a square of the same area. */
  girthMm: number;
  /** How far its edge falls, in grey levels, and over what distance. */
  contrast: number;
  blurMm: number;
  /** How far its middle differs from the bare table, in the direction of its sign, and how bright the bare table is. */
  level: number;
  bareGrey: number;
}

/** Rays first go far enough for a cube, and then for a palm or a mug. */
const NEAR_CUBES = 1.6;
const LEAST_NEAR_MM = 36;
const FAR_MM = 150;
/** The rays from a fingertip's middle meet its edge within this distance. */
const TIP_REACH_MM = 17;
const TIP_WIDTH_MM = { least: 6, most: 27 };
const MOST_TIP_MISFIT = 0.16;
/** From a fingertip's middle, this many rays in a row meet its edge. From the corner of a box, fewer do. */
const TIP_ARC_RAYS = 11;
const LEAST_GIRTH_MM = 4;
/** An edge within a thing, such as its grain, falls by less than this share of the thing's own edge. */
const GRAIN_SHARE = 0.3;
const LEAST_ROUNDNESS = 0.6;
/** Of a thing that the picture's border cuts, at least this many rays must meet an edge. */
const LEAST_EDGES = 7;
const MAX_CASTS = 4;
/** The rays are cast again until they start this close to the middle, as a share of the thing's breadth. */
const CENTRED_SHARE = 0.12;

const rays = createRays();
const values = new Float64Array(RAYS);

/** A quantile of a value over those rays of a rim that have met an edge. */
function overRim(rim: number, quantile: number, perRay: Float64Array): number {
  let count = 0;
  for (let ray = 0; ray < RAYS; ray++) {
    if (!((rim >> ray) & 1) || rays.drops[ray] === 0) continue;
    const value = perRay[ray] as number;
    let place = count++;
    for (; place > 0 && (values[place - 1] as number) > value; place--) values[place] = values[place - 1] as number;
    values[place] = value;
  }
  return count === 0 ? 0 : (values[Math.floor(quantile * (count - 1))] as number);
}

const edgeCount = (): number => rays.drops.reduce((count, drop) => (drop > 0 ? count + 1 : count), 0);

/** Gives a lone ray that has missed the edge the length of its neighbours. A finger's shaft lets more rays through. */
function mendLoneMiss(): void {
  const { lengths } = rays;
  const miss = lengths.indexOf(Infinity);
  if (miss < 0 || lengths.lastIndexOf(Infinity) !== miss) return;
  lengths[miss] = ((lengths[(miss + 1) % RAYS] as number) + (lengths[(miss + RAYS - 1) % RAYS] as number)) / 2;
}

function closedOutline(): Outline | undefined {
  mendLoneMiss();
  if (rays.lengths.includes(Infinity) || edgeCount() < LEAST_EDGES) return undefined;
  const outline = polygonOf(rays);
  return outline.area > 0 ? outline : undefined;
}

function tipOutline(arc: Arc, mmPerPx: number): Outline | undefined {
  const tip = tipOf(rays, arc);
  const widthMm = (tip?.breadth ?? 0) * mmPerPx;
  const fits = tip && tip.misfit <= MOST_TIP_MISFIT && widthMm >= TIP_WIDTH_MM.least && widthMm <= TIP_WIDTH_MM.most;
  return fits ? tip : undefined;
}

const groundDrops = new Float64Array(RAYS);

/**
 * Whether the rim is the picture's own. If it is the ground's, then either something has gone that lay there when the
 * ground was learned, or a reflection has changed its brightness.
 */
function isNewRim({ picture, ground }: View, { rim }: Outline, sign: Sign): boolean {
  const greyAt = (ray: number, distance: number): number => {
    const x = rays.x + distance * (RAY_COS[ray] as number);
    const y = rays.y + distance * (RAY_SIN[ray] as number);
    const pixel = Math.round(y - 1) * ground.width + Math.round(x - 1);
    return isInside(picture, x, y) ? cellMean(ground.greys, pixel, ground.width) : Number.NaN;
  };
  for (let ray = 0; ray < RAYS; ray++) {
    if (rays.drops[ray] === 0) continue;
    const [length, width] = [rays.lengths[ray] as number, rays.widths[ray] as number];
    const drop = greyAt(ray, Math.max(0, length - width)) - greyAt(ray, length + width);
    groundDrops[ray] = (sign * ground.gain * drop) / (rays.drops[ray] as number) || 0;
  }
  const share = overRim(rim, 0.5, groundDrops);
  return share > -0.5 && share < 0.7;
}

function describe(view: View, outline: Outline, sign: Sign, isClosed: boolean): Thing | undefined {
  const { mmPerPx, greys, width, gain, offset } = view.ground;
  const girthMm = Math.sqrt(outline.area) * mmPerPx;
  if (girthMm < LEAST_GIRTH_MM || !isNewRim(view, outline, sign)) return undefined;
  const { x, y, area, angle, length, breadth, rim } = outline;
  return {
    ...{ x, y, area, angle, length, breadth, rim, sign, isClosed, girthMm },
    contrast: overRim(rim, 0.5, rays.drops),
    // Motion blurs only the edges that lie across it.
    blurMm: overRim(rim, 0.3, rays.widths) * mmPerPx,
    level: sign * differenceAt(view, rays.x, rays.y),
    bareGrey: gain * (greys[Math.floor(rays.y) * width + Math.floor(rays.x)] as number) + offset,
  };
}

export interface Search {
  /** The least fall of an edge, in grey levels. */
  leastDrop: number;
  cubeMm: number;
  /** Whether a thing is clear and sharp enough to lie on the table. */
  touches(thing: Thing): boolean;
}

/** Casts rays from a seed, and again from the middle of what they find, until that stays in place. */
export function findThing(view: View, seed: Seed, { leastDrop, cubeMm, touches }: Search): Thing | undefined {
  const { mmPerPx } = view.ground;
  const { sign } = seed;
  let { x, y, height } = seed;
  let reachMm = Math.max(LEAST_NEAR_MM, NEAR_CUBES * cubeMm);
  const touching = (outline: Outline | undefined, isClosed: boolean): Thing | undefined => {
    const thing = outline && describe(view, outline, sign, isClosed);
    return thing && touches(thing) ? thing : undefined;
  };
  for (let cast = 1; cast <= MAX_CASTS && isInside(view.picture, x, y); cast++) {
    castRays(rays, view, { x, y, sign }, Math.max(leastDrop, GRAIN_SHARE * height), reachMm);
    height = overRim(-1, 0.5, rays.drops);
    const polygon = closedOutline();
    const closed = polygon && roundness(rays, polygon) >= LEAST_ROUNDNESS ? touching(polygon, true) : undefined;
    const arc = longestArc(rays, TIP_REACH_MM / mmPerPx);
    const outline = closed ?? tipOutline(arc, mmPerPx) ?? polygon;
    if (!outline) {
      if (reachMm === FAR_MM || height < 3 * leastDrop || edgeCount() < LEAST_EDGES) return undefined;
      reachMm = FAR_MM;
      continue;
    }
    const isCentred = Math.hypot(outline.x - x, outline.y - y) <= Math.max(0.5, CENTRED_SHARE * outline.breadth);
    if (isCentred || cast === MAX_CASTS)
      return closed ?? (outline !== polygon && arc.count >= TIP_ARC_RAYS ? touching(outline, false) : undefined);
    ({ x, y } = outline);
  }
  return undefined;
}
