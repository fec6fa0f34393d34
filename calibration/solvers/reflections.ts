import { centroid, distance, type Vec } from '../../shared/geometry.ts';
import { type Mask, sameSender } from '../../shared/tracking/alignment.ts';
import type { RawFrame } from '../../shared/tracking/raw.ts';
import type { Sender } from '../../shared/tuio/frame.ts';

/** In shares of the sensor. */
const SAME_PLACE = 0.012;
const MARGIN = 0.005;
/** A fixed reflection may flicker, but it comes back: it is seen this often, over at least this share of the watch. */
const MIN_SIGHTINGS = 4;
const MIN_SPAN = 0.5;
const MAX_PLACES = 2000;

/** Finds what stays on an empty table. `frames` are in order, and cover `watchMs`. */
export function findReflections(frames: readonly RawFrame[], watchMs: number): (Mask & { from: Sender })[] {
  const places: { from: Sender; points: Vec[]; firstMs: number; lastMs: number }[] = [];
  for (const { sender, points, tMs, kind } of frames) {
    for (const { at } of kind === 'marker' ? [] : points) {
      const place = places.find(
        ({ from, points: [first] }) => first && distance(first, at) < SAME_PLACE && sameSender(from, sender),
      );
      if (place) {
        place.points.push(at);
        place.lastMs = tMs;
      } else if (places.length < MAX_PLACES) places.push({ from: sender, points: [at], firstMs: tMs, lastMs: tMs });
    }
  }
  return places
    .filter(({ points, firstMs, lastMs }) => points.length >= MIN_SIGHTINGS && lastMs - firstMs >= MIN_SPAN * watchMs)
    .map(({ from, points }) => {
      const at = centroid(points);
      return { from, at, radius: MARGIN + Math.max(...points.map((point) => distance(point, at))) };
    });
}
