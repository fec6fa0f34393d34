// The 3D tokens of both TUIO versions. They are no part of the table, so they skip its streams.
import type { Matrix3 } from 'three/src/math/Matrix3.js';
import type { Vec3 } from '../geometry.ts';
import { integer, integers, numbers } from './arguments.ts';
import type { Message } from './frame.ts';
import { fromAngles, fromAxisAngle } from './rotation.ts';

export const OBJECT_3D = '/tuio/3Dobj';
export const TOKEN_3D = '/tuio2/t3d';
export const CONTROL = '/tuio2/ctl';

/** A position and rotation in the tracker's own axes and unit. */
export interface RawPose {
  at: Vec3;
  turn: Matrix3;
}

export interface Body extends RawPose {
  sessionId: number;
  symbol: number;
}

/** A frame, or a part of one. */
export interface BodyFrame {
  sequence: number;
  alive?: number[];
  bodies: Body[];
  buttons: [sessionId: number, isPressed: boolean][];
}

function readObject(message: Message): Body {
  const value = numbers(message, 17);
  const turn = fromAngles([value(6), value(7), value(8)]);
  return { sessionId: integer(message, 1), symbol: integer(message, 2), at: [value(3), value(4), value(5)], turn };
}

function readToken(message: Message): Body {
  const value = numbers(message, 10);
  const turn = fromAxisAngle([value(7), value(8), value(9)], value(6));
  return { sessionId: integer(message, 0), symbol: integer(message, 2), at: [value(3), value(4), value(5)], turn };
}

/** Reads the 3D frames among a packet's messages. Throws a `FlawError` at a malformed one. */
export function readBodies(messages: readonly Message[]): BodyFrame[] {
  const frames: BodyFrame[] = [];
  const empty = (sequence = 0): BodyFrame => ({ sequence, bodies: [], buttons: [] });
  // TUIO 1 numbers a frame at its end, and TUIO 2 at its start.
  let [first, second] = [empty(), empty()];
  for (const message of messages) {
    const { address, args } = message;
    if (address === OBJECT_3D) {
      if (args[0] === 'set') first.bodies.push(readObject(message));
      else if (args[0] === 'alive') first.alive = integers(message);
      else if (args[0] === 'fseq') {
        frames.push({ ...first, sequence: integer(message, 1) });
        first = empty();
      }
    } else if (address === '/tuio2/frm') {
      second = empty(integer(message, 0));
      frames.push(second);
    } else if (address === TOKEN_3D) second.bodies.push(readToken(message));
    else if (address === CONTROL) second.buttons.push([integer(message, 0), Number(args[1]) > 0.5]);
    else if (address === '/tuio2/alv') second.alive = integers(message);
  }
  // TUIO 1 messages are left over if their `fseq` came before them, or if there was none.
  if (first.alive || first.bodies.length > 0) frames.push({ ...first, sequence: frames.at(-1)?.sequence ?? 0 });
  return frames;
}
