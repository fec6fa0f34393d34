// Follows the edge of a dark shape, and finds its corners if it has four straight sides.
import { add, cross, distance, scale, sub, type Vec } from '../geometry.ts';
import type { Grey } from '../sketch/picture.ts';

/** Pixels from `left` and `top`, up to but without `right` and `bottom`. */
export interface PixelBox {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Corners in clockwise order. */
export type Quad = readonly [Vec, Vec, Vec, Vec];

const MIN_SIDE_PX = 12;
const MAX_EDGE_POINTS = 2048;
/** Blur rounds the corners, so this share at each end of a side is left out of its fit. */
const ROUNDED_SHARE = 0.15;
/** How far the edge may stray from a straight side, as a root mean square in shares of that side. */
const MAX_WOBBLE = 0.04;
/** How much longer one side may be than another, as pixels need not be square. */
const MAX_STRETCH = 1.7;

const edgeX = new Float64Array(MAX_EDGE_POINTS);
const edgeY = new Float64Array(MAX_EDGE_POINTS);
const edgeAt = (index: number): Vec => [edgeX[index] as number, edgeY[index] as number];

/**
 * Walks clockwise round the shape from a dark pixel whose left neighbour is light, and notes where the grey crosses the
 * threshold. Gives the number of points, or 0 if the shape reaches the rim of the box or the edge is that of a hole.
 */
function traceEdge({ width, data }: Grey, box: PixelBox, startX: number, startY: number, threshold: number): number {
  let x = startX;
  let y = startY;
  let outX = -1;
  let outY = 0;
  let turns = 0;
  for (let count = 0; count < MAX_EDGE_POINTS; count++) {
    if (x <= box.left || y <= box.top || x >= box.right - 1 || y >= box.bottom - 1) return 0;
    if (count > 0 && x === startX && y === startY && outX === -1) return turns > 0 ? count : 0;
    const pixel = y * width + x;
    const out = outY * width + outX;
    const dark = data[pixel] as number;
    const share = (threshold - dark) / ((data[pixel + out] as number) - dark);
    edgeX[count] = x + 0.5 + share * outX;
    edgeY[count] = y + 0.5 + share * outY;
    const aheadX = 0 - outY;
    const aheadY = outX;
    const ahead = pixel + aheadY * width + aheadX;
    if ((data[ahead] as number) >= threshold) {
      outX = aheadX;
      outY = aheadY;
      turns++;
      continue;
    }
    x += aheadX;
    y += aheadY;
    if ((data[ahead + out] as number) >= threshold) continue;
    x += outX;
    y += outY;
    outX = 0 - aheadX;
    outY = 0 - aheadY;
    turns--;
  }
  return 0;
}

function farthestFrom(count: number, [x, y]: Vec): number {
  let [best, most] = [0, 0];
  for (let index = 0; index < count; index++) {
    const squared = ((edgeX[index] as number) - x) ** 2 + ((edgeY[index] as number) - y) ** 2;
    if (squared <= most) continue;
    best = index;
    most = squared;
  }
  return best;
}

/** The point between two others that lies farthest out from the line through them. */
function outermost(count: number, from: number, to: number): number {
  const [x, y] = sub(edgeAt(to), edgeAt(from));
  let [best, most] = [from, -Infinity];
  for (let index = from; index !== to; index = (index + 1) % count) {
    const out = (edgeX[index] as number) * y - (edgeY[index] as number) * x;
    if (out <= most) continue;
    best = index;
    most = out;
  }
  return best;
}

interface Line {
  at: Vec;
  along: Vec;
}

/** The line of least squares through the edge between two corners, if the edge is straight there. */
function fitSide(count: number, from: number, to: number): Line | undefined {
  const span = (to - from + count) % count;
  const skipped = Math.ceil(ROUNDED_SHARE * span);
  const used = span + 1 - 2 * skipped;
  let [sumX, sumY, sumXX, sumXY, sumYY] = [0, 0, 0, 0, 0];
  for (let step = skipped; step < skipped + used; step++) {
    const x = edgeX[(from + step) % count] as number;
    const y = edgeY[(from + step) % count] as number;
    sumX += x;
    sumY += y;
    sumXX += x * x;
    sumXY += x * y;
    sumYY += y * y;
  }
  const [x, y] = [sumX / used, sumY / used];
  const [xx, xy, yy] = [sumXX / used - x * x, sumXY / used - x * y, sumYY / used - y * y];
  const wobbleSquared = (xx + yy) / 2 - Math.sqrt(((xx - yy) / 2) ** 2 + xy * xy);
  if (wobbleSquared > (MAX_WOBBLE * distance(edgeAt(from), edgeAt(to))) ** 2) return undefined;
  const angle = Math.atan2(2 * xy, xx - yy) / 2;
  return { at: [x, y], along: [Math.cos(angle), Math.sin(angle)] };
}

const crossing = (a: Line, b: Line): Vec =>
  add(a.at, scale(a.along, cross(sub(b.at, a.at), b.along) / cross(a.along, b.along)));

/** The corners of the dark shape whose left edge is at a pixel, if that shape is roughly a square within the box. */
export function quadAt(picture: Grey, box: PixelBox, x: number, y: number, threshold: number): Quad | undefined {
  const count = traceEdge(picture, box, x, y, threshold);
  if (count < 4 * MIN_SIDE_PX) return undefined;
  const first = farthestFrom(count, edgeAt(farthestFrom(count, [x, y])));
  const third = farthestFrom(count, edgeAt(first));
  const corners = [first, outermost(count, first, third), third, outermost(count, third, first)];
  const nextOf = (index: number): number => corners[(index + 1) % 4] as number;
  const sidesPx = corners.map((corner, index) => distance(edgeAt(corner), edgeAt(nextOf(index))));
  if (Math.max(...sidesPx) > MAX_STRETCH * Math.min(...sidesPx)) return undefined;
  const [a, b, c, d] = corners.map((corner, index) => fitSide(count, corner, nextOf(index)));
  return a && b && c && d && [crossing(d, a), crossing(a, b), crossing(b, c), crossing(c, d)];
}
