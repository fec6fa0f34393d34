// Finds the rectangle to play in within a headset's boundary, which is any polygon on the floor.
import { distance, heading, QUARTER_TURN, rotate, sub, type Vec } from '../../../game-kit/index.ts';
import { SMALLEST_HALF } from '../hall.ts';
import { type Placement, pinning } from './placement.ts';

/** The search cuts the floor into strips of this many metres. */
const STRIP = 0.05;
/** A rectangle may touch the boundary. This many metres keep rounding from making that a crossing. */
const SLACK = 1e-6;
/** The search tries the directions of this many of the longest edges, and this many evenly spread ones. */
const DIRECTIONS = { edges: 4, spread: 18 };

export interface PlayArea {
  /** Takes the headset's coordinates to the area's, whose origin is its middle and whose x is its long side. */
  placement: Placement;
  half: Vec;
}

type Span = readonly [left: number, right: number];

const isRoomy = ([long, short]: Vec): boolean => long >= SMALLEST_HALF[0] && short >= SMALLEST_HALF[1];

const edgesOf = (polygon: readonly Vec[]): [Vec, Vec][] =>
  polygon.map((from, index) => [from, polygon[(index + 1) % polygon.length] ?? from]);

/** The stretches of x in which the whole strip from `low` to `high` lies inside the polygon. */
function spansInside(edges: readonly [Vec, Vec][], low: number, high: number): Span[] {
  const middle = (low + high) / 2;
  const walls: { left: number; right: number; isCrossing: boolean }[] = [];
  for (const [[x1, y1], [x2, y2]] of edges) {
    const [from, to] = [Math.max(low, Math.min(y1, y2)), Math.min(high, Math.max(y1, y2))];
    if (to < low + SLACK || from > high - SLACK) continue;
    const ends = y1 === y2 ? [x1, x2] : [from, to].map((y) => x1 + ((x2 - x1) * (y - y1)) / (y2 - y1));
    walls.push({ left: Math.min(...ends), right: Math.max(...ends), isCrossing: y1 < middle !== y2 < middle });
  }
  const spans: Span[] = [];
  let [reached, isInside] = [-Infinity, false];
  for (const { left, right, isCrossing } of walls.sort((a, b) => a.left - b.left)) {
    if (isInside && left > reached) spans.push([reached, left]);
    reached = Math.max(reached, right);
    isInside = isInside !== isCrossing;
  }
  return spans;
}

const floorOf = (half: Vec): number => half[0] * half[1];

/** The largest roomy rectangle whose long side lies in this direction. */
function fitAlong(boundary: readonly Vec[], direction: number): PlayArea | null {
  const turned = boundary.map((point) => rotate(point, -direction));
  const edges = edgesOf(turned);
  const [first, last] = [Math.min(...turned.map(([, y]) => y)), Math.max(...turned.map(([, y]) => y))];
  const strips = Array.from({ length: Math.floor((last - first + SLACK) / STRIP) }, (_, row): Span => {
    const spans = spansInside(edges, first + row * STRIP, first + (row + 1) * STRIP);
    return spans.sort((a, b) => b[1] - b[0] - (a[1] - a[0]))[0] ?? [0, 0];
  });
  let best: PlayArea | null = null;
  for (let top = 0; top < strips.length; top++) {
    let [left, right] = [-Infinity, Infinity];
    for (let row = top; row < strips.length; row++) {
      left = Math.max(left, strips[row]?.[0] ?? 0);
      right = Math.min(right, strips[row]?.[1] ?? 0);
      const half: Vec = [(right - left) / 2, ((row + 1 - top) * STRIP) / 2];
      if (half[0] < half[1] - SLACK) break;
      if (!isRoomy(half) || (best && floorOf(half) <= floorOf(best.half))) continue;
      const middle = rotate([left + half[0], first + top * STRIP + half[1]], direction);
      best = { placement: pinning(middle, [0, 0], -direction, 0), half };
    }
  }
  return best;
}

/** The largest rectangle that the search finds in a boundary, or null if none is large enough to walk in. */
export function fitPlayArea(boundary: readonly Vec[]): PlayArea | null {
  const alongEdges = edgesOf(boundary)
    .sort((a, b) => distance(...b) - distance(...a))
    .slice(0, DIRECTIONS.edges)
    .map(([from, to]) => heading(sub(to, from)));
  const spread = Array.from({ length: DIRECTIONS.spread }, (_, step) => (2 * QUARTER_TURN * step) / DIRECTIONS.spread);
  const areas = [...alongEdges, ...spread].flatMap((direction) => fitAlong(boundary, direction) ?? []);
  return areas.sort((a, b) => floorOf(b.half) - floorOf(a.half))[0] ?? null;
}

/** The half sizes of the largest upright rectangle round the origin, or null if none is large enough to walk in. */
export function fitRoundOrigin(boundary: readonly Vec[]): Vec | null {
  const edges = edgesOf(boundary);
  let best: Vec | null = null;
  for (let depth = SMALLEST_HALF[1]; ; depth += STRIP) {
    const span = spansInside(edges, -depth, depth).find(([left, right]) => left < 0 && right > 0);
    const half: Vec = [span ? Math.min(-span[0], span[1]) : 0, depth];
    if (!isRoomy(half)) return best;
    if (!best || floorOf(half) > floorOf(best)) best = half;
  }
}
