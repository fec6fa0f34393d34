// The quick look at a whole picture. Whatever touches the table has sharp edges, and daylight, flicker and a hand in
// the air have none. So only the lattice is read, and only for steps from one cell to the next along a row.
import type { Grey } from '../sketch/picture.ts';
import type { Ground } from './ground.ts';

/** Whether a thing is brighter (1) or darker (-1) than what is around it. */
export type Sign = 1 | -1;

/** A place that may lie inside a thing, in pixels. */
export interface Seed {
  x: number;
  y: number;
  sign: Sign;
  /** By how many grey levels it stands out. */
  height: number;
  /** It is known to be larger than a fingertip. */
  isLarge: boolean;
}

/** A step counts from this many times the noise of a step, and never below `LEAST_STEP` grey levels. */
const STEP_NOISES = 4;
const LEAST_STEP = 3;
/** The noise is measured on a few steps in each picture, and followed at this rate. */
const NOISE_SAMPLES = 120;
const NOISE_GAIN = 0.1;
/** A third of all normally distributed values are smaller than this many standard deviations. */
const THIRD_SIGMAS = 0.43;
/** A seed is compared with the eight cells that lie this far from it. */
const RING_CELLS = 2;

export interface Scan {
  /** The picture less the ground, for each cell. */
  differences: Float32Array;
  /** The cells that differ sharply from their left neighbour. */
  steps: Int32Array;
  stepCount: number;
  /** How far each cell beside a step stands out from its ring. It is 0 elsewhere. */
  heights: Float32Array;
  /** The standard deviation of a step on the bare table, in grey levels. It is undefined before the first scan. */
  stepNoise: number | undefined;
}

export const createScan = ({ cellGreys: { length } }: Ground): Scan => ({
  differences: new Float32Array(length),
  steps: new Int32Array(length),
  stepCount: 0,
  heights: new Float32Array(length),
  stepNoise: undefined,
});

/** A cell averages four pixels, and a step is the difference of two cells. */
export const pixelNoise = ({ stepNoise = 0 }: Scan): number => stepNoise * Math.SQRT2;

function findSteps(scan: Scan, ground: Ground, data: Uint8Array, leastStep: number): void {
  const { differences, steps } = scan;
  const { cellGreys, cellPx, columns, rows, width, gain, offset } = ground;
  const pairs = new DataView(data.buffer, data.byteOffset, data.length);
  let count = 0;
  for (let row = 0, cell = 0; row < rows; row++) {
    const first = cell;
    let left = 0;
    for (let pixel = row * cellPx * width; cell < first + columns; cell++, pixel += cellPx) {
      const above = pairs.getUint16(pixel, true);
      const below = pairs.getUint16(pixel + width, true);
      const grey = ((above & 255) + (above >> 8) + (below & 255) + (below >> 8)) * 0.25;
      const difference = grey - gain * (cellGreys[cell] as number) - offset;
      differences[cell] = difference;
      if (Math.abs(difference - left) > leastStep && cell > first) steps[count++] = cell;
      left = difference;
    }
  }
  scan.stepCount = count;
}

const sizes = new Float32Array(NOISE_SAMPLES);

function measureNoise(scan: Scan): void {
  const { differences, stepNoise } = scan;
  let count = 0;
  for (let sample = 0; sample < NOISE_SAMPLES; sample++) {
    const cell = 1 + Math.floor(((sample * 0.618034) % 1) * (differences.length - 1));
    sizes[count] = Math.abs((differences[cell] as number) - (differences[cell - 1] as number));
    // Where the picture is all black or blown out, it has no noise to measure.
    if ((sizes[count] as number) > 0.01) count++;
  }
  const noise =
    count < NOISE_SAMPLES / 10 ? 0 : (sizes.subarray(0, count).sort()[Math.floor(count / 3)] as number) / THIRD_SIGMAS;
  // A jump, as when the gain goes up, is followed at once.
  scan.stepNoise =
    stepNoise === undefined || noise > 2 * stepNoise ? noise : stepNoise + NOISE_GAIN * (noise - stepNoise);
}

const leastStepOf = ({ stepNoise = 0 }: Scan): number => Math.max(LEAST_STEP, STEP_NOISES * stepNoise);

export function scanPicture(scan: Scan, ground: Ground, { data }: Grey): void {
  const before = leastStepOf(scan);
  findSteps(scan, ground, data, before);
  measureNoise(scan);
  // The picture was much noisier than the last, so most of its steps were noise.
  if (leastStepOf(scan) > 1.5 * before) findSteps(scan, ground, data, leastStepOf(scan));
}

const threeInRow = (differences: Float32Array, middle: number, west: number, east: number): number =>
  (differences[middle + west] as number) + (differences[middle] as number) + (differences[middle + east] as number);

function heightOf(differences: Float32Array, cell: number, { columns, rows }: Ground): number {
  const column = cell % columns;
  const row = (cell - column) / columns;
  const west = -Math.min(RING_CELLS, column);
  const east = Math.min(RING_CELLS, columns - 1 - column);
  const north = cell - Math.min(RING_CELLS, row) * columns;
  const south = cell + Math.min(RING_CELLS, rows - 1 - row) * columns;
  const ring =
    threeInRow(differences, north, west, east) +
    threeInRow(differences, cell, west, east) +
    threeInRow(differences, south, west, east) -
    (differences[cell] as number);
  return (differences[cell] as number) - ring / 8;
}

function isHighest(heights: Float32Array, cell: number, sign: Sign, columns: number): boolean {
  const height = sign * (heights[cell] as number);
  for (let middle = cell - columns; middle <= cell + columns; middle += columns) {
    for (let other = Math.max(0, middle - 1); other <= middle + 1 && other < heights.length; other++)
      if (sign * (heights[other] as number) > height) return false;
  }
  return true;
}

/**
 * The cells beside a step that stand out more than their neighbours do, the highest first. A cell against the
 * table's `polarity` must also differ from the bare table, or it is only the gap between two things.
 */
export function findSeeds(scan: Scan, ground: Ground, leastHeight: number, polarity: Sign | 0): Seed[] {
  const { differences, steps, stepCount, heights } = scan;
  const { columns, cellPx } = ground;
  const cells: number[] = [];
  for (let step = 0; step < stepCount; step++) {
    for (let cell = (steps[step] as number) - 1; cell <= (steps[step] as number); cell++) {
      if (heights[cell] !== 0) continue;
      const height = heightOf(differences, cell, ground);
      if (Math.abs(height) < leastHeight) continue;
      if (height * polarity <= 0 && (differences[cell] as number) / height < 1) continue;
      heights[cell] = height;
      cells.push(cell);
    }
  }
  const seeds: Seed[] = [];
  for (const cell of cells) {
    const sign = (heights[cell] as number) > 0 ? 1 : -1;
    const height = sign * (heights[cell] as number);
    if (!isHighest(heights, cell, sign, columns)) continue;
    seeds.push({
      x: (cell % columns) * cellPx + 1,
      y: Math.floor(cell / columns) * cellPx + 1,
      sign,
      height,
      isLarge: false,
    });
  }
  for (const cell of cells) heights[cell] = 0;
  return seeds.sort((a, b) => b.height - a.height);
}
