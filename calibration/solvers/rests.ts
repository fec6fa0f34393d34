import { centroid, distance, mix, type Vec } from '../../shared/geometry.ts';
import { sameSender } from '../../shared/tracking/alignment.ts';
import type { RawFrame } from '../../shared/tracking/raw.ts';
import type { Sender } from '../../shared/tuio/frame.ts';

/** In shares of the sensor: about 12 mm on a usual table. */
const SAME_PLACE = 0.014;
/** Long enough for a lost frame or two under alternating lights. */
const GAP_MS = 220;
/** A finger rolls as it lands, so its first moments do not count towards its place. */
const LANDING_MS = 150;
const MAX_RESTS = 300;

/**
 * A blob that stays in one place. It is known by its place on the sensor alone, so it can be used while the table is
 * still mirrored, its ids are meaningless or its size limits are wrong.
 */
export interface Rest {
  sender: Sender;
  /** Its mean place, from 0 to 1. */
  at: Vec;
  /** The newest place on the table, by the profile in use. Absent if it lies off the table by that profile. */
  mm?: Vec;
  girthMm: number;
  /** libTISCH says that it is no finger. */
  isShadow: boolean;
  sinceMs: number;
  lastMs: number;
  samples: number;
  /** It has been acted on, and counts for nothing more until it is lifted. */
  spent: boolean;
}

export const ageOf = ({ sinceMs, lastMs }: Rest): number => lastMs - sinceMs;

export const stillThere = (rests: readonly Rest[], tMs: number): Rest[] =>
  rests.filter(({ lastMs }) => tMs - lastMs <= GAP_MS);

/** Takes in a frame, without the points that `isIgnored`. */
export function updateRests(before: readonly Rest[], frame: RawFrame, isIgnored: (at: Vec) => boolean): Rest[] {
  const { tMs, sender, kind } = frame;
  const rests = stillThere(before, tMs);
  for (const { at, blob, seenAs } of kind === 'marker' ? [] : frame.points) {
    if (isIgnored(at)) continue;
    const rest = rests.find((known) => sameSender(known.sender, sender) && distance(known.at, at) < SAME_PLACE);
    const news = { mm: blob?.at, girthMm: blob?.girthMm ?? 0, lastMs: tMs };
    if (rest) {
      rest.samples = ageOf(rest) < LANDING_MS ? 1 : rest.samples + 1;
      Object.assign(rest, news, { at: mix(rest.at, at, ageOf(rest) < LANDING_MS ? 0.3 : 1 / rest.samples) });
    } else if (rests.length < MAX_RESTS) {
      rests.push({
        ...news,
        sender,
        at,
        isShadow: kind === 'labelled' && seenAs === 'cube',
        sinceMs: tMs,
        samples: 1,
        spent: false,
      });
    }
  }
  return rests;
}

/** One finger, or one token, held still. */
export interface Hold {
  sender: Sender;
  at: Vec;
  rests: Rest[];
  ms: number;
}

const holdOf = (rests: Rest[]): Hold | null =>
  rests[0]
    ? { sender: rests[0].sender, at: centroid(rests.map(({ at }) => at)), rests, ms: Math.min(...rests.map(ageOf)) }
    : null;

/** In shares of the sensor. Cubes of one token lie closer than this. */
const TOKEN_SPAN = 0.3;
/** Flicker and a moving blob's trail are younger than this. */
const SETTLED_MS = 100;

const neighbours = (rests: readonly Rest[], rest: Rest): Rest[] =>
  rests.filter((other) => sameSender(other.sender, rest.sender) && distance(other.at, rest.at) < TOKEN_SPAN);

/** The smallest fresh blob that is no part of a token. A resting palm or sleeve is larger, and does not get in the way. */
export function heldFinger(rests: readonly Rest[]): Hold | null {
  const fresh = rests.filter((rest) => !rest.spent && !rest.isShadow && ageOf(rest) >= SETTLED_MS);
  const lone = fresh.filter((rest) => neighbours(fresh, rest).length < 3);
  return holdOf(lone.sort((a, b) => a.girthMm - b.girthMm || b.sinceMs - a.sinceMs).slice(0, 1));
}

/** Four fresh blobs that lie together, with no other near them. */
export function heldToken(rests: readonly Rest[]): Hold | null {
  const fresh = rests.filter((rest) => !rest.spent && ageOf(rest) >= SETTLED_MS);
  return holdOf(fresh.map((rest) => neighbours(fresh, rest)).find((group) => group.length === 4) ?? []);
}
