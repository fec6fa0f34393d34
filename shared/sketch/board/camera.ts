// A pinhole camera in front of the board. A rigid camera needs far less ink in view than a free homography would.
import { Matrix4 } from 'three/src/math/Matrix4.js';
import { Quaternion } from 'three/src/math/Quaternion.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import { sub, type Vec } from '../../geometry.ts';
import { depthAt, type Homography, invert, project } from '../homography.ts';
import type { Picture } from '../picture.ts';

export interface Camera {
  /** These take a place on the board, in millimetres, into the camera's own axes. */
  turn: Quaternion;
  shift: Vector3;
  focalPx: number;
  /** A rolling shutter stretches and shears the picture of a moving camera. */
  stretch: number;
  shear: number;
  middle: Vec;
}

/**
 * A small change of a camera has nine numbers: a turn about its three axes in radians, a shift along them in
 * millimetres, the logarithm of a zoom, a stretch and a shear.
 */
export type Change = readonly number[];
export const UNKNOWNS = 9;
/** The zoom's place among them. */
export const ZOOM = 6;
export const NO_CHANGE: Change = Array(UNKNOWNS).fill(0);

export const AXES: readonly Vec[] = [
  [1, 0],
  [0, 1],
];

/** A change is exact only while it is small, so a wide turn takes this many. */
const TURN_ROUNDS = 4;

export const middleOf = ({ width, height }: Picture): Vec => [(width - 1) / 2, (height - 1) / 2];

export function changed(camera: Camera, change: Change): Camera {
  const [aboutX = 0, aboutY = 0, aboutZ = 0, x = 0, y = 0, z = 0, zoom = 0, stretch = 0, shear = 0] = change;
  const turn = new Quaternion(aboutX / 2, aboutY / 2, aboutZ / 2, 1).normalize();
  return {
    shift: camera.shift
      .clone()
      .applyQuaternion(turn)
      .add(new Vector3(x, y, z)),
    turn: turn.multiply(camera.turn),
    focalPx: camera.focalPx * Math.exp(zoom),
    stretch: camera.stretch + stretch,
    shear: camera.shear + shear,
    middle: camera.middle,
  };
}

/** From millimetres on the board to pixels. Its depth is the distance along the camera's axis, in millimetres. */
export function homographyOf({ turn, shift, focalPx, stretch, shear, middle }: Camera): Homography {
  const columns = [new Vector3(1, 0, 0).applyQuaternion(turn), new Vector3(0, 1, 0).applyQuaternion(turn), shift];
  return [
    ...columns.map(({ x, y, z }) => focalPx * ((1 + stretch) * x + shear * y) + middle[0] * z),
    ...columns.map(({ x, y, z }) => focalPx * ((1 - stretch) * y + shear * x) + middle[1] * z),
    ...columns.map(({ z }) => z),
  ] as unknown as Homography;
}

/** The place on the board that the middle of the picture shows. */
export const aimOf = (camera: Camera): Vec => project(invert(homographyOf(camera)), ...camera.middle);

/** A place on the board in the camera's own axes. */
export const seenFrom = ({ turn, shift }: Camera, at: Vec): Vector3 =>
  new Vector3(...at, 0).applyQuaternion(turn).add(shift);

export function isInView(camera: Camera, at: Vec): boolean {
  const { x, y, z } = seenFrom(camera, at);
  return [x, y].every((aside, axis) => Math.abs(aside) * camera.focalPx < z * (camera.middle[axis] as number));
}

/** Pans and tilts a camera where it stands, until it shows a place on the board at this pixel. */
export function turnedTo(camera: Camera, at: Vec, pixel: Vec): Camera {
  const ray = new Vector3(...sub(pixel, camera.middle), camera.focalPx);
  const panOf = ({ x, z }: Vector3): number => Math.atan2(x, z);
  const tiltOf = ({ x, y, z }: Vector3): number => Math.atan2(y, Math.hypot(x, z));
  let turned = { ...camera, stretch: 0, shear: 0 };
  for (let round = 0; round < TURN_ROUNDS; round++) {
    const seen = seenFrom(turned, at);
    turned = changed(turned, [tiltOf(seen) - tiltOf(ray), panOf(ray) - panOf(seen)]);
  }
  return turned;
}

/** How fast each number of a change moves the pixel of a place along `way`. `h` is the camera's homography. */
export function slopesAt({ focalPx, middle }: Camera, h: Homography, at: Vec, way: Vec): number[] {
  const pixel = project(h, at[0], at[1]);
  const depth = depthAt(h, at[0], at[1]);
  const [u, v] = [(pixel[0] - middle[0]) / focalPx, (pixel[1] - middle[1]) / focalPx];
  const [a, b] = [way[0] * focalPx, way[1] * focalPx];
  const outwards = a * u + b * v;
  return [
    -outwards * v - b,
    outwards * u + a,
    b * u - a * v,
    a / depth,
    b / depth,
    -outwards / depth,
    outwards,
    a * u - b * v,
    a * v + b * u,
  ];
}

/**
 * The two cameras that show the surroundings of a place as a homography does. A small flat thing looks the same
 * whether it leans towards the camera or away, and only the rest of the board tells which is true.
 */
export function camerasFor(h: Homography, at: Vec, focalPx: number, middle: Vec): Camera[] {
  const rayTo = (x: number, y: number): Vector3 => {
    const pixel = project(h, x, y);
    return new Vector3(pixel[0] - middle[0], pixel[1] - middle[1], focalPx).normalize();
  };
  const ray = rayTo(...at);
  // The board's two axes as they look from the camera: across the ray, and divided by the distance.
  const [right, down] = [rayTo(at[0] + 1, at[1]).sub(ray), rayTo(at[0], at[1] + 1).sub(ray)] as const;
  const [difference, product] = [right.lengthSq() - down.lengthSq(), right.dot(down)];
  const nearnessSq = (right.lengthSq() + down.lengthSq() + Math.hypot(difference, 2 * product)) / 2;
  const hidden = (axis: Vector3): number => Math.sqrt(Math.max(0, nearnessSq - axis.lengthSq()));
  return [1, -1].map((lean) => {
    const x = right
      .clone()
      .addScaledVector(ray, lean * hidden(right))
      .normalize();
    const y = down
      .clone()
      .addScaledVector(ray, (product > 0 ? -lean : lean) * hidden(down))
      .normalize();
    const turn = new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(x, y, x.clone().cross(y))).normalize();
    const shift = ray
      .clone()
      .divideScalar(Math.sqrt(nearnessSq))
      .sub(new Vector3(...at, 0).applyQuaternion(turn));
    return { turn, shift, focalPx, stretch: 0, shear: 0, middle };
  });
}
