// Converts poses between a tracker's own axes and unit and the room's, and works that conversion out from five stances.
import { Matrix3 } from 'three/src/math/Matrix3.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import * as z from 'zod';
import type { PoseInput, RoomPose } from '../game-kit/pose.ts';
import { QUARTER_TURN, type Vec3 } from '../geometry.ts';
import type { RawPose } from '../tuio/bodies.ts';
import { fromAxisAngle } from '../tuio/rotation.ts';
import type { PlayerGear } from './gear.ts';

/** The play area reaches at least this far from its middle to each edge. */
const MIN_HALF_M = 0.5;
/** A stance that is off its axis by more than some 60° was a mistake, even where each axis has its own scale. */
const MIN_SINE = 0.4;

/** A matrix as room.json stores it. */
type Rows = readonly [Vec3, Vec3, Vec3];

const fromRows = ([a, b, c]: Rows): Matrix3 => new Matrix3(...a, ...b, ...c);
const fromColumns = (a: Vector3, b: Vector3, c: Vector3): Matrix3 =>
  fromRows([a.toArray(), b.toArray(), c.toArray()]).transpose();

function columnsOf(matrix: Matrix3): [Vector3, Vector3, Vector3] {
  const columns: [Vector3, Vector3, Vector3] = [new Vector3(), new Vector3(), new Vector3()];
  matrix.extractBasis(...columns);
  return columns;
}

function toRows(matrix: Matrix3): Rows {
  const [a, b, c] = columnsOf(matrix.clone().transpose());
  return [a.toArray(), b.toArray(), c.toArray()];
}

const offset = (from: Vec3, to: Vec3): Vector3 => new Vector3(...to).sub(new Vector3(...from));

const vec3 = z.tuple([z.number(), z.number(), z.number()]).readonly();
const matrix = z
  .tuple([vec3, vec3, vec3])
  .readonly()
  .refine((rows) => fromRows(rows).determinant() !== 0, 'its rows must not lie in one plane');
const half = z.number().min(MIN_HALF_M);

export const roomSchema = z.strictObject({
  version: z.literal(1),
  /** The middle of the floor, as the tracker gives it. */
  origin: vec3,
  toMetres: matrix,
  /** The rotation that the tracker reports for a head or wand that is level and faces the front. */
  rest: z.strictObject({ head: matrix, wand: matrix }),
  /** The distances from the middle of the play area to its edges, along x and z, in metres. */
  half: z.tuple([half, half]).readonly(),
});

export type Room = z.infer<typeof roomSchema>;

const UNTURNED = toRows(new Matrix3());

/** TUIO's unit cube as a room of 6 × 4.2 × 3 m: x to the right, y to the back and z up. */
export const DEFAULT_ROOM: Room = {
  version: 1,
  origin: [0.5, 0.5, 0],
  toMetres: [
    [6, 0, 0],
    [0, 0, 3],
    [0, 4.2, 0],
  ],
  rest: { head: UNTURNED, wand: UNTURNED },
  half: [3, 2.1],
};

/** The tracker's axes in the room, without their scales: TUIO scales positions along each axis, but not directions. */
function axesOf({ toMetres }: Room): Matrix3 {
  const [x, y, z] = columnsOf(fromRows(toMetres));
  return fromColumns(x.normalize(), y.normalize(), z.normalize());
}

/** Rounds to three decimals. Adding 0 turns -0, which JSON cannot hold, into 0. */
const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;

function toRoom(room: Room, device: 'head' | 'wand', { at, turn }: RawPose): RoomPose {
  const axes = axesOf(room);
  const turnFromRest = turn.clone().multiply(fromRows(room.rest[device]).invert());
  const [right, up, back] = columnsOf(turnFromRest.premultiply(axes).multiply(axes.clone().invert()));
  const { x, y, z } = offset(room.origin, at).applyMatrix3(fromRows(room.toMetres));
  return {
    at: [rounded(x), rounded(y), rounded(z)],
    yaw: rounded(Math.atan2(-back.z, -back.x)),
    pitch: rounded(Math.atan2(-back.y, Math.hypot(back.x, back.z))),
    roll: rounded(Math.atan2(-right.y, up.y)),
  };
}

/** What the tracker would report for a pose in the room. */
export function fromRoom(room: Room, device: 'head' | 'wand', { at, yaw, pitch, roll }: RoomPose): RawPose {
  const axes = axesOf(room);
  const turn = fromAxisAngle([0, -1, 0], yaw + QUARTER_TURN)
    .multiply(fromAxisAngle([1, 0, 0], pitch))
    .multiply(fromAxisAngle([0, 0, -1], roll));
  const fromOrigin = new Vector3(...at).applyMatrix3(fromRows(room.toMetres).invert());
  return {
    at: fromOrigin.add(new Vector3(...room.origin)).toArray(),
    turn: axes.clone().invert().multiply(turn).multiply(axes).multiply(fromRows(room.rest[device])),
  };
}

/** The poses are rounded to a millimetre and a milliradian, which keeps the study log short. */
export const poseInputOf = (room: Room, seat: number, { head, wand, trigger }: PlayerGear): PoseInput => ({
  phase: 'pose',
  seat,
  head: toRoom(room, 'head', head),
  wand: toRoom(room, 'wand', wand),
  trigger,
  half: room.half,
});

/** What the tracker reported during a calibration. The first four are places where the wand lay on the floor. */
export interface Stances {
  middle: Vec3;
  metreAhead: Vec3;
  metreRight: Vec3;
  corner: Vec3;
  /** Head and wand both face the front, and the wand is a metre above the middle. */
  standing: Pick<PlayerGear, 'head' | 'wand'>;
}

export function solveRoom({ middle, metreAhead, metreRight, corner, standing }: Stances): Room {
  const [right, back] = [offset(middle, metreRight), offset(metreAhead, middle)];
  const normal = right.clone().normalize().cross(back.clone().normalize());
  if (!(normal.length() > MIN_SINE))
    throw new Error('the middle and the two places a metre from it do not make a right angle');
  normal.normalize();
  // The floor says which way is up better than a hand can, so the raised wand only gives the length of a metre.
  const raised = offset(middle, standing.wand.at);
  const toMetres = fromColumns(right, raised.clone().projectOnVector(normal), back).invert();
  const metresOf = (at: Vec3): Vector3 => offset(middle, at).applyMatrix3(toMetres);
  const eyesM = metresOf(standing.head.at).y;
  if (!(Math.abs(normal.dot(raised.normalize())) > MIN_SINE && eyesM > 1 && eyesM < 2.5))
    throw new Error('the wand was not a metre above the middle, with the head above it');
  const { x, z: depth } = metresOf(corner);
  if (!(Math.min(Math.abs(x), Math.abs(depth)) >= MIN_HALF_M))
    throw new Error(`the corner leaves a play area of less than ${2 * MIN_HALF_M} m each way`);
  return {
    version: 1,
    origin: middle,
    toMetres: toRows(toMetres),
    rest: { head: toRows(standing.head.turn), wand: toRows(standing.wand.turn) },
    half: [rounded(Math.abs(x)), rounded(Math.abs(depth))],
  };
}
