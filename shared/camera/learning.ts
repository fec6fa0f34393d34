// Keeps the ground up to date, a few rows of tiles in each picture. A tile under a thing is never learned, so a token
// cannot fade however long it rests.
import { clamp } from '../geometry.ts';
import type { Grey } from '../sketch/picture.ts';
import { quantile } from '../statistics.ts';
import { type Box, type Ground, refreshCells, TILE_CELLS, wholeBox } from './ground.ts';
import type { Scan } from './scan.ts';

interface Pace {
  share: number;
  mostGreys: number;
}

/** Every tile has its turn once in this many pictures. */
const ROUND_PICTURES = 96;
/**
 * In one turn a calm tile learns this share of its difference, but no more than this many grey levels. Without that
 * limit, the glow of a passing hand would leave edges in the ground.
 */
const CALM: Pace = { share: 0.3, mostGreys: 1 };
/** The first few pictures are averaged whole, which takes the noise out of the ground. */
const FIRST = { pictures: 8, mostGreys: 2 };
const AT_ONCE: Pace = { share: 1, mostGreys: Infinity };
/** A tile stays as it is for this long after a thing lay on it, since the thing may only be hidden. */
const HELD_MS = 1500;
/** An edge that belongs to no thing is learned after this long: a patch of sun, or a cable that was moved. */
const CLUTTER_MS = 20_000;
/** A ghost is an edge that the ground has and the picture lacks, in this many pictures in a row. */
const GHOST_PICTURES = 3;
const GHOST_STEP_SHARE = 0.4;
/** A fainter ghost than this, in grey levels, hides no thing and is left to be learned as clutter. */
const LEAST_GHOST = 16;
const ADOPT_EVERY_PICTURES = 4096;

export interface Learning {
  tilePx: number;
  columns: number;
  rows: number;
  /** For each tile: when a thing last lay on it, and the last picture in which it had steps. */
  coveredMs: Float64Array;
  steppedAt: Float64Array;
  /** Since when it has had steps in each of its turns. */
  clutteredMs: Float64Array;
  ghostPictures: Uint8Array;
  /** How far its last turn moved it. Where that could not be measured, it is the mean of the neighbours'. */
  drifts: Float32Array;
  pictures: number;
  /** The rows of tiles that have had their turn, ever. */
  turns: number;
}

export function createLearning({ cellPx, width, height }: Ground): Learning {
  const tilePx = TILE_CELLS * cellPx;
  const [columns, rows] = [Math.ceil(width / tilePx), Math.ceil(height / tilePx)];
  const tiles = columns * rows;
  return {
    tilePx,
    columns,
    rows,
    coveredMs: new Float64Array(tiles).fill(-Infinity),
    steppedAt: new Float64Array(tiles).fill(-Infinity),
    clutteredMs: new Float64Array(tiles).fill(Infinity),
    ghostPictures: new Uint8Array(tiles),
    drifts: new Float32Array(tiles),
    pictures: 0,
    turns: 0,
  };
}

/** Notes that a thing lies in a box, so that it is not learned. */
export function cover({ coveredMs, tilePx, columns, rows }: Learning, box: Box, tMs: number): void {
  const first = Math.max(0, Math.floor(box.left / tilePx));
  const end = Math.min(columns, Math.ceil(box.right / tilePx));
  for (let row = Math.max(0, Math.floor(box.top / tilePx)); row < Math.min(rows, box.bottom / tilePx); row++)
    coveredMs.fill(tMs, row * columns + first, row * columns + end);
}

function boxOf({ tilePx, columns }: Learning, { width, height }: Ground, tile: number): Box {
  const [left, top] = [(tile % columns) * tilePx, Math.floor(tile / columns) * tilePx];
  return { left, top, right: Math.min(width, left + tilePx), bottom: Math.min(height, top + tilePx) };
}

/** Moves the ground in a box towards the picture, and returns by how much on average. */
function blend({ greys, width, gain, offset }: Ground, { data }: Grey, box: Box, pace: Pace): number {
  const { share, mostGreys } = pace;
  const { left, top, right, bottom } = box;
  const perGain = 1 / gain;
  let sum = 0;
  for (let y = top; y < bottom; y++) {
    for (let pixel = y * width + left, end = y * width + right; pixel < end; pixel++) {
      const grey = greys[pixel] as number;
      const wanted = share * (((data[pixel] as number) - offset) * perGain - grey);
      const change = Math.abs(wanted) > mostGreys ? Math.sign(wanted) * mostGreys : wanted;
      greys[pixel] = grey + change;
      sum += change;
    }
  }
  return sum / ((right - left) * (bottom - top));
}

function transform({ greys, width }: Ground, { left, top, right, bottom }: Box, gain: number, offset: number): void {
  for (let y = top; y < bottom; y++) {
    for (let pixel = y * width + left, end = y * width + right; pixel < end; pixel++)
      greys[pixel] = gain * (greys[pixel] as number) + offset;
  }
}

/** Whether the ground's steps in a tile, along rows and columns, are much higher than the picture's. */
function holdsGhost({ differences }: Scan, ground: Ground, { left, top, right, bottom }: Box): boolean {
  const { cellGreys, cellPx, columns, rows, gain } = ground;
  let [inGround, inPicture] = [0, 0];
  for (let row = top / cellPx; row < Math.min(rows, bottom / cellPx); row++) {
    for (let column = left / cellPx; column < Math.min(columns, right / cellPx); column++) {
      const cell = row * columns + column;
      for (let axis = 0; axis < 2; axis++) {
        const other = axis === 0 ? cell - Math.sign(column) : cell - Math.sign(row) * columns;
        const step = gain * ((cellGreys[cell] as number) - (cellGreys[other] as number));
        inGround += step ** 2;
        inPicture += (step + (differences[cell] as number) - (differences[other] as number)) ** 2;
      }
    }
  }
  return inGround > LEAST_GHOST ** 2 && inPicture < GHOST_STEP_SHARE ** 2 * inGround;
}

