// From a seed to the thing that it lies in, if there is one.
import { cellMean } from './ground.ts';
import { type Arc, longestArc, type Outline, polygonOf, roundness, tipOf } from './outline.ts';
import { castRays, createRays, differenceAt, isInside, RAY_COS, RAY_SIN, RAYS, type View } from './rays.ts';
import { measureRings, type Rings } from './rings.ts';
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
  isFingertip: boolean;
  /** How many rays in a row meet its edge. */
  arcRays: number;
  /** Only a fingertip has these. */
  rings: Rings | undefined;
  /** How far its middle differs from the bare table, in the direction of its sign, and how bright the bare table is. */
  level: number;
  bareGrey: number;
  /** The bare table's highest edge under its rim, in grey levels. */
  relief: number;
}

/** Rays first go far enough for a cube, and then for a palm or a mug. */
const NEAR_CUBES = 1.6;
const LEAST_NEAR_MM = 36;
const FAR_MM = 150;
/** The rays from a fingertip's middle meet its edge within this distance. */
const TIP_REACH_MM = 17;
const TIP_WIDTH_MM = { least: 6, most: 27 };
const MOST_TIP_MISFIT = 0.28;
/** A ray belongs to a fingertip's end if it meets an edge within so many of the tip's breadths. */
const TIP_ARC_BREADTHS = 1.1;
const LEAST_GIRTH_MM = 5;
const LARGE_GIRTH_MM = 23;
/**
 * Past these shares a rim is the ground's own: something has gone that was taken for the ground, or a reflection has
 * grown brighter.
 */
const GROUND_RIM = { gone: -0.5, brighter: 0.7 };
const LEAST_ROUNDNESS = 0.6;
/** An outline with this ratio of length to breadth has ended only where the level falls by this share of its contrast. */
const OBLONG = 1.35;
const RUN_ON_SHARE = 0.65;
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

function edgeCount(): number {
  let count = 0;
  for (let ray = 0; ray < RAYS; ray++) if (rays.drops[ray] !== 0) count++;
  return count;
}

/** Gives a lone ray that has missed the edge the length of its neighbours. A finger's shaft lets more rays through. */
function mendLoneMiss(): void {
  const { lengths } = rays;
  const miss = lengths.indexOf(Infinity);
  if (miss < 0 || lengths.lastIndexOf(Infinity) !== miss) return;
  lengths[miss] = ((lengths[(miss + 1) % RAYS] as number) + (lengths[(miss + RAYS - 1) % RAYS] as number)) / 2;
}

