// TUIO's two ways to write a rotation in space: three angles in version 1, and an axis with an angle in version 2.
// three's maths is imported file by file, so that the host and the command line do not load its renderer.
import { Euler } from 'three/src/math/Euler.js';
import { Matrix3 } from 'three/src/math/Matrix3.js';
import { Matrix4 } from 'three/src/math/Matrix4.js';
import { Quaternion } from 'three/src/math/Quaternion.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import type { Vec3 } from '../geometry.ts';

/** The angles turn about the fixed axes x, y and z, in this order. three lists the last turn first. */
const EULER_ORDER = 'ZYX';

export const fromAngles = (angles: Vec3): Matrix3 =>
  new Matrix3().setFromMatrix4(new Matrix4().makeRotationFromEuler(new Euler(...angles, EULER_ORDER)));

export function toAngles(turn: Matrix3): Vec3 {
  // A room's measured axes are slightly skewed, and so is the matrix. The quaternion makes a pure rotation of it.
  const rotation = new Quaternion().setFromRotationMatrix(new Matrix4().setFromMatrix3(turn)).normalize();
  const { x, y, z } = new Euler().setFromQuaternion(rotation, EULER_ORDER);
  return [x, y, z];
}

/** A positive angle about z turns x towards y. An axis of length zero gives no rotation. */
export function fromAxisAngle(axis: Vec3, angle: number): Matrix3 {
  const direction = new Vector3(...axis).normalize();
  return new Matrix3().setFromMatrix4(new Matrix4().makeRotationAxis(direction, direction.length() > 0 ? angle : 0));
}
