import type { Vec } from '../geometry.ts';
import { type Blob, hasLasted } from './blobs.ts';
import { addToGrid, createGrid, type Grid, within } from './grid.ts';

const SAME_PLACE_MM = 4;
const GRID_MM = 50;
const FORGET_MS = 30_000;
const SWEEP_MS = 1000;
const MAX_PLACES = 2048;

interface Place {
  at: Vec;
  flickers: number;
  firstMs: number;
  lastMs: number;
}

/** The places where small blobs keep coming and going, as a reflection of the table's own light does. */
export interface Hotspots {
  places: Grid<Place>;
  count: number;
  sweptMs: number;
}

export const createHotspots = (): Hotspots => ({ places: createGrid([], GRID_MM), count: 0, sweptMs: -Infinity });

const placeAt = ({ places }: Hotspots, at: Vec): Place | undefined => within(places, at, SAME_PLACE_MM)[0];

/** How many blobs have turned up here since the last one that lasted. */
export const flickersAt = (hotspots: Hotspots, at: Vec): number => placeAt(hotspots, at)?.flickers ?? 0;

export function flickeredBefore(hotspots: Hotspots, at: Vec, tMs: number): boolean {
  const place = placeAt(hotspots, at);
  return place !== undefined && place.flickers > 0 && place.firstMs < tMs;
}

export function clearPlace(hotspots: Hotspots, at: Vec): void {
  const place = placeAt(hotspots, at);
  if (place) place.flickers = 0;
}

export function learnHotspots(hotspots: Hotspots, fingers: readonly Blob[], tMs: number): void {
  if (tMs - hotspots.sweptMs > SWEEP_MS) {
    const all = [...hotspots.places.cells.values()].flat();
    const kept = all.filter(({ flickers, lastMs }) => flickers > 0 && tMs - lastMs < FORGET_MS);
    Object.assign(hotspots, { places: createGrid(kept, GRID_MM), count: kept.length, sweptMs: tMs });
  }
  for (const blob of fingers) {
    if (hasLasted(blob)) clearPlace(hotspots, blob.at);
    if (blob.ageFrames > 0) continue;
    const place = placeAt(hotspots, blob.at);
    if (place) {
      if (place.flickers++ === 0) place.firstMs = tMs;
      place.lastMs = tMs;
    } else if (hotspots.count < MAX_PLACES) {
      addToGrid(hotspots.places, { at: blob.at, flickers: 1, firstMs: tMs, lastMs: tMs });
      hotspots.count++;
    }
  }
}
