import { add, cross, distance, scale, sub, type Vec } from '../geometry.ts';
import type { Sender } from '../tuio/frame.ts';

/** Maps a sensor's 0..1 onto the picture's: the lens is undone first, then mirror, turn and keystone together. */
export interface Alignment {
  /** The one sender that this alignment is for. If absent, it is for every sender that has none of its own. */
  from?: Partial<Sender>;
  /** The weights of x², y² and r⁴ in how far a point is moved out from the sensor's middle. */
  lens: readonly [number, number, number];
  /** A homography between the centred sensor and the centred picture, row by row, without its last entry, 1. */
  matrix: readonly [number, number, number, number, number, number, number, number];
}

/** A place of a sensor where something always reflects. */
export interface Mask {
  from?: Partial<Sender>;
  at: Vec;
  radius: number;
}

export const sameSender = (a: Sender, b: Sender): boolean => a.port === b.port && a.source === b.source;

/** Names a sender by as little as tells it from `other`, so that a profile outlives a change of port where it can. */
export const markOf = (sender: Sender, other: Sender): Partial<Sender> | undefined =>
  sameSender(sender, other)
    ? undefined
    : sender.source && sender.source !== other.source
      ? { source: sender.source }
      : { port: sender.port };

/** Those of a profile's alignments or masks that name this sender, or else those that name none. */
export function ownOrGeneral<T extends { from?: Partial<Sender> }>(items: readonly T[], sender: Sender): readonly T[] {
  const own = items.filter(
    ({ from }) =>
      from && (from.port ?? sender.port) === sender.port && (from.source ?? sender.source) === sender.source,
  );
  return own.length > 0 ? own : items.filter(({ from }) => !from);
}

export const isMasked = (masks: readonly Mask[], at: Vec): boolean =>
  masks.some((mask) => distance(mask.at, at) <= mask.radius);

export function toPicture({ lens, matrix: m }: Alignment, at: Vec): Vec {
  const [dx, dy] = [at[0] - 0.5, at[1] - 0.5];
  const spread = 1 + lens[0] * dx * dx + lens[1] * dy * dy + lens[2] * (dx * dx + dy * dy) ** 2;
  const [x, y] = [dx * spread, dy * spread];
  const depth = m[6] * x + m[7] * y + 1;
  return [0.5 + (m[0] * x + m[1] * y + m[2]) / depth, 0.5 + (m[3] * x + m[4] * y + m[5]) / depth];
}

const NEWTON_STEPS = 8;
const NUDGE = 1e-5;

/** How the picture's point moves as the sensor's moves across, and down. */
export function slopesAt(alignment: Alignment, at: Vec): [across: Vec, down: Vec] {
  const here = toPicture(alignment, at);
  const slope = (step: Vec): Vec => scale(sub(toPicture(alignment, add(at, step)), here), 1 / NUDGE);
  return [slope([NUDGE, 0]), slope([0, NUDGE])];
}

/** Where the sensor sees a point of the picture. */
export function toSensor(alignment: Alignment, target: Vec): Vec {
  let at: Vec = [0.5, 0.5];
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const [across, down] = slopesAt(alignment, at);
    const miss = sub(target, toPicture(alignment, at));
    at = add(at, scale([cross(miss, down), cross(across, miss)], 1 / cross(across, down)));
  }
  return at;
}
