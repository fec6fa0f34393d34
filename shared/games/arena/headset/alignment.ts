// Headsets in one room agree on its coordinates by touching the same two spots on the floor, in the same order.
import { distance, heading, mix, sub } from '../../../game-kit/index.ts';
import { flat, type Point } from '../space.ts';
import { type Placement, pinning } from './placement.ts';

/** A touch is the mean of the tip's places while it rests this long, within this many metres, with the trigger held. */
export const TOUCH = { ms: 600, metres: 0.02 };
/** A headset's idea of the floor is never further off than this many metres, so a higher tip is not on a spot. */
const FLOOR_ERROR = 0.25;
/** Spots nearer to each other than this many metres would turn a small slip into a large error. */
const SPOTS_APART = 1;

export interface Alignment {
  first: Point | null;
  /** The places of the tip during the touch at hand. */
  samples: Point[];
  sinceMs: number;
  /** A trigger that is still held from the last touch starts no new one. */
  isSpent: boolean;
  refusal: 'notOnFloor' | 'tooNear' | null;
}

export const startAlignment = (): Alignment => ({ first: null, samples: [], sinceMs: 0, isSpent: true, refusal: null });

/** The room's origin lies on the floor midway between the spots, and its x runs from the first to the second. */
const roomFrom = (first: Point, second: Point): Placement =>
  pinning(
    mix(flat(first), flat(second), 0.5),
    [0, 0],
    -heading(sub(flat(second), flat(first))),
    -(first[1] + second[1]) / 2,
  );

function meanOf(points: readonly Point[]): Point {
  const along = (axis: 0 | 1 | 2): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [along(0), along(1), along(2)];
}

const gapBetween = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** How much of the touch at hand is done, from 0 to 1. */
export const touchShare = ({ samples, sinceMs }: Alignment, nowMs: number): number =>
  samples.length > 0 ? Math.min(1, (nowMs - sinceMs) / TOUCH.ms) : 0;

/** Takes one frame, with the tip's place if the trigger is held. It returns the room after the second touch. */
export function align(alignment: Alignment, tip: Point | null, nowMs: number): Placement | null {
  if (!tip) Object.assign(alignment, { samples: [], isSpent: false });
  if (!tip || alignment.isSpent) return null;
  const { first, samples } = alignment;
  if (Math.abs(tip[1]) > FLOOR_ERROR) alignment.refusal = 'notOnFloor';
  else alignment.refusal = first && distance(flat(first), flat(tip)) < SPOTS_APART ? 'tooNear' : null;
  if (alignment.refusal) alignment.samples = [];
  else if (samples[0] && gapBetween(samples[0], tip) <= TOUCH.metres) samples.push(tip);
  else Object.assign(alignment, { samples: [tip], sinceMs: nowMs });
  if (touchShare(alignment, nowMs) < 1) return null;
  const spot = meanOf(samples);
  Object.assign(alignment, { first: first ?? spot, samples: [], isSpent: true });
  return first && roomFrom(first, spot);
}
