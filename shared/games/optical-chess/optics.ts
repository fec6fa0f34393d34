// Geometric optics on the sheet.

import { add, cross, dot, FULL_TURN, length, type Pose, rotate, scale, sub, type Vec } from '../../game-kit/index.ts';

/** Light is a mix of these wavelengths, in nm. A set of them is a mask, with bit 0 for the first. */
export const WAVELENGTHS = [670, 610, 580, 535, 490, 455, 410] as const;
export const BANDS = { white: 0b1111111, red: 0b0000011, green: 0b0001000, blue: 0b1100000 } as const;
export type Hue = keyof typeof BANDS;

/** Cauchy's formula, with twice the dispersion of a dense flint, so that a spectrum opens within a table's length. */
export const indexOfGlass = (wavelengthNm: number): number => 1.46 + 26_000 / wavelengthNm ** 2;

export type PartKind = 'lamp' | 'mirror' | 'splitter' | 'prism' | 'filter' | 'lens' | 'wall' | 'target';

/** A flat part lies along its angle, and a lamp shines along it. */
export interface Optic extends Pose {
  kind: PartKind;
  /** What a lamp gives, a filter passes or a target wants. White, if absent. */
  hue?: Hue;
  /** A flat part's length, if not the usual; a lamp's width, which makes it three rays. */
  size?: number;
  /** The share of a lamp's light that a target needs. */
  needs?: number;
}

export const FLAT_SIZE = 96;
const PRISM_RADIUS = 66;
export const TARGET_RADIUS = 19;
const LAMP_RADIUS = 30;
export const FOCAL_LENGTH = 220;
const FAINTEST = 0.04;
/** Tracing stops at this many rays, as facing mirrors and splitters can make light go round for ever. */
const MAX_RAYS = 400;
/** Light that meets nothing ends after this far, which is past the corners of the widest bench. */
const MAX_REACH = 3000;
const EPSILON = 1e-4;

export interface Ray {
  from: Vec;
  to: Vec;
  bands: number;
  power: number;
  /** The index of the part that it ends on, or -1. */
  on: number;
}

interface Light {
  from: Vec;
  along: Vec;
  bands: number;
  power: number;
}

export const cornersOf = ({ at, angle }: Pose): Vec[] =>
  [0, 1, 2].map((corner) => add(at, rotate([PRISM_RADIUS, 0], angle + (corner * FULL_TURN) / 3)));

export const endsOf = ({ at, angle, size = FLAT_SIZE }: Optic): [Vec, Vec] => [
  sub(at, rotate([size / 2, 0], angle)),
  add(at, rotate([size / 2, 0], angle)),
];

interface Hit {
  reach: number;
  /** The surface's unit normal. For a prism it points out of the glass. */
  normal: Vec;
}

function hitEdge({ from, along }: Light, a: Vec, b: Vec): Hit | null {
  const edge = sub(b, a);
  const [reach, share] = [
    cross(sub(a, from), edge) / cross(along, edge),
    cross(sub(a, from), along) / cross(along, edge),
  ];
  return reach > EPSILON && share >= 0 && share <= 1
    ? { reach, normal: scale([edge[1], -edge[0]], 1 / length(edge)) }
    : null;
}

function hitsOn(light: Light, part: Optic): (Hit | null)[] {
  if (part.kind === 'prism')
    return cornersOf(part).map((corner, index, all) => hitEdge(light, corner, all[(index + 1) % 3] as Vec));
  if (part.kind !== 'target' && part.kind !== 'lamp') return [hitEdge(light, ...endsOf(part))];
  const offset = sub(part.at, light.from);
  const inside = (part.kind === 'lamp' ? LAMP_RADIUS - 1 : TARGET_RADIUS) ** 2 - cross(offset, light.along) ** 2;
  const reach = dot(offset, light.along) - Math.sqrt(inside);
  return [reach > EPSILON ? { reach, normal: light.along } : null];
}

