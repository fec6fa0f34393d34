import { add, length, type Pose, scale, sub, type Vec } from '../geometry.ts';

/** Two sightings closer together than this say little about speed: datagrams arrive in bursts. */
const BLEND_MS = 3;
const SHORTEST_STEP_MS = 6;
/** A hand's stroke is short, so a speed is trusted for about this long, and a change of speed for less. */
const COAST_MS = 250;
const PUSH_MS = 50;
const ACCELERATION_GAIN = 0.5;

/** Where a thing was last seen and how it moved, in mm, radians and ms. It guides the search and is never shown. */
export interface Motion extends Pose {
  tMs: number;
  /** How long the step to this sighting took; 0 at the first. */
  stepMs: number;
  velocity: Vec;
  acceleration: Vec;
  spin: number;
}

export const startMotion = ({ at, angle }: Pose, tMs: number): Motion => ({
  at,
  angle,
  tMs,
  stepMs: 0,
  velocity: [0, 0],
  acceleration: [0, 0],
  spin: 0,
});

/** The greatest speed that a point `radiusMm` from the centre can have, in mm/ms. */
export const speedOf = (motion: Motion, radiusMm = 0): number =>
  length(motion.velocity) + Math.abs(motion.spin) * radiusMm;

export function predict(motion: Motion, tMs: number): Pose {
  const coastMs = COAST_MS * Math.tanh((tMs - motion.tMs) / COAST_MS);
  const pushMs = Math.min(coastMs, PUSH_MS);
  // `velocity` is the mean over the last step, so it is half a step old.
  const push = scale(motion.acceleration, (pushMs * (pushMs + Math.min(motion.stepMs, PUSH_MS))) / 2);
  return {
    at: add(add(motion.at, scale(motion.velocity, coastMs)), push),
    angle: motion.angle + motion.spin * coastMs,
  };
}

export function moved(motion: Motion, { at, angle }: Pose, tMs: number): Motion {
  const stepMs = Math.max(tMs - motion.tMs, SHORTEST_STEP_MS);
  const trust = Math.min(1, (tMs - motion.tMs) / (stepMs + BLEND_MS) + 0.1);
  const change = scale(sub(scale(sub(at, motion.at), 1 / stepMs), motion.velocity), trust);
  const gain = motion.stepMs > 0 ? (2 * ACCELERATION_GAIN) / (stepMs + motion.stepMs) : 0;
  return {
    at,
    angle,
    tMs,
    stepMs,
    velocity: add(motion.velocity, change),
    acceleration: scale(change, gain),
    spin: motion.spin + ((angle - motion.angle) / stepMs - motion.spin) * trust,
  };
}