/** The median difference in a tile and the tiles round it, of which a ghost covers less than half. */
function differenceAround({ differences }: Scan, { cellPx, columns, rows }: Ground, { left, top }: Box): number {
  const around: number[] = [];
  for (let row = top / cellPx - TILE_CELLS; row < top / cellPx + 2 * TILE_CELLS; row++) {
    for (let column = left / cellPx - TILE_CELLS; column < left / cellPx + 2 * TILE_CELLS; column++)
      around.push(differences[clamp(row, 0, rows - 1) * columns + clamp(column, 0, columns - 1)] as number);
  }
  return quantile(around, 0.5);
}

const tilesAround = ({ columns, rows }: Learning, tile: number): number[] => [
  tile % columns > 0 ? tile - 1 : tile,
  tile % columns < columns - 1 ? tile + 1 : tile,
  tile >= columns ? tile - columns : tile,
  tile < (rows - 1) * columns ? tile + columns : tile,
];

/** Notes which tiles have steps, and replaces those where something has gone that was taken for the ground. */
function clearGhosts(learning: Learning, ground: Ground, scan: Scan, picture: Grey, tMs: number): void {
  const { steppedAt, coveredMs, ghostPictures, pictures } = learning;
  const ghosts: number[] = [];
  for (let step = 0; step < scan.stepCount; step++) {
    const cell = scan.steps[step] as number;
    const row = Math.floor(cell / ground.columns);
    const tile = Math.floor(row / TILE_CELLS) * learning.columns + Math.floor((cell % ground.columns) / TILE_CELLS);
    if (steppedAt[tile] === pictures) continue;
    const before = steppedAt[tile] === pictures - 1 ? (ghostPictures[tile] as number) : 0;
    steppedAt[tile] = pictures;
    const isGhost = coveredMs[tile] !== tMs && holdsGhost(scan, ground, boxOf(learning, ground, tile));
    ghostPictures[tile] = isGhost ? before + 1 : 0;
    if (isGhost && before + 1 >= GHOST_PICTURES) ghosts.push(tile);
  }
  // A step at a tile's border is the ghost's edge in the tile beside it, so the neighbours go too.
  for (const tile of new Set(ghosts.flatMap((ghost) => [ghost, ...tilesAround(learning, ghost)]))) {
    const hasOwnSteps = steppedAt[tile] === pictures && ghostPictures[tile] === 0;
    if (coveredMs[tile] === tMs || hasOwnSteps) continue;
    const box = boxOf(learning, ground, tile);
    blend(ground, picture, box, AT_ONCE);
    // Whatever glow or shade lies over the ghost stays out of the ground.
    transform(ground, box, 1, -differenceAround(scan, ground, box) / ground.gain);
    refreshCells(ground, box);
  }
}

function learnRow(learning: Learning, ground: Ground, picture: Grey, row: number, pace: Pace, tMs: number): void {
  const { columns, tilePx, coveredMs, steppedAt, clutteredMs, drifts, pictures } = learning;
  for (let tile = row * columns; tile < (row + 1) * columns; tile++) {
    const around = tilesAround(learning, tile);
    const isHeld = tMs - (coveredMs[tile] as number) < HELD_MS;
    const hasSteps = steppedAt[tile] === pictures || around.some((other) => steppedAt[other] === pictures);
    clutteredMs[tile] = hasSteps && !isHeld ? Math.min(clutteredMs[tile] as number, tMs) : Infinity;
    const box = boxOf(learning, ground, tile);
    if (tMs - (clutteredMs[tile] as number) > CLUTTER_MS) blend(ground, picture, box, AT_ONCE);
    else if (!isHeld && !hasSteps) drifts[tile] = blend(ground, picture, box, pace);
    else {
      // The ground that cannot be seen is taken to drift as the ground around it does.
      drifts[tile] = around.reduce((sum, other) => sum + (drifts[other] as number), 0) / around.length;
      transform(ground, box, 1, drifts[tile] as number);
    }
  }
  refreshCells(ground, { ...wholeBox(ground), top: row * tilePx, bottom: (row + 1) * tilePx });
}

/** Takes the light into the ground's greys, so that neither can wander off over the months while the other makes up. */
function adoptLight(ground: Ground): void {
  transform(ground, wholeBox(ground), ground.gain, ground.offset);
  refreshCells(ground, wholeBox(ground));
  Object.assign(ground, { gain: 1, offset: 0, adoptedGain: ground.adoptedGain * ground.gain });
}

/** Learns from a picture that has been scanned, and whose things have been covered. */
export function learn(learning: Learning, ground: Ground, scan: Scan, picture: Grey, tMs: number): void {
  const pictures = ++learning.pictures;
  clearGhosts(learning, ground, scan, picture, tMs);
  for (; learning.turns < (pictures * learning.rows) / ROUND_PICTURES; learning.turns++)
    learnRow(learning, ground, picture, learning.turns % learning.rows, CALM, tMs);
  const firstPace = { share: 1 / pictures, mostGreys: FIRST.mostGreys };
  for (let row = 0; row < learning.rows && pictures <= FIRST.pictures; row++)
    learnRow(learning, ground, picture, row, firstPace, tMs);
  if (pictures % ADOPT_EVERY_PICTURES === 0) adoptLight(ground);
}
