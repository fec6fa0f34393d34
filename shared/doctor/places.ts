import { distance, type Vec } from '../geometry.ts';
import { createGrid, least, within } from '../tracking/grid.ts';
import type { RawPoint } from '../tracking/raw.ts';
import type { Tally } from './tally.ts';

// Lengths are shares of the sensor, so that nothing here depends on the calibration.
/** Under a third of a pitch on a table a metre wide. */
const SAME_THING = 0.015;
/** A blob that comes back this close has lain there all along. */
const SAME_SPOT = 0.004;
const OUTSIDE = 0.05;
const REMEMBERED_FRAMES = 20;
const MAX_PLACES = 512;

const TRAIL_BITS = 0b11111;
const EVERY_SECOND = 0b10101;

/** Where something was lately seen. Ids cannot tell, as they change whenever a blob is lost. */
export interface Place {
  at: Vec;
  framesAgo: number;
  /** One bit for each frame up to that one, set if it was there. The lowest is the newest. */
  trail: number;
}

const isOutside = (at: Vec): boolean => at.some((axis) => axis < -OUTSIDE || axis > 1 + OUTSIDE);

/** Counts how a frame's points follow on from the remembered places, and returns the places to remember next. */
export function followPlaces(places: Place[], points: readonly RawPoint[], newestKey: number, tally: Tally): Place[] {
  const grid = createGrid(places, 4 * SAME_THING);
  const revisited = new Set<Place>();
  const seen: Place[] = [];
  const beatsBefore = tally.beats;
  for (const { at, key, seenAs } of points) {
    const isNew = key > newestKey;
    if (isNew) tally.born++;
    if (isOutside(at)) {
      tally.outside++;
      continue;
    }
    const near = within(grid, at, SAME_THING);
    for (const place of near) revisited.add(place);
    const last = least(near, (place) => place.framesAgo + distance(place.at, at));
    const trail = last ? ((last.trail << last.framesAgo) | 1) & TRAIL_BITS : 1;
    seen.push({ at, framesAgo: 1, trail });

    if (trail === EVERY_SECOND) tally.beats++;
    if (last?.framesAgo === 1) {
      tally.stayed++;
      if (trail !== TRAIL_BITS) tally.ragged++;
    }
    const isBack = last !== undefined && isNew && distance(last.at, at) <= SAME_SPOT;
    if (isBack) tally.reborn++;
    // A tracker fills a short gap by repeating the lost blob, and then only the new id gives it away.
    const missed = isBack ? Math.max(1, last.framesAgo - 1) : 0;
    const size = seenAs === 'finger' ? 'fingers' : 'cubes';
    tally[size]++;
    tally[`${size}Missed`] += missed;
  }
  if (tally.beats > beatsBefore) tally.beatFrames++;
  const unseen = places.filter((place) => !revisited.has(place) && ++place.framesAgo <= REMEMBERED_FRAMES);
  return [...seen, ...unseen].slice(0, MAX_PLACES);
}
