// A Kalman filter of the camera and its speed. Where the ink in view leaves the camera's place open, as a single
// stroke does, the hand's inertia decides.
import { inverse, Matrix } from 'ml-matrix';
import { Vector3 } from 'three/src/math/Vector3.js';
import { scale, sub, type Vec } from '../../geometry.ts';
import { depthAt, project } from '../homography.ts';
import { aimOf, type Camera, type Change, changed, homographyOf, NO_CHANGE, UNKNOWNS, ZOOM } from './camera.ts';
import type { Belief, Fit } from './fit.ts';

export interface Course {
  camera: Camera;
  /** The turn and the shift in one frame. */
  speed: Change;
  /** It is that of the camera's nine unknowns and then the speed's six. */
  covariance: Matrix;
}

export const FRAME_MS = 1000 / 30;
const MOVES = 6;
const SIZE = UNKNOWNS + MOVES;
/** The standard deviation of a hand's change of speed in one frame: in radians, and as a share of its distance. */
const JERK = { turn: 0.004, shift: 0.004 };
/** A quick move also changes quickly, by this share of its speed. */
const JERK_BY_SPEED = 0.3;
const FIRST_SPEED = { turn: 0.04, shift: 0.02 };
const FOCUS_DRIFT = 0.001;
/** A rolling shutter bends a picture by this much at rest, and by this share of the camera's turn in a frame. */
const BENDING = { least: 0.001, byTurn: 0.2 };
/** A bent picture is fitted best by a camera that is off its course by this share of the turn. */
const ASIDE_BY_TURN = 0.2;
/** The share of a camera's speed that is expected to last for another frame. */
const MOMENTUM = 0.92;
/** A camera that is out of sight is expected to go on for this many frames. */
const COAST_FRAMES = 8;
export const EXPOSURE_FRAMES = 0.4;
/** Each close picture hints that the camera faces the board, with this standard deviation in radians. The hints add up. */
const FACING_DOUBT = 1;
const CLOSE_MM = 400;

const distanceMm = (camera: Camera): number => depthAt(homographyOf(camera), ...aimOf(camera));

/** From this near, there may be only one stroke in view. */
export const isClose = (camera: Camera): boolean => distanceMm(camera) > 0 && distanceMm(camera) < CLOSE_MM;

const perMove = (camera: Camera, { turn, shift }: typeof JERK): number[] => {
  const shiftMm = shift * Math.abs(distanceMm(camera));
  return [turn, turn, turn, shiftMm, shiftMm, shiftMm];
};

export const beliefOf = ({ camera, covariance }: Course): Belief => ({
  camera,
  covariance: covariance.subMatrix(0, UNKNOWNS - 1, 0, UNKNOWNS - 1),
});

/** The camera is taken to turn as fast as it must to give this `blur`. */
export function startCourse({ camera, covariance }: Belief, blur: Vec = [0, 0]): Course {
  const [right, down] = scale(blur, 1 / (EXPOSURE_FRAMES * camera.focalPx));
  const ofSpeed = Matrix.diag(perMove(camera, FIRST_SPEED).map((deviation) => deviation ** 2));
  return {
    camera,
    speed: [-down, right, ...NO_CHANGE.slice(2, MOVES)],
    covariance: Matrix.zeros(SIZE, SIZE).setSubMatrix(covariance, 0, 0).setSubMatrix(ofSpeed, UNKNOWNS, UNKNOWNS),
  };
}

export function predict({ camera, speed, covariance }: Course, framesLater: number): Course {
  const frames = Math.min(framesLater, COAST_FRAMES);
  const [lasting, onward] = [MOMENTUM ** framesLater, frames * MOMENTUM ** (frames / 2)];
  const [step, noise] = [Matrix.eye(SIZE), Matrix.zeros(SIZE, SIZE)];
  const turnRate = Math.hypot(...speed.slice(0, 2));
  const bending = BENDING.least + BENDING.byTurn * turnRate;
  const asides = perMove(camera, { turn: ASIDE_BY_TURN * turnRate, shift: ASIDE_BY_TURN * turnRate });
  for (const [move, least] of perMove(camera, JERK).entries()) {
    const [rate, jerkSq] = [UNKNOWNS + move, least ** 2 + (JERK_BY_SPEED * (speed[move] as number)) ** 2];
    step.set(move, rate, onward).set(rate, rate, lasting);
    noise.set(move, move, (jerkSq * frames ** 3) / 3 + (asides[move] as number) ** 2).set(rate, rate, jerkSq * frames);
    noise.set(move, rate, (jerkSq * frames ** 2) / 2).set(rate, move, (jerkSq * frames ** 2) / 2);
  }
  noise.set(ZOOM, ZOOM, FOCUS_DRIFT ** 2 * frames);
  for (let bend = ZOOM + 1; bend < UNKNOWNS; bend++) {
    step.set(bend, bend, 0);
    noise.set(bend, bend, bending ** 2);
  }
  return {
    camera: changed(
      { ...camera, stretch: 0, shear: 0 },
      speed.map((part) => part * onward),
    ),
    speed: speed.map((part) => part * lasting),
    covariance: step.mmul(covariance).mmul(step.transpose()).add(noise),
  };
}

/** Takes in a fit that started from this course's belief. */
export function correct(course: Course, fit: Fit): Course {
  const expected = beliefOf(course).covariance;
  const gain = course.covariance.subMatrix(0, SIZE - 1, 0, UNKNOWNS - 1).mmul(inverse(expected));
  const change = gain.mmul(Matrix.columnVector([...fit.change]));
  const covariance = gain.mmul(Matrix.sub(fit.covariance, expected)).mmul(gain.transpose()).add(course.covariance);
  return {
    camera: fit.camera,
    speed: course.speed.map((part, move) => part + change.get(UNKNOWNS + move, 0)),
    // Rounding makes a covariance lopsided, which would grow from frame to frame.
    covariance: covariance.add(covariance.transpose()).div(2),
  };
}

/** How far the middle of the picture moves during an exposure, in pixels. */
export function blurOf({ camera, speed }: Course): Vec {
  const later = changed(
    camera,
    speed.map((part) => part * EXPOSURE_FRAMES),
  );
  return sub(project(homographyOf(later), ...aimOf(camera)), camera.middle);
}

/** People who come close mostly face the board. This weak hint keeps the tilt from wandering off while the ink leaves it open. */
export function facingBoard(course: Course): Course {
  if (!isClose(course.camera)) return course;
  const normal = new Vector3(0, 0, 1).applyQuaternion(course.camera.turn);
  const weights = Matrix.diag(NO_CHANGE.map((_, unknown) => (unknown < 2 ? FACING_DOUBT ** -2 : 0)));
  const covariance = inverse(inverse(beliefOf(course).covariance).add(weights));
  const toFacing = Matrix.columnVector([normal.y, -normal.x, ...NO_CHANGE.slice(2)]);
  const change = covariance.mmul(weights).mmul(toFacing).to1DArray();
  return correct(course, { camera: changed(course.camera, change), covariance, change });
}
