// Rays and ways through the hall, in metres. x and z are the map's right and down, and y is up.
import { add, clamp, distance, mix, turnBetween, type Vec } from '../../game-kit/index.ts';
import { BLOCKS, type Block, BODY, blocksOf, CEILING, type Hall, radiusIn } from './hall.ts';

export type Point = readonly [x: number, y: number, z: number];

/** `yaw` is an angle on the map, `pitch` rises above the horizon, and `roll` leans to the right. */
export interface Pose3 {
  at: Point;
  yaw: number;
  pitch: number;
  roll: number;
}

/** Millimetres and milliradians are fine enough to see. Adding 0 turns -0, which JSON cannot hold, into 0. */
export const round = (value: number): number => Math.round(value * 1000) / 1000 + 0;

export const flat = ([x, , z]: Point): Vec => [x, z];

export const along = ([x, y, z]: Point, [u, v, w]: Point, reach: number): Point => [
  x + u * reach,
  y + v * reach,
  z + w * reach,
];

export const directionOf = ({ yaw, pitch }: Pick<Pose3, 'yaw' | 'pitch'>): Point => [
  Math.cos(yaw) * Math.cos(pitch),
  Math.sin(pitch),
  Math.sin(yaw) * Math.cos(pitch),
];

/** Where a ray enters and leaves the space between two planes of one axis. */
function slab(from: number, way: number, low: number, high: number): [number, number] {
  if (way === 0) return from > low && from < high ? [-Infinity, Infinity] : [Infinity, -Infinity];
  const [a, b] = [(low - from) / way, (high - from) / way];
  return a < b ? [a, b] : [b, a];
}

function span(from: Point, way: Point, { at, half, height }: Block, margin = 0): [number, number] {
  const [x, y, z] = [
    slab(from[0], way[0], at[0] - half[0] - margin, at[0] + half[0] + margin),
    slab(from[1], way[1], 0, height),
    slab(from[2], way[2], at[1] - half[1] - margin, at[1] + half[1] + margin),
  ];
  return [Math.max(x[0], y[0], z[0]), Math.min(x[1], y[1], z[1])];
}

const entryOf = ([enter, leave]: [number, number]): number =>
  enter < leave && leave > 0 ? Math.max(0, enter) : Infinity;

/** How far a ray goes before it meets a block, a wall, the floor or the ceiling. */
export const reachOf = (hall: Hall, from: Point, way: Point): number =>
  Math.min(
    Math.max(0, span(from, way, { at: [0, 0], half: hall.half, height: CEILING })[1]),
    ...blocksOf(hall).map((one) => entryOf(span(from, way, one))),
  );

/** Whether nothing stands between two places. Every block is higher than a level shot flies. */
export const isClear = (hall: Hall, from: Vec, to: Vec): boolean =>
  reachOf(hall, [from[0], 1, from[1]], [to[0] - from[0], 0, to[1] - from[1]]) >= 1;

export const turnTowards = (from: number, to: number, most: number): number =>
  from + clamp(turnBetween(from, to), -most, most);

/** How far a ray goes before it meets a body that stands at `feet`. */
export function reachToBody(from: Point, way: Point, feet: Point, height: number, radius: number): number {
  const [x, z] = [from[0] - feet[0], from[2] - feet[2]];
  const [a, b, c] = [way[0] ** 2 + way[2] ** 2, x * way[0] + z * way[2], x * x + z * z - radius ** 2];
  if (b * b < a * c) return Infinity;
  const root = Math.sqrt(b * b - a * c);
  const [low, high] = slab(from[1], way[1], feet[1], feet[1] + height);
  return entryOf([Math.max(low, (-b - root) / a), Math.min(high, (root - b) / a)]);
}

/** The nearest place at which a body can stand. */
export function standable(hall: Hall, [x, z]: Vec, radius = radiusIn(hall)): Vec {
  const { half } = hall;
  const at: [number, number] = [
    clamp(x, radius - half[0], half[0] - radius),
    clamp(z, radius - half[1], half[1] - radius),
  ];
  for (const one of blocksOf(hall)) {
    const [across = 0, down = 0] = ([0, 1] as const).map(
      (axis) => one.half[axis] + radius - Math.abs(at[axis] - one.at[axis]),
    );
    if (across <= 0 || down <= 0) continue;
    const axis = across < down ? 0 : 1;
    at[axis] += (Math.sign(at[axis] - one.at[axis]) || 1) * Math.min(across, down);
  }
  return at;
}

const GRAZE = 0.01;

const canWalk = (from: Vec, to: Vec): boolean =>
  BLOCKS.every(
    (one) => entryOf(span([from[0], 1, from[1]], [to[0] - from[0], 0, to[1] - from[1]], one, BODY.radius - GRAZE)) >= 1,
  );

const CORNERS = BLOCKS.flatMap(({ at, half }) =>
  [-1, 1].flatMap((x) => [-1, 1].map((z) => add(at, [x * (half[0] + BODY.radius), z * (half[1] + BODY.radius)]))),
);

const stepLength = (from: Vec, to: Vec): number => (canWalk(from, to) ? distance(from, to) : Infinity);

/** The shortest way between any two corners. */
const WAYS = CORNERS.reduce(
  (ways, _, via) => ways.map((row) => row.map((way, to) => Math.min(way, (row[via] ?? 0) + (ways[via]?.[to] ?? 0)))),
  CORNERS.map((from) => CORNERS.map((to) => stepLength(from, to))),
);

/** The next place on the shortest way round the blocks. Both ends must be standable. */
export function waypoint(hall: Hall, from: Vec, to: Vec): Vec {
  if (hall.isFitted || canWalk(from, to)) return to;
  const lasts = CORNERS.map((corner) => stepLength(corner, to));
  const totals = CORNERS.map((corner, index) =>
    distance(from, corner) < GRAZE / 2
      ? Infinity
      : stepLength(from, corner) + Math.min(...lasts.map((last, other) => last + (WAYS[index]?.[other] ?? 0))),
  );
  return CORNERS[totals.indexOf(Math.min(...totals))] ?? from;
}

/** Where a body is after at most `metres` of that way. */
export function walk(hall: Hall, from: Vec, to: Vec, metres: number): Vec {
  const next = waypoint(hall, from, to);
  const gap = distance(from, next);
  return gap <= metres ? next : standable(hall, mix(from, next, metres / gap));
}
