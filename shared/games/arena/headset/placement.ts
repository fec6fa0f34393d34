// How a headset's own coordinates lie in the arena or the room. A placement only turns and shifts, so the scale is 1.
import { add, rotate, scale, sub, turnBetween, type Vec } from '../../../game-kit/index.ts';
import { flat, type Point, type Pose3 } from '../space.ts';

/** Turns by `angle` about the vertical, from x towards z, and then shifts by `at` along the floor and `lift` upwards. */
export interface Placement {
  at: Vec;
  angle: number;
  lift: number;
}

export const UNMOVED: Placement = { at: [0, 0], angle: 0, lift: 0 };

export const placeFlat = ({ at, angle }: Placement, point: Vec): Vec => add(rotate(point, angle), at);

export function placePoint(placement: Placement, point: Point): Point {
  const [x, z] = placeFlat(placement, flat(point));
  return [x, point[1] + placement.lift, z];
}

export const placePose = (placement: Placement, pose: Pose3): Pose3 => ({
  ...pose,
  at: placePoint(placement, pose.at),
  yaw: turnBetween(0, pose.yaw + placement.angle),
});

export const invert = ({ at, angle, lift }: Placement): Placement => ({
  at: rotate(scale(at, -1), -angle),
  angle: -angle,
  lift: -lift,
});

/** The placement that does `first` and then `second`. */
export const chain = (first: Placement, second: Placement): Placement => ({
  at: placeFlat(second, first.at),
  angle: first.angle + second.angle,
  lift: first.lift + second.lift,
});

/** The placement with this angle and lift that takes `from` to `to`. */
export const pinning = (from: Vec, to: Vec, angle: number, lift: number): Placement => ({
  at: sub(to, rotate(from, angle)),
  angle,
  lift,
});
