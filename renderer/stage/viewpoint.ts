import { MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import { add, type Pose, rotate, type Vec } from '../../shared/geometry.ts';

export type Point = readonly [x: number, y: number, z: number];

/** A rectangle of the scene in which a 3D world appears. Its angle is a multiple of a quarter turn. */
export interface Viewport extends Pose {
  size: Vec;
}

/** Where a 3D world is seen from, and where its picture goes. */
export interface Viewpoint {
  eye: Point;
  /** An eye that is not turned looks along -z, with y up. */
  turn: Quaternion;
  /** The field of view from top to bottom. */
  fovDeg: number;
  /** Only what lies between these distances from the eye is drawn. */
  range: readonly [near: number, far: number];
  viewport: Viewport;
}

const UP = new Vector3(0, 1, 0);

/** The turn of an upright eye that looks at a target. */
export const turnTowards = (eye: Vector3, target: Vector3): Quaternion =>
  new Quaternion().setFromRotationMatrix(new Matrix4().lookAt(eye, target, UP));

/** Where in the scene a point of the world appears. */
export function project({ eye, turn, fovDeg, viewport }: Viewpoint, point: Point): Vec {
  const { x, y, z } = new Vector3(...point).sub(new Vector3(...eye)).applyQuaternion(turn.clone().invert());
  const zoom = viewport.size[1] / 2 / Math.tan(MathUtils.degToRad(fovDeg / 2)) / -z;
  return add(viewport.at, rotate([x * zoom, -y * zoom], viewport.angle));
}
