import { add, cross, distance, mix, QUARTER_TURN, rotate, scale, sub, type Vec } from '../geometry.ts';
import { quantile } from '../statistics.ts';
import { CELLS } from './markers.ts';
import { type Grey, sample } from './picture.ts';

/** Brightness is sampled this many cells to either side of an edge. A marker's black border is one cell wide. */
const REACH_CELLS = 0.6;
const STEPS_ACROSS = 16;
const STEPS_ALONG = 10;

interface Crossing {
  at: Vec;
  /** How far the edge takes to get from black to white, in cells. */
  blurCells: number;
}

/** Finds the edge between two points on it, from the mean brightness along lines parallel to it. */
function crossEdge(grey: Grey, from: Vec, to: Vec, outwards: Vec): Crossing {
  const offset = (step: number): Vec => scale(outwards, (2 * step) / STEPS_ACROSS - 1);
  const profile = Array.from({ length: STEPS_ACROSS + 1 }, (_, step) => {
    let sum = 0;
    for (let along = 0; along <= STEPS_ALONG; along++) {
      sum += sample(grey, ...add(mix(from, to, along / STEPS_ALONG), offset(step)));
    }
    return sum;
  });
  const rises = profile.slice(1).map((value, step) => Math.max(1e-6, value - (profile[step] as number)));
  const total = (weigh: (rise: number, step: number) => number): number =>
    rises.reduce((sum, rise, step) => sum + weigh(rise, step), 0);
  const middle = total((rise, step) => rise * rise * (step + 0.5)) / total((rise) => rise * rise);
  return {
    at: add(mix(from, to, 0.5), offset(middle)),
    blurCells: ((total((rise) => rise) / Math.max(...rises)) * 2 * REACH_CELLS) / STEPS_ACROSS,
  };
}

/**
 * Moves a marker's corners to where its edges meet. A corner itself is rounded by blur, which would make
 * markers seem smaller the farther away they are, and so bend a frame that is solved from their size.
 */
export function refineCorners(grey: Grey, rough: readonly Vec[]): { corners: Vec[]; blurCells: number } {
  const corner = (index: number): Vec => rough[index % 4] as Vec;
  const edges = rough.map((from, index): [Crossing, Crossing] => {
    const to = corner(index + 1);
    const along = scale(sub(to, from), 1 / distance(from, to));
    const depthPx = cross(along, sub(mix(corner(index + 2), corner(index + 3), 0.5), from));
    const outwards = scale(rotate(along, -QUARTER_TURN), (depthPx / CELLS) * REACH_CELLS);
    const part = (start: number, end: number): Crossing =>
      crossEdge(grey, mix(from, to, start), mix(from, to, end), outwards);
    return [part(0.1, 0.45), part(0.55, 0.9)];
  });
  const corners = edges.map(([{ at: a }, { at: b }], index) => {
    const [{ at: c }, { at: d }] = edges.at(index - 1) as [Crossing, Crossing];
    return mix(a, b, cross(sub(c, a), sub(d, c)) / cross(sub(b, a), sub(d, c)));
  });
  // A shaken camera blurs only two of the four edges.
  return {
    corners,
    blurCells: quantile(
      edges.flat().map(({ blurCells }) => blurCells),
      0.75,
    ),
  };
}
