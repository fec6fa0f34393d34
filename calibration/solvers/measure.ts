import { centroid, distance, dot, length, scale, sub, type Vec } from '../../shared/geometry.ts';

/** How far a cube of the I may lie from its place, in pitches. */
const STRAIGHT_WITHIN = 0.15;

/** The distance from one cube to the next, if these four are an I. */
export function pitchOfBar(cubes: readonly Vec[]): number | null {
  const middle = centroid(cubes);
  const offsets = cubes.map((cube) => sub(cube, middle));
  const end = offsets.reduce((a, b) => (length(b) > length(a) ? b : a));
  const along = scale(end, 1 / length(end));
  offsets.sort((a, b) => dot(a, along) - dot(b, along));
  const pitch = offsets.reduce((sum, offset, index) => sum + (index - 1.5) * dot(offset, along), 0) / 5;
  return offsets.every(
    (offset, index) => distance(offset, scale(along, (index - 1.5) * pitch)) < STRAIGHT_WITHIN * pitch,
  )
    ? pitch
    : null;
}

/** The table's real size, from how long the I's known pitch looked on a table of the assumed size. */
export function measuredTable(assumedMm: Vec, seenPitches: readonly number[], pitchMm: number): Vec {
  const factor = (pitchMm * seenPitches.length) / seenPitches.reduce((a, b) => a + b);
  return [Math.round(assumedMm[0] * factor), Math.round(assumedMm[1] * factor)];
}

/** Where the I is laid, in shares of the table. The alignment's small errors of scale cancel out over these spots. */
export const BAR_SPOTS: readonly { at: Vec; upright: boolean }[] = [
  { at: [0.18, 0.55], upright: true },
  { at: [0.36, 0.68], upright: false },
  { at: [0.64, 0.44], upright: false },
  { at: [0.82, 0.55], upright: true },
];
