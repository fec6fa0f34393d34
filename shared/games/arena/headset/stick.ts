// Moving by stick, for a seated player or a small play area. Only the player's own thumb ever moves the view.
import { add, distance, length, QUARTER_TURN, rotate, scale, sub, type Vec } from '../../../game-kit/index.ts';
import type { Hall } from '../hall.ts';
import { flat, type Pose3, standable } from '../space.ts';
import { type Placement, pinning, placeFlat } from './placement.ts';

/** Metres a second at full tilt. There is no run-up, as it is acceleration that makes people sick. */
export const STICK_SPEED = 2;
export const SNAP_TURN = Math.PI / 6;
/** A stick walks beyond `dead`. It turns once beyond `turn`, and again only after it has been back within `rearm`. */
const TILT = { dead: 0.2, turn: 0.7, rearm: 0.3 };
/** A frame that took longer than this walks no further for it. */
const LONGEST_STEP_MS = 100;

/** Each part is from -1 to 1. `walk` has x to the right and y backwards, as a gamepad's stick has. */
export interface Tilt {
  walk: Vec;
  turn: number;
}

export interface Stick {
  isTurnSpent: boolean;
  isWalking: boolean;
}

/** The part of a step that walls and blocks allow. They stop a step, but never push a head that is already in them. */
function allowedStep(hall: Hall, from: Vec, step: Vec): Vec {
  const to = add(from, step);
  const [freeFrom, freeTo] = [standable(hall, from), standable(hall, to)];
  if (distance(to, freeTo) <= distance(from, freeFrom)) return step;
  const slide = sub(freeTo, freeFrom);
  return length(slide) <= length(step) ? slide : [0, 0];
}

/** Walks where the head looks, and turns about the head. `head` is in the headset's own coordinates. */
export function steerByStick(
  stick: Stick,
  toArena: Placement,
  head: Pose3,
  { walk, turn }: Tilt,
  hall: Hall,
  elapsedMs: number,
): Placement {
  const snaps = !stick.isTurnSpent && Math.abs(turn) > TILT.turn;
  stick.isTurnSpent = snaps || (stick.isTurnSpent && Math.abs(turn) > TILT.rearm);
  stick.isWalking = length(walk) > TILT.dead;
  if (!snaps && !stick.isWalking) return toArena;
  const angle = toArena.angle + (snaps ? Math.sign(turn) * SNAP_TURN : 0);
  const metres = stick.isWalking ? (STICK_SPEED * Math.min(elapsedMs, LONGEST_STEP_MS)) / 1000 : 0;
  const step = rotate(scale(walk, metres / Math.max(1, length(walk))), head.yaw + angle + QUARTER_TURN);
  const from = placeFlat(toArena, flat(head.at));
  return pinning(flat(head.at), add(from, allowedStep(hall, from, step)), angle, toArena.lift);
}
