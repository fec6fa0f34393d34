// From a tracker's axes and unit to the room's, and back.
import * as z from 'zod';
import type { PoseInput, RoomPose } from '../game-kit/pose.ts';
import { QUARTER_TURN } from '../geometry.ts';
import type { RawPose } from '../tuio/bodies.ts';
import type { Kit } from './gear.ts';
import {
  cross,
  determinant,
  dot,
  each,
  inverse,
  type Matrix,
  minus,
  product,
  type Triple,
  times,
  transform,
  transpose,
  turnAbout,
  unit,
} from './matrix.ts';

/** Of the play area, from its middle to an edge. */
const MIN_HALF_M = 0.5;
/** A stance that is off its axis by more than some 60° was a mistake, even where each axis has its own scale. */
const MIN_SINE = 0.4;

const triple = z.tuple([z.number(), z.number(), z.number()]).readonly();
const matrix = z
  .tuple([triple, triple, triple])
  .readonly()
  .refine((rows) => determinant(rows) !== 0, 'its rows must not lie in one plane');
const half = z.number().min(MIN_HALF_M);

export const roomSchema = z.strictObject({
  version: z.literal(1),
  /** The middle of the floor, as the tracker gives it. */
  origin: triple,
  toMetres: matrix,
  /** How each is turned, for the tracker, while it is level and faces the front. */
  rest: z.strictObject({ head: matrix, wand: matrix }),
  half: z.tuple([half, half]).readonly(),
});

export type Room = z.infer<typeof roomSchema>;

const UNTURNED = turnAbout([0, 0, 1], 0);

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

/** TUIO scales each axis of a position on its own, but not a direction. */
const axesOf = ({ toMetres }: Room): Matrix => transpose(each((column) => unit(transpose(toMetres)[column])));

// Adding 0 turns -0, which JSON cannot hold, into 0.
const short = (value: number): number => Math.round(value * 1000) / 1000 + 0;

function toRoom(room: Room, part: 'head' | 'wand', { at, turn }: RawPose): RoomPose {
  const axes = axesOf(room);
  const [right, up, back] = transpose(product(axes, turn, inverse(room.rest[part]), inverse(axes)));
  const place = transform(room.toMetres, minus(at, room.origin));
  return {
    at: each((axis) => short(place[axis])),
    yaw: short(Math.atan2(-back[2], -back[0])),
    pitch: short(Math.atan2(-back[1], Math.hypot(back[0], back[2]))),
    roll: short(Math.atan2(-right[1], up[1])),
  };
}

export function fromRoom(room: Room, part: 'head' | 'wand', { at, yaw, pitch, roll }: RoomPose): RawPose {
  const axes = axesOf(room);
  const turn = product(
    turnAbout([0, -1, 0], yaw + QUARTER_TURN),
    turnAbout([1, 0, 0], pitch),
    turnAbout([0, 0, -1], roll),
  );
  return {
    at: minus(transform(inverse(room.toMetres), at), times(room.origin, -1)),
    turn: product(inverse(axes), turn, axes, room.rest[part]),
  };
}

/** Rounded to a millimetre and a milliradian, which keeps the study log short. */
export const poseInputOf = (room: Room, seat: number, { head, wand, trigger }: Kit): PoseInput => ({
  phase: 'pose',
  seat,
  head: toRoom(room, 'head', head),
  wand: toRoom(room, 'wand', wand),
  trigger,
  half: room.half,
});

/** Where the wand lay on the floor, and both while they faced the front with the wand a metre above the middle. */
export interface Stances {
  middle: Triple;
  metreAhead: Triple;
  metreRight: Triple;
  corner: Triple;
  standing: Pick<Kit, 'head' | 'wand'>;
}

export function solveRoom({ middle, metreAhead, metreRight, corner, standing }: Stances): Room {
  const [right, back] = [minus(metreRight, middle), minus(middle, metreAhead)];
  const normal = cross(unit(right), unit(back));
  if (!(Math.hypot(...normal) > MIN_SINE))
    throw new Error('the middle and the two places a metre from it do not make a right angle');
  // The floor says which way is up better than a hand can.
  const raised = minus(standing.wand.at, middle);
  const up = times(unit(normal), dot(unit(normal), raised));
  const toMetres = inverse(transpose([right, up, back]));
  const metresOf = (at: Triple): Triple => transform(toMetres, minus(at, middle));
  const eyesM = metresOf(standing.head.at)[1];
  if (!(Math.abs(dot(unit(normal), unit(raised))) > MIN_SINE && eyesM > 1 && eyesM < 2.5))
    throw new Error('the wand was not a metre above the middle, with the head above it');
  const [x, , depth] = metresOf(corner);
  if (!(Math.min(Math.abs(x), Math.abs(depth)) >= MIN_HALF_M))
    throw new Error(`the corner leaves a play area of less than ${2 * MIN_HALF_M} m each way`);
  const rest = { head: standing.head.turn, wand: standing.wand.turn };
  return { version: 1, origin: middle, toMetres, rest, half: [short(Math.abs(x)), short(Math.abs(depth))] };
}
