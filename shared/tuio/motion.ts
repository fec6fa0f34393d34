// Works out the velocities and accelerations that TUIO gives with each position.
import { FULL_TURN, length, type Pose, scale, sub, turnBetween, type Vec } from '../geometry.ts';

/** Rates are taken over at least this time, since frames that arrive in a burst would give wild ones. */
const SPAN_MS = 30;
/** A contact that has not moved for this long is at rest. */
export const REST_MS = 120;

/** In TUIO's units: shares of the table's width and height, whole turns, and seconds. */
export interface Motion {
  velocity: Vec;
  /** The change of the velocity's length. */
  acceleration: number;
  spin: number;
  spinAcceleration: number;
}

export const AT_REST: Motion = { velocity: [0, 0], acceleration: 0, spin: 0, spinAcceleration: 0 };

export interface Sample extends Pose {
  tMs: number;
  motion: Motion;
}

/** A contact's last few poses, the newest first. */
export type Trail = readonly [Sample, ...Sample[]];

export const restingTrail = ({ at, angle }: Pose, tMs: number): Trail => [{ at, angle, tMs, motion: AT_REST }];

/** Adds a pose, whose position is in shares of the table. */
export function extendTrail(trail: Trail, { at, angle }: Pose, tMs: number): Trail {
  // A resting contact is not reported, so it is taken to have set off only just now.
  const recent = tMs - trail[0].tMs >= REST_MS ? restingTrail(trail[0], tMs - SPAN_MS) : trail;
  const index = recent.findIndex((sample) => tMs - sample.tMs >= SPAN_MS);
  const kept = index < 0 ? recent : recent.slice(0, index + 1);
  const from = kept.at(-1) as Sample;
  const perSecond = 1000 / Math.max(tMs - from.tMs, SPAN_MS);
  const velocity = scale(sub(at, from.at), perSecond);
  const spin = (turnBetween(from.angle, angle) / FULL_TURN) * perSecond;
  const acceleration = (length(velocity) - length(from.motion.velocity)) * perSecond;
  const spinAcceleration = (spin - from.motion.spin) * perSecond;
  return [{ at, angle, tMs, motion: { velocity, acceleration, spin, spinAcceleration } }, ...kept];
}
