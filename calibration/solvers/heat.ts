import { distance, type Vec } from '../../shared/geometry.ts';
import { cellCentres } from '../../shared/shapes.ts';
import { quantile } from '../../shared/statistics.ts';
import type { Table } from '../../shared/table.ts';
import type { RawFrame } from '../../shared/tracking/raw.ts';

const CELL_PITCHES = 1.7;
/** Each cell remembers about this many sightings, so that aiming a lamp shows at the next pass. */
const MEMORY = 30;
const MIN_SIGHTINGS = 4;
const DARK_BELOW = 0.75;
/** Too much light makes blobs swell past this many times the table's usual size. */
const HOT_ABOVE = 1.2;

export interface HeatCell {
  at: Vec;
  sightings: number;
  /** The share of frames in which a cube that lay here was seen. */
  detection: number;
  girthMm: number;
}

export interface HeatMap {
  cols: number;
  cellMm: Vec;
  cells: HeatCell[];
}

export function createHeatMap({ sizeMm, pitchMm }: Table): HeatMap {
  const [cols, rows] = sizeMm.map((mm) => Math.max(1, Math.round(mm / pitchMm / CELL_PITCHES))) as [number, number];
  const cellMm: Vec = [sizeMm[0] / cols, sizeMm[1] / rows];
  const cells = Array.from({ length: cols * rows }, (_, index): HeatCell => {
    const at: Vec = [((index % cols) + 0.5) * cellMm[0], (Math.floor(index / cols) + 0.5) * cellMm[1]];
    return { at, sightings: 0, detection: 0, girthMm: 0 };
  });
  return { cols, cellMm, cells };
}

/** Compares a frame's blobs with where the tracked tokens' cubes must be. */
export function addToHeatMap(map: HeatMap, frame: RawFrame, { pitchMm }: Table): void {
  const blobs = frame.points.flatMap(({ blob, seenAs }) => (blob && seenAs !== 'marker' ? blob : []));
  for (const token of frame.tokens) {
    const cubes = cellCentres(token.shape, token, pitchMm).map((at) => ({
      at,
      blob: blobs.find((blob) => distance(blob.at, at) < pitchMm / 2),
    }));
    // A frame under the other light, or of a lifted token, says nothing about this place.
    if (cubes.filter(({ blob }) => blob).length < (frame.points.some(({ seenAs }) => seenAs === 'cube') ? 1 : 2))
      continue;
    for (const { at, blob } of cubes) {
      const [x, y] = [Math.floor(at[0] / map.cellMm[0]), Math.floor(at[1] / map.cellMm[1])];
      const cell = x >= 0 && x < map.cols ? map.cells[y * map.cols + x] : undefined;
      if (!cell) continue;
      const share = 1 / Math.min(MEMORY, ++cell.sightings);
      cell.detection += ((blob ? 1 : 0) - cell.detection) * share;
      if (blob?.girthMm)
        cell.girthMm = cell.girthMm ? cell.girthMm + (blob.girthMm - cell.girthMm) * share : blob.girthMm;
    }
  }
}

export type Heat = 'unswept' | 'good' | 'dark' | 'hot';

export function heatsOf({ cells }: HeatMap): Heat[] {
  const usualMm = quantile(
    cells.flatMap(({ girthMm }) => girthMm || []),
    0.5,
  );
  return cells.map(({ sightings, detection, girthMm }) => {
    if (sightings < MIN_SIGHTINGS) return 'unswept';
    if (girthMm > HOT_ABOVE * usualMm) return 'hot';
    return detection < DARK_BELOW ? 'dark' : 'good';
  });
}
