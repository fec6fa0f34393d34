// From a mask back to outlines. The work grows only in step with their length, so that any edit fits in a tick.
import { cross, type Vec } from '../../game-kit/index.ts';
import { GRAIN, type Mask } from './mask.ts';

/** An outline keeps within this of the middle of each cell's side that it follows, so it fills the same cells again. */
const LEEWAY = 0.45 * GRAIN;
/** The four ways along a cell's side, clockwise from the east. */
const ACROSS = new Int8Array([1, 0, -1, 0]);
const DOWN = new Int8Array([0, 1, 0, -1]);

export const areaOf = (outline: readonly Vec[]): number =>
  Math.abs(outline.reduce((sum, at, index) => sum + cross(at, outline[(index + 1) % outline.length] as Vec), 0)) / 2;

/**
 * The corners of one outline, whose first `count` sides are in `ways` and whose first side has its middle at `first`.
 * From each corner, a cone of directions narrows with every side, and the last middle within it is the next corner.
 */
function straighten(first: Vec, ways: Uint8Array, count: number): Vec[] {
  const corners: Vec[] = [];
  let cornerX = first[0];
  let cornerY = first[1];
  for (let from = 0; from < count; ) {
    corners.push([cornerX, cornerY]);
    // Scalars, as this loop runs for every side of every cell on an outline.
    let x = 0;
    let y = 0;
    let leftX = 0;
    let leftY = 0;
    let rightX = 0;
    let rightY = 0;
    let bestX = 0;
    let bestY = 0;
    let best = from;
    for (let side = from + 1; side <= count; side++) {
      const last = ways[side - 1] as number;
      const way = ways[side === count ? 0 : side] as number;
      const across = ACROSS[way] as number;
      const down = DOWN[way] as number;
      x += (((ACROSS[last] as number) + across) * GRAIN) / 2;
      y += (((DOWN[last] as number) + down) * GRAIN) / 2;
      if (x * across + y * down <= 0) break;
      if (leftX * y - leftY * x >= 0 && rightX * y - rightY * x <= 0) {
        bestX = x;
        bestY = y;
        best = side;
      }
      if (leftX * (y - across * LEEWAY) - leftY * (x + down * LEEWAY) >= 0) {
        leftX = x + down * LEEWAY;
        leftY = y - across * LEEWAY;
      }
      if (rightX * (y + across * LEEWAY) - rightY * (x - down * LEEWAY) <= 0) {
        rightX = x - down * LEEWAY;
        rightY = y + across * LEEWAY;
      }
      if (leftX * rightY - leftY * rightX < 0) break;
    }
    cornerX += bestX;
    cornerY += bestY;
    from = best;
  }
  return corners;
}

/** Walks round all ink with the ink on its right. Cells that touch at a corner hang together. */
function outlinesOf({ left, top, cols, rows, cells }: Mask): Vec[][] {
  const pitch = cols + 2;
  const ink = new Uint8Array(pitch * (rows + 2));
  for (let row = 0; row < rows; row++) ink.set(cells.subarray(row * cols, (row + 1) * cols), (row + 1) * pitch + 1);
  const steps = new Int32Array([1, pitch, -1, -pitch]);
  const hasTopTraced = new Uint8Array(ink.length);
  const ways = new Uint8Array(2 * ink.length);
  const outlines: Vec[][] = [];
  for (let first = pitch; first < ink.length; first++) {
    if ((ink[first] as number) <= (ink[first - pitch] as number) || hasTopTraced[first]) continue;
    let count = 0;
    for (let cell = first, way = 0; count === 0 || cell !== first || way !== 0; ) {
      ways[count++] = way;
      if (way === 0) hasTopTraced[cell] = 1;
      const ahead = cell + (steps[way] as number);
      const outside = ahead + (steps[(way + 3) & 3] as number);
      if (ink[outside]) {
        cell = outside;
        way = (way + 3) & 3;
      } else if (ink[ahead]) cell = ahead;
      else way = (way + 1) & 3;
    }
    const start: Vec = [left + ((first % pitch) - 0.5) * GRAIN, top + (Math.floor(first / pitch) - 1) * GRAIN];
    outlines.push(straighten(start, ways, count));
  }
  return outlines;
}

/** Twice the area that an outline gains or loses if this corner is cut. */
function weightOf(outline: readonly Vec[], index: number): number {
  const at = outline[index] as Vec;
  const before = outline[(index || outline.length) - 1] as Vec;
  const after = outline[(index + 1) % outline.length] as Vec;
  return Math.abs((before[0] - at[0]) * (after[1] - at[1]) - (before[1] - at[1]) * (after[0] - at[0]));
}

/** Cuts up to `most` of the corners that matter least, but no two neighbours, as each cut changes the other's weight. */
function cutCorners(outlines: Vec[][], total: number, most: number): Vec[][] {
  const weights = new Uint32Array(total);
  let next = 0;
  for (const outline of outlines)
    for (let index = 0; index < outline.length; index++) weights[next++] = weightOf(outline, index);
  const heaviest = weights.slice().sort()[Math.min(2 * most - 2, total >> 1)] as number;
  let left = most;
  next = 0;
  return outlines
    .map((outline) => {
      let isBesideCut = false;
      return outline.filter(() => {
        isBesideCut = (weights[next++] as number) <= heaviest && !isBesideCut && left-- > 0;
        return !isBesideCut;
      });
    })
    .filter((outline) => outline.length >= 3);
}

/** The outlines of the ink, in whole units. If they have more than `maxPoints` corners, the slightest are cut. */
export function trace(mask: Mask, maxPoints: number): Vec[][] {
  for (let outlines = outlinesOf(mask); ; ) {
    const total = outlines.reduce((sum, { length }) => sum + length, 0);
    if (total <= maxPoints) return outlines;
    outlines = cutCorners(outlines, total, total - maxPoints);
  }
}
