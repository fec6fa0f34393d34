// Turns the rules' poses into three's terms, and into what a flat screen looks from.
import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import { QUARTER_TURN } from '../../../shared/game-kit/index.ts';
import type { Point, Pose3 } from '../../../shared/games/arena/space.ts';
import type { Viewpoint, Viewport } from '../../game-kit/index.ts';

/** The vertical fields of view, in degrees. A window that is nearly square gets `tall`, or it would be a slit. */
const FOV = { head: 58, tall: 80, radar: 36 };
const TALL_SHAPE = 1.3;
/** An upright phone sees at least this far from left to right. */
const LEAST_ACROSS_DEG = 56;

const [euler, vector] = [new Euler(), new Vector3()];

/** The turn of something that looks along -z when it is not turned, as a camera does. */
export const turnOf = ({ yaw, pitch, roll }: Omit<Pose3, 'at'>): Quaternion =>
  new Quaternion().setFromEuler(euler.set(pitch, -yaw - QUARTER_TURN, -roll, 'YXZ'));

/** The point that lies `by` to the right of, above and behind something that is turned. */
export function offset(at: Point, turn: Quaternion, by: Point): Point {
  const { x, y, z } = vector.set(...by).applyQuaternion(turn);
  return [at[0] + x, at[1] + y, at[2] + z];
}

/** How far a point lies to the right of, above and behind a pose. */
export const relativeTo = (pose: Pose3, at: Point): Point =>
  offset([0, 0, 0], turnOf(pose).invert(), [at[0] - pose.at[0], at[1] - pose.at[1], at[2] - pose.at[2]]);

const viewpointOf = (pose: Pose3, fovDeg: number, viewport: Viewport): Viewpoint => ({
  eye: pose.at,
  turn: turnOf(pose),
  fovDeg,
  range: [0.05, 40],
  viewport,
});

export function headViewpoint(eye: Pose3, window: Viewport): Viewpoint {
  const shape = window.size[0] / window.size[1];
  const uprightDeg = 2 * MathUtils.radToDeg(Math.atan(Math.tan(MathUtils.degToRad(LEAST_ACROSS_DEG / 2)) / shape));
  return viewpointOf(eye, shape < TALL_SHAPE ? Math.max(FOV.tall, uprightDeg) : FOV.head, window);
}

export const radarViewpoint = (muzzle: Pose3, radar: Viewport): Viewpoint => viewpointOf(muzzle, FOV.radar, radar);
