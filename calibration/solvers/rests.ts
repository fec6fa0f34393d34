import { centroid, distance, mix, type Vec } from '../../shared/geometry.ts';
import { sameSender } from '../../shared/tracking/alignment.ts';
import type { RawFrame } from '../../shared/tracking/raw.ts';
import type { Point, ReadingKind, Sender } from '../../shared/tuio/frame.ts';

/** A blob is at rest while it stays within this share of the sensor, which is about 12 mm on a usual table. */
const SAME_PLACE = 0.014;
/** A rest outlasts a gap of this length, which covers a lost frame or two under alternating lights. */
const GAP_MS = 220;
/** What has rested no longer than a tap is given up sooner, so that two taps on one key stay two. */
const TAP = { ms: 400, gapMs: 120 };
/** A finger rolls as it lands, so its first moments do not count towards its place. */
const LANDING_MS = 150;
const MAX_RESTS = 300;

/**
 * A blob that stays in one place. It is known by its place on the sensor alone, so it can be used while the table is
 * still mirrored, its ids are meaningless or its size limits are wrong.
 */
export interface Rest {
  sender: Sender;
  /** The blob's mean place on the sensor, from 0 to 1. */
  at: Vec;
  /** The side of a square of the same area, in shares of the sensor, or 0 if the tracker does not say. */
  girth: number;
  kind: ReadingKind;
  /** The sender's newest frame shows the blob. Some senders then say nothing more for as long as it stays. */
  isInSight: boolean;
  /** libTISCH says that it is no finger. */
  isShadow: boolean;
  sinceMs: number;
  lastMs: number;
  samples: number;
  /** It has been acted on, and counts for nothing more until it is lifted. */
  spent: boolean;
}

export const ageOf = ({ sinceMs, lastMs }: Rest): number => lastMs - sinceMs;

/** Brings the rests up to a time, and gives those that have not gone. */
export function stillThere(rests: readonly Rest[], tMs: number): Rest[] {
  for (const rest of rests) if (rest.isInSight) rest.lastMs = tMs;
  return rests.filter((rest) => tMs - rest.lastMs <= (ageOf(rest) < TAP.ms ? TAP.gapMs : GAP_MS));
}

/** A size that is no share of the sensor, such as one in pixels, counts as unknown. */
export function girthOf({ area, size }: Point): number {
  const shares = [area, size && size[0] * size[1]];
  return Math.sqrt(shares.find((share = 0) => share > 0 && share < 1) ?? 0);
}

/** Takes in a frame, without the points that `isIgnored`. */
export function updateRests(before: readonly Rest[], frame: RawFrame, isIgnored: (at: Vec) => boolean): Rest[] {
  const { tMs, sender, kind } = frame;
  const rests = stillThere(before, tMs);
  const own = rests.filter((rest) => sameSender(rest.sender, sender));
  for (const rest of own) rest.isInSight &&= rest.kind !== kind;
  for (const point of kind === 'marker' ? [] : frame.points) {
    const { at, label, seenAs } = point;
    if (isIgnored(at)) continue;
    const rest = own.find((known) => distance(known.at, at) < SAME_PLACE);
    const news = { girth: girthOf(point), kind, isInSight: true, lastMs: tMs };
    if (rest) {
      rest.samples = ageOf(rest) < LANDING_MS ? 1 : rest.samples + 1;
      Object.assign(rest, news, { at: mix(rest.at, at, ageOf(rest) < LANDING_MS ? 0.3 : 1 / rest.samples) });
    } else {
      const isShadow = kind === 'labelled' && (label === 'shadow' || seenAs === 'cube');
      rests.push({ ...news, sender, at, isShadow, sinceMs: tMs, samples: 1, spent: false });
    }
  }
  // The oldest make room, as a sender that has died never says that its blobs have gone.
  return rests.slice(-MAX_RESTS);
}

/** One finger, or one token, held still. */
export interface Hold {
  sender: Sender;
  at: Vec;
  rests: Rest[];
  isToken: boolean;
  ms: number;
}

const holdOf = (rests: Rest[]): Hold | null =>
  rests[0]
    ? {
        sender: rests[0].sender,
        at: centroid(rests.map(({ at }) => at)),
        rests,
        isToken: rests.length > 1,
        ms: Math.min(...rests.map(ageOf)),
      }
    : null;

/** The cubes of one token lie within this share of the sensor of each other. */
const TOKEN_SPAN = 0.3;
/** A rest counts once it is this old, which leaves out flicker and the trail of a moving blob. */
const SETTLED_MS = 70;
/** The largest girth of a finger, in shares of the sensor: about 55 mm on a usual table. A palm or a cup is larger. */
const LARGEST_FINGER = 0.065;

const neighbours = (rests: readonly Rest[], rest: Rest): Rest[] =>
  rests.filter((other) => sameSender(other.sender, rest.sender) && distance(other.at, rest.at) < TOKEN_SPAN);

/** The smallest fresh blob that is no part of a token. A resting palm or sleeve does not get in the way. */
export function heldFinger(rests: readonly Rest[]): Hold | null {
  const fresh = rests.filter(
    (rest) => !rest.spent && !rest.isShadow && rest.girth <= LARGEST_FINGER && ageOf(rest) >= SETTLED_MS,
  );
  const lone = fresh.filter((rest) => neighbours(fresh, rest).length < 3);
  return holdOf(lone.sort((a, b) => a.girth - b.girth || b.sinceMs - a.sinceMs).slice(0, 1));
}

/** Four fresh blobs that lie together, with no other near them. */
export function heldToken(rests: readonly Rest[]): Hold | null {
  const fresh = rests.filter((rest) => !rest.spent && ageOf(rest) >= SETTLED_MS);
  return holdOf(fresh.map((rest) => neighbours(fresh, rest)).find((group) => group.length === 4) ?? []);
}
