// Where signs hang, and which way they face.
import { Euler, Quaternion } from 'three';
import { QUARTER_TURN } from '../../../../shared/game-kit/index.ts';
import type { Point, Pose3 } from '../../../../shared/games/arena/space.ts';
import { turnOf } from '../poses.ts';

/** On the floor, x is the arena's x and y runs against its z. */
export const ON_FLOOR = new Quaternion().setFromEuler(new Euler(-QUARTER_TURN, 0, 0));

/** The colour of every panel's ground. */
export const PANEL = '#0b1030';

/** The turn of an upright surface that somebody sees who looks along `yaw`. */
export const upright = (yaw: number): Quaternion => turnOf({ yaw, pitch: 0, roll: 0 });

/** The bearing from one place to another. */
export function bearingOf(from: Point, to: Point): Omit<Pose3, 'at'> {
  const [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  return { yaw: Math.atan2(z, x), pitch: Math.atan2(y, Math.hypot(x, z)), roll: 0 };
}

/** The turn of a surface at `at` that faces an eye. */
export const facing = (eye: Point, at: Point): Quaternion => turnOf(bearingOf(eye, at));
