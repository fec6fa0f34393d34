// The arena, in metres. x and z are the map's right and down, and y is up.
import { add, clamp, distance, mix, turnBetween, type Vec } from '../../game-kit/index.ts';

export type Point = readonly [x: number, y: number, z: number];

/** `yaw` is an angle on the map, `pitch` rises above the horizon, and `roll` leans to the right. */
export interface Pose3 {
  at: Point;
  yaw: number;
  pitch: number;
  roll: number;
}

export interface Block {
  at: Vec;
  half: Vec;
  height: number;
}

/** The distances from the arena's middle to its walls. */
export const HALF: Vec = [6.75, 4.75];
export const CEILING = 4;
export const BODY = { radius: 0.42, height: 1.8 };

const block = (at: Vec, half: Vec, height: number): Block => ({ at, half, height });

/** The blocks lie so that the arena looks the same from either end. */
export const BLOCKS: readonly Block[] = [
  block([0, 0], [0.6, 0.6], 2.6),
  ...[-1, 1].flatMap((side) => [
    block([side * 3.6, side * 1.5], [0.35, 1.1], 2.1),
    block([side * -2.9, side * 2.3], [1.1, 0.35], 2.1),
  ]),
];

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

const HALL = block([0, 0], HALF, CEILING);

/** How far a ray goes before it meets a block, a wall, the floor or the ceiling. */
export const reachOf = (from: Point, way: Point): number =>
  Math.min(Math.max(0, span(from, way, HALL)[1]), ...BLOCKS.map((one) => entryOf(span(from, way, one))));

/** Whether nothing stands between two places. Every block is higher than a level shot flies. */
export const isClear = (from: Vec, to: Vec): boolean =>
  reachOf([from[0], 1, from[1]], [to[0] - from[0], 0, to[1] - from[1]]) >= 1;

export const turnTowards = (from: number, to: number, most: number): number =>
  from + clamp(turnBetween(from, to), -most, most);

/** How far a ray goes before it meets a body that stands at `feet`. */
export function reachToBody(from: Point, way: Point, feet: Point, height: number): number {
  const [x, z] = [from[0] - feet[0], from[2] - feet[2]];
  const [a, b, c] = [way[0] ** 2 + way[2] ** 2, x * way[0] + z * way[2], x * x + z * z - BODY.radius ** 2];
  if (b * b < a * c) return Infinity;
  const root = Math.sqrt(b * b - a * c);
  const [low, high] = slab(from[1], way[1], feet[1], feet[1] + height);
  return entryOf([Math.max(low, (-b - root) / a), Math.min(high, (root - b) / a)]);
}

/** The nearest place at which a body can stand. */
export function standable([x, z]: Vec): Vec {
  const at: [number, number] = [
    clamp(x, BODY.radius - HALF[0], HALF[0] - BODY.radius),
    clamp(z, BODY.radius - HALF[1], HALF[1] - BODY.radius),
  ];
  for (const one of BLOCKS) {
    const [across = 0, down = 0] = ([0, 1] as const).map(
      (axis) => one.half[axis] + BODY.radius - Math.abs(at[axis] - one.at[axis]),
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
export function waypoint(from: Vec, to: Vec): Vec {
  if (canWalk(from, to)) return to;
  const lasts = CORNERS.map((corner) => stepLength(corner, to));
  const totals = CORNERS.map((corner, index) =>
    distance(from, corner) < GRAZE / 2
      ? Infinity
      : stepLength(from, corner) + Math.min(...lasts.map((last, other) => last + (WAYS[index]?.[other] ?? 0))),
  );
  return CORNERS[totals.indexOf(Math.min(...totals))] ?? from;
}

/** Where a body is after at most `metres` of that way. */
export function walk(from: Vec, to: Vec, metres: number): Vec {
  const next = waypoint(from, to);
  const gap = distance(from, next);
  return gap <= metres ? next : standable(mix(from, next, metres / gap));
}
