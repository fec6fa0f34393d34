// Finds out whether the table's camera sees fingers and wood, before the table is aligned or measured.
import { distance } from '../../shared/geometry.ts';
import type { RawFrame, RawPoint } from '../../shared/tracking/raw.ts';
import { findCubes } from './reflections.ts';
import { ageOf, heldFinger, type Rest } from './rests.ts';

/** A blob must rest for this long to count as a finger or a cube. */
const STILL_MS = 200;
/** Staff have this long to lay down a token, not counting the time in which their finger is still on the table. */
export const WOOD_WAIT_MS = 10_000;
/** The search for a token is slow, so it is made only this often. */
const SEARCH_EVERY_MS = 400;
/** A light whose newest frame is older than this has gone out. */
const LIGHT_GONE_MS = 400;
/** Blobs of one class that lie within this share of the sensor under the two lights are one thing. */
const SAME_THING = 0.02;

export interface Sightings {
  hasFinger: boolean;
  hasWood: boolean;
  /** How long a token has been asked for in vain. */
  waitedMs: number;
  lastMs: number;
}

export const NO_SIGHTINGS: Sightings = { hasFinger: false, hasWood: false, waitedMs: 0, lastMs: 0 };

const settled = (rests: readonly Rest[]): Rest[] => rests.filter((rest) => ageOf(rest) >= STILL_MS);

export const showsToken = (rests: readonly Rest[]): boolean => findCubes(settled(rests)).length > 0;

export function updateSightings(before: Sightings, rests: readonly Rest[], tMs: number): Sightings {
  const isTouched = heldFinger(settled(rests)) !== null;
  const isSearchDue = Math.floor(tMs / SEARCH_EVERY_MS) !== Math.floor(before.lastMs / SEARCH_EVERY_MS);
  return {
    hasFinger: before.hasFinger || isTouched,
    hasWood: before.hasWood || (isSearchDue && showsToken(rests)),
    waitedMs: before.waitedMs + (before.hasFinger && !isTouched ? tMs - before.lastMs : 0),
    lastMs: tMs,
  };
}

/** Fingers show, but the token that staff were asked for does not. */
export const isBlindToWood = ({ hasWood, waitedMs }: Sightings): boolean => !hasWood && waitedMs >= WOOD_WAIT_MS;

/** Keeps the newest frame of each of the camera's streams. Together they show the table under both lights. */
export function newestCameraFrames(before: readonly RawFrame[], frames: readonly RawFrame[], tMs: number): RawFrame[] {
  const own = [...before, ...frames].filter((frame) => frame.dialect === 'camera' && tMs - frame.tMs < LIGHT_GONE_MS);
  return [...new Map(own.map((frame) => [frame.stream, frame])).values()];
}

/** The points of frames from different lights. What shows under both, such as a palm, is given once. */
export function distinctPoints(frames: readonly RawFrame[]): RawPoint[] {
  const known: RawPoint[] = [];
  const isNew = ({ at, seenAs }: RawPoint): boolean =>
    !known.some((other) => other.seenAs === seenAs && distance(other.at, at) < SAME_THING);
  for (const { points } of frames) known.push(...points.filter(isNew));
  return known;
}