/** Whether an oblong goes on beyond one of its ends, as a finger or an arm does that has slipped between two rays. */
function runsOn(view: View, { x, y, angle, length, breadth }: Outline, sign: Sign, contrast: number): boolean {
  if (length < OBLONG * breadth) return false;
  const inside = sign * differenceAt(view, rays.x, rays.y);
  return [1, -1].some((way) => {
    const reach = way * (length / 2 + breadth / 2);
    const [endX, endY] = [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
    return (
      isInside(view.picture, endX, endY) && inside - sign * differenceAt(view, endX, endY) < RUN_ON_SHARE * contrast
    );
  });
}

function closedOutline(view: View, sign: Sign, contrast: number): Outline | undefined {
  mendLoneMiss();
  if (rays.lengths.includes(Infinity) || edgeCount() < LEAST_EDGES) return undefined;
  const outline = polygonOf(rays);
  return outline.area > 0 && !runsOn(view, outline, sign, contrast) ? outline : undefined;
}

function tipOutline(arc: Arc, mmPerPx: number): Outline | undefined {
  const tip = tipOf(rays, arc);
  const widthMm = (tip?.breadth ?? 0) * mmPerPx;
  const fits = tip && tip.misfit <= MOST_TIP_MISFIT && widthMm >= TIP_WIDTH_MM.least && widthMm <= TIP_WIDTH_MM.most;
  return fits ? tip : undefined;
}

const groundDrops = new Float64Array(RAYS);

/** The ground's grey at a distance along one of the rays, or NaN beyond the picture. */
function groundAlong({ picture, ground }: View, ray: number, distance: number): number {
  const x = rays.x + distance * (RAY_COS[ray] as number);
  const y = rays.y + distance * (RAY_SIN[ray] as number);
  const pixel = ((y - 0.5) | 0) * ground.width + ((x - 0.5) | 0);
  return isInside(picture, x, y) ? cellMean(ground.greys, pixel, ground.width) : Number.NaN;
}

/** How the ground itself falls across a rim: the median share of the rim's fall, and the most in grey levels either way. */
function groundAtRim(view: View, { rim }: Outline, sign: Sign): { share: number; relief: number } {
  const { ground } = view;
  let relief = 0;
  for (let ray = 0; ray < RAYS; ray++) {
    if (rays.drops[ray] === 0) continue;
    const length = rays.lengths[ray] as number;
    const width = rays.widths[ray] as number;
    const outside = groundAlong(view, ray, length + width);
    const drop = sign * ground.gain * (groundAlong(view, ray, Math.max(0, length - width)) - outside) || 0;
    groundDrops[ray] = drop / (rays.drops[ray] as number);
    relief = Math.max(relief, Math.abs(drop));
  }
  return { share: overRim(rim, 0.5, groundDrops), relief };
}

function describe(view: View, outline: Outline, sign: Sign, isClosed: boolean): Thing | undefined {
  const { mmPerPx, greys, width, gain, offset } = view.ground;
  const girthMm = Math.sqrt(outline.area) * mmPerPx;
  if (girthMm < LEAST_GIRTH_MM) return undefined;
  const { share, relief } = groundAtRim(view, outline, sign);
  if (share < GROUND_RIM.gone || share > GROUND_RIM.brighter) return undefined;
  const { x, y, area, angle, length, breadth, rim } = outline;
  const contrast = overRim(rim, 0.5, rays.drops);
  const isFingertip = !isClosed || girthMm < LARGE_GIRTH_MM;
  const rings = isFingertip ? measureRings(view, outline, sign) : undefined;
  return {
    x,
    y,
    area,
    angle,
    length,
    breadth,
    rim,
    sign,
    isClosed,
    girthMm,
    relief,
    contrast,
    // Motion blurs only the edges that lie across it.
    blurMm: overRim(rim, 0.3, rays.widths) * mmPerPx,
    rings,
    arcRays: isClosed ? RAYS : longestArc(rays, TIP_ARC_BREADTHS * breadth).count,
    isFingertip,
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

const ifTouching = (thing: Thing | undefined, { touches }: Search): Thing | undefined =>
  thing && touches(thing) ? thing : undefined;

/** Casts rays from a seed, and again from the middle of what they find, until that stays in place. */
export function findThing(view: View, seed: Seed, search: Search): Thing | undefined {
  const { leastDrop, cubeMm } = search;
  const { mmPerPx } = view.ground;
  const { sign } = seed;
  let { x, y, height } = seed;
  let reachMm = Math.max(LEAST_NEAR_MM, NEAR_CUBES * cubeMm);
  for (let cast = 1; cast <= MAX_CASTS && isInside(view.picture, x, y); cast++) {
    castRays(rays, view, { x, y, sign, height, isLarge: seed.isLarge }, leastDrop, reachMm);
    height = overRim(-1, 0.5, rays.drops);
    const polygon = closedOutline(view, sign, height);
    const closed =
      polygon && roundness(rays, polygon) >= LEAST_ROUNDNESS
        ? ifTouching(describe(view, polygon, sign, true), search)
        : undefined;
    const arc = longestArc(rays, TIP_REACH_MM / mmPerPx);
    const outline = closed ?? tipOutline(arc, mmPerPx) ?? polygon;
    if (!outline) {
      if (reachMm === FAR_MM || height < 3 * leastDrop || edgeCount() < LEAST_EDGES) return undefined;
      reachMm = FAR_MM;
      continue;
    }
    const isCentred = Math.hypot(outline.x - x, outline.y - y) <= Math.max(0.5, CENTRED_SHARE * outline.breadth);
    if (isCentred || cast === MAX_CASTS)
      return closed ?? (outline === polygon ? undefined : ifTouching(describe(view, outline, sign, false), search));
    ({ x, y } = outline);
  }
  return undefined;
}