const reflected = (along: Vec, normal: Vec): Vec => sub(along, scale(normal, 2 * dot(along, normal)));

/** Snell's law. Beyond the critical angle the light is reflected. */
export function refracted(along: Vec, outwards: Vec, index: number): Vec {
  const isEntering = dot(along, outwards) < 0;
  const [normal, ratio] = isEntering ? [outwards, 1 / index] : [scale(outwards, -1), index];
  const cosIn = -dot(along, normal);
  const cosOutSquared = 1 - ratio ** 2 * (1 - cosIn ** 2);
  return cosOutSquared < 0
    ? reflected(along, normal)
    : add(scale(along, ratio), scale(normal, ratio * cosIn - Math.sqrt(cosOutSquared)));
}

/** A thin lens: parallel rays meet in its focal plane. */
function focused(along: Vec, offCentre: Vec, normal: Vec): Vec {
  const toFocus = sub(scale(along, FOCAL_LENGTH / Math.abs(dot(along, normal))), offCentre);
  return scale(toFocus, 1 / length(toFocus));
}

function goesOn(light: Light, part: Optic, normal: Vec): Light[] {
  const { along, bands, power, from } = light;
  switch (part.kind) {
    case 'mirror':
      return [{ ...light, along: reflected(along, normal) }];
    case 'splitter':
      return [along, reflected(along, normal)].map((way) => ({ ...light, along: way, power: power / 2 }));
    case 'filter':
      return [{ ...light, bands: bands & BANDS[part.hue ?? 'white'] }];
    case 'lens':
      return [{ ...light, along: focused(along, sub(from, part.at), normal) }];
    case 'prism':
      return WAVELENGTHS.map((nm, band) => ({
        ...light,
        bands: bands & (1 << band),
        along: refracted(along, normal, indexOfGlass(nm)),
      }));
    default:
      return [];
  }
}

function lightOf({ at, angle, hue = 'white', size }: Optic): Light[] {
  const offsets = size ? [-size / 2, 0, size / 2] : [0];
  return offsets.map((offset) => ({
    from: add(at, rotate([LAMP_RADIUS, offset], angle)),
    along: rotate([1, 0], angle),
    bands: BANDS[hue],
    power: 1 / offsets.length,
  }));
}

export function trace(parts: readonly Optic[]): Ray[] {
  const queue = parts.filter(({ kind }) => kind === 'lamp').flatMap(lightOf);
  const rays: Ray[] = [];
  for (const light of queue) {
    let nearest = { reach: MAX_REACH, normal: light.along, on: -1 };
    for (const [on, part] of parts.entries())
      for (const hit of hitsOn(light, part)) if (hit && hit.reach < nearest.reach) nearest = { ...hit, on };
    const to = add(light.from, scale(light.along, nearest.reach));
    rays.push({ from: light.from, to, bands: light.bands, power: light.power, on: nearest.on });
    const part = parts[nearest.on];
    if (part && queue.length < MAX_RAYS)
      queue.push(
        ...goesOn({ ...light, from: to }, part, nearest.normal).filter(
          ({ bands, power }) => bands && power >= FAINTEST,
        ),
      );
  }
  return rays;
}

const DEFAULT_NEED = 0.2;

/** A coloured target wants some of its colour and none that is far from it. A white one wants every band. */
export function isLit(rays: readonly Ray[], { hue = 'white', needs = DEFAULT_NEED }: Optic, index: number): boolean {
  const arriving = rays.filter(({ on }) => on === index);
  const wanted = BANDS[hue];
  const powers = WAVELENGTHS.flatMap((_, band) =>
    wanted & (1 << band) ? arriving.reduce((sum, { bands, power }) => sum + (bands & (1 << band) ? power : 0), 0) : [],
  );
  const isPure = arriving.every(({ bands }) => (bands & ~(wanted | (wanted << 1) | (wanted >> 1))) === 0);
  return isPure && (hue === 'white' ? Math.min(...powers) : Math.max(...powers)) >= needs;
}
