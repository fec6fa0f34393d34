import { distance, type Vec } from '../geometry.ts';
import { createGrid, least, within } from '../tracking/grid.ts';
import type { RawPoint } from '../tracking/raw.ts';
import type { Tally } from './tally.ts';

// Lengths are shares of the sensor, so that nothing here depends on the calibration.
/** Two sightings this close are of the same thing. It is under a third of a pitch on a table a metre wide. */
const SAME_THING = 0.015;
/** A blob that comes back this close has lain there all along. */
const SAME_SPOT = 0.004;
/** Each cube of a token has another cube within this distance. */
const COMPANY = 0.09;
const OUTSIDE = 0.05;
/** A position past this cannot be a share of the sensor. */
const PIXELS_FROM = 2;
/** A finger or lone blob that comes back later than this is the next tap. */
const BLINK_MS = 110;
const REMEMBERED_FRAMES = 20;
const MAX_PLACES = 512;

const TRAIL_BITS = 0b11111;
const EVERY_SECOND = 0b10101;

/** Where something was lately seen. Ids cannot tell, as they change whenever a blob is lost. */
export interface Place {
  at: Vec;
  framesAgo: number;
  agoMs: number;
  /** One bit for each recent frame, set if something was seen here. The lowest bit is the last sighting. */
  trail: number;
}

const isOutside = (at: Vec): boolean => at.some((axis) => axis < -OUTSIDE || axis > 1 + OUTSIDE);

/** Counts how a frame's points follow on from the remembered places, and returns the places to remember next. */
export function followPlaces(
  { places, newestKey }: { places: Place[]; newestKey: number },
  points: readonly RawPoint[],
  elapsedMs: number,
  tally: Tally,
): Place[] {
  for (const place of places) place.agoMs += elapsedMs;
  const grid = createGrid(places, COMPANY);
  const revisited = new Set<Place>();
  const seen: Place[] = [];
  const beatsBefore = tally.beats;
  for (const { at, key, seenAs } of points) {
    const isNew = key > newestKey;
    if (isNew) tally.born++;
    if (isOutside(at)) {
      tally.outside++;
      if (Math.max(...at) > PIXELS_FROM) tally.inPixels++;
      continue;
    }
    const near = within(grid, at, SAME_THING);
    for (const place of near) revisited.add(place);
    const last = least(near, (place) => place.framesAgo + distance(place.at, at));
    const isBlink = last !== undefined && last.agoMs <= BLINK_MS;
    const trail = last && (isBlink || last.framesAgo === 1) ? ((last.trail << last.framesAgo) | 1) & TRAIL_BITS : 1;
    seen.push({ at, framesAgo: 1, agoMs: 0, trail });

    if (trail === EVERY_SECOND) tally.beats++;
    if (last?.framesAgo === 1) {
      tally.stayed++;
      if (trail !== TRAIL_BITS) tally.ragged++;
    }
    const isBack = last !== undefined && isNew && distance(last.at, at) <= SAME_SPOT;
    if (isBack) tally.reborn++;
    // A tracker fills a short gap by repeating the lost blob, and then only the new id gives it away.
    const isTap = !isBlink && (seenAs === 'finger' || within(grid, at, COMPANY).length === near.length);
    const missed = isBack && !isTap ? Math.max(1, last.framesAgo - 1) : 0;
    const size = seenAs === 'finger' ? 'fingers' : 'cubes';
    tally[size]++;
    tally[`${size}Missed`] += missed;
  }
  if (tally.beats > beatsBefore) tally.beatFrames++;
  const unseen = places.filter((place) => !revisited.has(place) && ++place.framesAgo <= REMEMBERED_FRAMES);
  return [...seen, ...unseen].slice(0, MAX_PLACES);
}
