import { clamp, distance, dot, length, mix, type Pose, sub, type Vec } from '../geometry.ts';

/** A resting thing must stray this many times its jitter to count as moving. */
const JITTERS = 2.5;
const LEAST_PLAY_MM = 1.5;
const MOST_PLAY_MM = 5;
const JITTER_GAIN = 0.15;
/** A thing is at rest once it has stayed this long within its play, the distance that its jitter explains. */
const SETTLE_MS = 100;
/** The mean over about this long shows a slow drift, which is followed once it passes this share of the play. */
const MEAN_MS = 250;
const DRIFT_SHARE = 0.6;

/** Shows a moving thing exactly where it was seen, and a resting thing in one place. */
export interface Steady {
  shown: Pose;
  /** The radius at which a turn is measured as a distance. */
  radiusMm: number;
  resting: boolean;
  last: Pose;
  lastMs: number;
  lastStep: Vec;
  jitterMm: number;
  /** Where and when it last left its play, and its mean pose since. */
  anchor: Pose;
  anchorMs: number;
  mean: Pose;
  samples: number;
}

export const startSteady = (pose: Pose, radiusMm: number, tMs: number): Steady => ({
  shown: pose,
  radiusMm,
  resting: false,
  last: pose,
  lastMs: tMs,
  lastStep: [0, 0],
  jitterMm: 0,
  anchor: pose,
  anchorMs: tMs,
  mean: pose,
  samples: 1,
});

const apartMm = ({ radiusMm }: Steady, a: Pose, b: Pose): number =>
  length([distance(a.at, b.at), (a.angle - b.angle) * radiusMm]);

/** Takes in a sighting, and says whether `shown` has changed. */
export function steadied(steady: Steady, pose: Pose, tMs: number): boolean {
  const before = steady.shown;
  const step = sub(pose.at, steady.last.at);
  // Measure jitter only on steps that reverse, since noise turns back from frame to frame and a hand does not.
  if (dot(step, steady.lastStep) <= 0) {
    const stepMm = apartMm(steady, pose, steady.last);
    if (stepMm < MOST_PLAY_MM) steady.jitterMm += (stepMm - steady.jitterMm) * JITTER_GAIN;
  }
  const playMm = clamp(JITTERS * steady.jitterMm, LEAST_PLAY_MM, MOST_PLAY_MM);
  if (apartMm(steady, pose, steady.resting ? steady.shown : steady.anchor) > playMm) {
    steady.resting = false;
    steady.shown = steady.anchor = steady.mean = pose;
    steady.anchorMs = tMs;
    steady.samples = 1;
  } else {
    const share = clamp((tMs - steady.lastMs) / MEAN_MS, 1 / ++steady.samples, 1);
    const { at, angle } = steady.mean;
    steady.mean = { at: mix(at, pose.at, share), angle: angle + (pose.angle - angle) * share };
    if (!steady.resting) {
      steady.resting = tMs - steady.anchorMs >= SETTLE_MS;
      steady.shown = steady.resting ? steady.mean : pose;
    } else if (apartMm(steady, steady.mean, steady.shown) > playMm * DRIFT_SHARE) steady.shown = steady.mean;
  }
  steady.last = pose;
  steady.lastMs = tMs;
  steady.lastStep = step;
  return apartMm(steady, before, steady.shown) > 1e-6;
}
