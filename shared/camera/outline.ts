// What the ends of the rays enclose: a closed thing, the rounded end of a finger, or nothing.
import { RAY_COS, RAY_SIN, RAYS, type Rays } from './rays.ts';

/** A thing's place and size, in pixels. `length` lies along `angle`, and `breadth` across it. */
export interface Outline {
  x: number;
  y: number;
  area: number;
  angle: number;
  length: number;
  breadth: number;
  /** The rays that ended on it, as bits. */
  rim: number;
}

/** A run of neighbouring rays. */
export interface Arc {
  first: number;
  count: number;
}

const ALL_RAYS = (1 << RAYS) - 1;
/** A fingertip's round end takes up at least this many rays in a row. */
const TIP_RAYS = 9;

const endX = ({ lengths }: Rays, ray: number): number => (lengths[ray] as number) * (RAY_COS[ray] as number);
const endY = ({ lengths }: Rays, ray: number): number => (lengths[ray] as number) * (RAY_SIN[ray] as number);

/** The polygon through the ends of all rays, with the axes of the ellipse that has its area and second moments. */
export function polygonOf(rays: Rays): Outline {
  let [area, sumX, sumY, sumXx, sumYy, sumXy] = [0, 0, 0, 0, 0, 0];
  for (let ray = 0; ray < RAYS; ray++) {
    const next = (ray + 1) % RAYS;
    const ax = endX(rays, ray);
    const ay = endY(rays, ray);
    const bx = endX(rays, next);
    const by = endY(rays, next);
    const triangle = (ax * by - ay * bx) / 2;
    area += triangle;
    sumX += (triangle * (ax + bx)) / 3;
    sumY += (triangle * (ay + by)) / 3;
    sumXx += (triangle * (ax * ax + ax * bx + bx * bx)) / 6;
    sumYy += (triangle * (ay * ay + ay * by + by * by)) / 6;
    sumXy += (triangle * (2 * ax * ay + ax * by + bx * ay + 2 * bx * by)) / 12;
  }
  const [x, y] = [sumX / area, sumY / area];
  const [xx, yy, xy] = [sumXx / area - x * x, sumYy / area - y * y, sumXy / area - x * y];
  const spread = Math.sqrt(((xx - yy) / 2) ** 2 + xy * xy);
  const stretch = (((xx + yy) / 2 + spread) / Math.max(1e-6, (xx + yy) / 2 - spread)) ** 0.25;
  const diameter = 2 * Math.sqrt(area / Math.PI);
  const angle = Math.atan2(2 * xy, xx - yy) / 2;
  const [length, breadth] = [diameter * stretch, diameter / stretch];
  return { x: rays.x + x, y: rays.y + y, area, angle, length, breadth, rim: ALL_RAYS };
}

/** How much of a circle with the same rim the polygon fills. It is 1 for a circle and 0.79 for a square. */
export function roundness(rays: Rays, { area }: Outline): number {
  let rim = 0;
  for (let ray = 0; ray < RAYS; ray++) {
    const next = (ray + 1) % RAYS;
    rim += Math.sqrt((endX(rays, ray) - endX(rays, next)) ** 2 + (endY(rays, ray) - endY(rays, next)) ** 2);
  }
  return (4 * Math.PI * area) / rim ** 2;
}

/** The longest run of rays that meet an edge within `reachPx`. */
export function longestArc({ lengths, drops }: Rays, reachPx: number): Arc {
  const longest = { first: 0, count: 0 };
  for (let ray = 0, count = 0; ray < 2 * RAYS; ray++) {
    const hits = (drops[ray % RAYS] as number) > 0 && (lengths[ray % RAYS] as number) <= reachPx;
    count = hits ? Math.min(RAYS, count + 1) : 0;
    if (count <= longest.count) continue;
    longest.first = ray + 1 - count;
    longest.count = count;
  }
  return longest;
}

const meanOver = (items: readonly number[], toValue: (item: number) => number): number =>
  items.reduce((sum, item) => sum + toValue(item), 0) / items.length;

/** A fingertip that runs on into its finger: the circle that fits the middle of an arc of edges best. */
export function tipOf(rays: Rays, arc: Arc): (Outline & { misfit: number }) | undefined {
  if (arc.count < TIP_RAYS) return undefined;
  const spare = Math.floor((arc.count - TIP_RAYS) / 2);
  const used: number[] = [];
  for (let ray = arc.first + spare; ray < arc.first + arc.count - spare; ray++) used.push(ray % RAYS);
  const [meanX, meanY] = [meanOver(used, (ray) => endX(rays, ray)), meanOver(used, (ray) => endY(rays, ray))];
  let [uu, vv, uv, uSquares, vSquares] = [0, 0, 0, 0, 0];
  for (const ray of used) {
    const u = endX(rays, ray) - meanX;
    const v = endY(rays, ray) - meanY;
    uu += u * u;
    vv += v * v;
    uv += u * v;
    uSquares += (u * (u * u + v * v)) / 2;
    vSquares += (v * (u * u + v * v)) / 2;
  }
  const determinant = uu * vv - uv * uv;
  if (!(determinant > 0)) return undefined;
  const x = meanX + (uSquares * vv - vSquares * uv) / determinant;
  const y = meanY + (vSquares * uu - uSquares * uv) / determinant;
  const radii = used.map((ray) => Math.sqrt((endX(rays, ray) - x) ** 2 + (endY(rays, ray) - y) ** 2));
  const radius = meanOver(radii, (own) => own);
  return {
    x: rays.x + x,
    y: rays.y + y,
    area: Math.PI * radius ** 2,
    angle: 0,
    length: 2 * radius,
    breadth: 2 * radius,
    rim: used.reduce((bits, ray) => bits | (1 << ray), 0),
    misfit: meanOver(radii, (own) => Math.abs(own - radius)) / radius,
  };
}
