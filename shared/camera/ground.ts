// The bare table under one light, and how a picture differs from it.
import type { Grey } from '../sketch/picture.ts';

/** A tile is this many cells of the lattice wide and high. The ground is learned, or kept, tile by tile. */
export const TILE_CELLS = 4;
/** The lattice is close enough to hit the smallest fingertip. */
const CELL_MM = 6;
/** The light is fitted to about this many cells. */
const LIGHT_SAMPLES = 400;
/** Where the ground is too even to tell a gain from an offset, this weight decides for the gain. */
const OFFSET_PENALTY = 0.02;
const FIT_ROUNDS = 4;

export interface Ground {
  width: number;
  height: number;
  mmPerPx: number;
  /** The bare table's grey for each pixel. Today's light shows it as `gain * grey + offset`. */
  greys: Float32Array;
  gain: number;
  offset: number;
  /** The product of all gains that have been taken into `greys`. */
  adoptedGain: number;
  /** The lattice, on which each picture is searched for changes. A cell is measured on the 2 × 2 pixels at its corner. */
  cellPx: number;
  columns: number;
  rows: number;
  cellGreys: Float32Array;
}

export interface Box {
  left: number;
  top: number;
  /** The first pixel beyond the box. */
  right: number;
  bottom: number;
}

/** The mean of the 2 × 2 pixels whose first is `pixel`. */
export const cellMean = (greys: Uint8Array | Float32Array, pixel: number, width: number): number =>
  ((greys[pixel] as number) +
    (greys[pixel + 1] as number) +
    (greys[pixel + width] as number) +
    (greys[pixel + width + 1] as number)) /
  4;

/** Brings the lattice up to date with the pixels in a box. */
export function refreshCells({ greys, cellGreys, cellPx, columns, rows, width }: Ground, box: Box): void {
  const [firstColumn, endColumn] = [Math.floor(box.left / cellPx), Math.min(columns, Math.ceil(box.right / cellPx))];
  for (let row = Math.floor(box.top / cellPx); row < Math.min(rows, Math.ceil(box.bottom / cellPx)); row++) {
    for (let column = firstColumn; column < endColumn; column++) {
      cellGreys[row * columns + column] = cellMean(greys, (row * width + column) * cellPx, width);
    }
  }
}

export const wholeBox = ({ width, height }: Pick<Grey, 'width' | 'height'>): Box => ({
  left: 0,
  top: 0,
  right: width,
  bottom: height,
});

/** Takes a picture for the bare table. */
export function createGround({ width, height, data }: Grey, mmPerPx: number, cubeMm: number): Ground {
  const cellPx = Math.max(2, Math.round(Math.min(CELL_MM, cubeMm / 3) / mmPerPx));
  const [columns, rows] = [Math.ceil((width - 1) / cellPx), Math.ceil((height - 1) / cellPx)];
  const greys = new Float32Array(data);
  const cellGreys = new Float32Array(columns * rows);
  const ground = {
    width,
    height,
    mmPerPx,
    greys,
    gain: 1,
    offset: 0,
    adoptedGain: 1,
    cellPx,
    columns,
    rows,
    cellGreys,
  };
  refreshCells(ground, wholeBox(ground));
  return ground;
}

const bare = new Float32Array(2 * LIGHT_SAMPLES);
const seen = new Float32Array(2 * LIGHT_SAMPLES);

/**
 * Finds the gain and offset that make the ground look most like the picture, which undoes flicker and a change of
 * exposure. Each round gives less weight to the cells that fit badly, as something lies on those.
 */
export function fitLight(ground: Ground, { data }: Grey): void {
  const { cellGreys, cellPx, columns, rows, width } = ground;
  const stride = Math.ceil(Math.sqrt((columns * rows) / LIGHT_SAMPLES));
  let count = 0;
  for (let row = stride >> 1; row < rows; row += stride) {
    for (let column = stride >> 1; column < columns && count < seen.length; column += stride) {
      bare[count] = cellGreys[row * columns + column] as number;
      seen[count] = cellMean(data, (row * width + column) * cellPx, width);
      // A pixel that is blown out says nothing of the gain.
      if ((seen[count] as number) < 250) count++;
    }
  }
  let { gain, offset } = ground;
  for (let round = 0; round < FIT_ROUNDS; round++) {
    let [total, sumBare, sumSeen, sumSquares, sumProducts] = [0, 0, 0, 0, 0];
    for (let sample = 0; sample < count; sample++) {
      const x = bare[sample] as number;
      const y = seen[sample] as number;
      const weight = 1 / (1 + Math.abs(y - gain * x - offset));
      total += weight;
      sumBare += weight * x;
      sumSeen += weight * y;
      sumSquares += weight * x * x;
      sumProducts += weight * x * y;
    }
    // The same slight pull towards a gain of 1 keeps the fit solvable on a ground that is all black.
    const [a, b, c] = [sumSquares + total, sumBare, total * (1 + OFFSET_PENALTY)];
    const determinant = a * c - b * b;
    if (!(determinant > 0)) return;
    gain = Math.max(0.05, ((sumProducts + total) * c - b * sumSeen) / determinant);
    offset = (sumSeen - gain * sumBare) / total;
  }
  ground.gain = gain;
  ground.offset = offset;
}

/** How much brighter the picture is now than when the ground was first seen. */
export const exposureOf = ({ gain, adoptedGain }: Ground): number => gain * adoptedGain;

/** How far each pixel differs from the bare table. */
export function differenceOf({ greys, gain, offset }: Ground, { width, height, data }: Grey): Grey {
  const difference = new Uint8Array(data.length);
  for (let pixel = 0; pixel < data.length; pixel++) {
    const bareGrey = Math.min(255, gain * (greys[pixel] as number) + offset);
    difference[pixel] = Math.abs((data[pixel] as number) - bareGrey);
  }
  return { width, height, data: difference };
}
