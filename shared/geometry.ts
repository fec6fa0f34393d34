/** A point or a direction. On the table it is in millimetres, with y down. */
export type Vec = readonly [x: number, y: number];

/** A point or a direction in space. */
export type Vec3 = readonly [x: number, y: number, z: number];

/** Where a rigid thing lies. The angle is in radians, clockwise as seen from above. */
export interface Pose {
  at: Vec;
  angle: number;
}

export const QUARTER_TURN = Math.PI / 2;
export const FULL_TURN = Math.PI * 2;

export const add = (a: Vec, b: Vec): Vec => [a[0] + b[0], a[1] + b[1]];
export const sub = (a: Vec, b: Vec): Vec => [a[0] - b[0], a[1] - b[1]];
export const scale = (a: Vec, factor: number): Vec => [a[0] * factor, a[1] * factor];
export const dot = (a: Vec, b: Vec): number => a[0] * b[0] + a[1] * b[1];
export const cross = (a: Vec, b: Vec): number => a[0] * b[1] - a[1] * b[0];
export const length = (a: Vec): number => Math.sqrt(dot(a, a));
export const distance = (a: Vec, b: Vec): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
export const heading = (a: Vec): number => Math.atan2(a[1], a[0]);
export const mix = (a: Vec, b: Vec, share: number): Vec => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
export const centroid = (points: readonly Vec[]): Vec => scale(points.reduce(add, [0, 0]), 1 / points.length);

export function rotate(a: Vec, angle: number): Vec {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return [a[0] * cos - a[1] * sin, a[0] * sin + a[1] * cos];
}

export const withLength = (way: Vec, size: number): Vec => rotate([size, 0], heading(way));

/** The way from the nearest point of an upright box round the origin to `at`. Inside the box it is nil. */
export const fromBox = (at: Vec, [halfX, halfY]: Vec): Vec =>
  sub(at, [clamp(at[0], -halfX, halfX), clamp(at[1], -halfY, halfY)]);

export const mixPoses = (from: Pose, to: Pose, share: number): Pose => ({
  at: mix(from.at, to.at, share),
  angle: from.angle + (to.angle - from.angle) * share,
});

/** The shortest signed turn between two angles of a thing that looks the same every `period`. */
export function turnBetween(from: number, to: number, period: number = FULL_TURN): number {
  return to - from - period * Math.round((to - from) / period);
}

/** One step along the straight way between two poses, within both limits. The last step returns `to` itself. */
export function approach(from: Pose, to: Pose, maxDistance: number, maxTurn: number): Pose {
  const steps = Math.max(distance(from.at, to.at) / maxDistance, Math.abs(to.angle - from.angle) / maxTurn);
  return steps <= 1 ? to : { at: mix(from.at, to.at, 1 / steps), angle: from.angle + (to.angle - from.angle) / steps };
}
