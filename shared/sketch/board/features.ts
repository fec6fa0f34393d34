// What the tracker looks for: short pieces of the drawing's strokes and of the markers' edges. They come from the
// scan alone, so nothing drifts, and every phone has the same ones.
import type { BoardScan } from '../../game-kit/board.ts';
import type { Drawing } from '../../game-kit/drawing.ts';
import { add, distance, dot, mix, QUARTER_TURN, rotate, scale, sub, type Vec } from '../../geometry.ts';
import { CELLS, cornersOf, type MarkerSet } from '../markers.ts';

/** Its place and sizes are in millimetres. */
export interface Feature {
  /** A `line` is the middle of a stroke. An `edge` or a `marker`'s edge is dark on the side that `across` points to. */
  kind: 'line' | 'edge' | 'marker';
  at: Vec;
  across: Vec;
  /** How wide the dark is. */
  widthMm: number;
  /** How far the true place may be from this one. */
  doubtMm: number;
  /** The doubt that the scan left, and how far `polish` has moved the feature across since. */
  scanDoubtMm: number;
  movedMm: number;
  /** The features before and after it, where its outline runs smoothly. */
  neighbours?: readonly [Feature, Feature];
}

/** These lengths are in marker sides, as a sheet is drawn on with a finer pen than a whiteboard. */
const SPACING = 0.06;
const WIDEST_LINE = 0.25;
/** An outline lies this far outside its ink, from blur and the thickening that keeps strokes whole. */
const OUTSET = 0.025;
const DOUBT = { line: 0.008, edge: 0.02, marker: 0.008 };
const PER_MARKER_SIDE = 6;
const MAX_FEATURES = 3000;
/** A feature's neighbours are this many steps away, at most this many spacings, and turned by no more than this cosine. */
const NEIGHBOURS = { steps: 2, spacings: 3, cosine: 0.8 };

const asScanned = (doubtMm: number) => ({ doubtMm, scanDoubtMm: doubtMm, movedMm: 0 });

type Side = readonly [from: Vec, to: Vec];

const sidesOf = (outline: readonly Vec[]): Side[] =>
  outline.map((to, index): Side => [outline.at(index - 1) as Vec, to]).filter((side) => distance(...side) > 0);

const rightOf = ([from, to]: Side): Vec => rotate(scale(sub(to, from), 1 / distance(from, to)), QUARTER_TURN);

/** How far a ray goes to the first side that it crosses, and how many it crosses in all. */
function castRay(sides: readonly Side[], own: Side, at: Vec, way: Vec): { first: number; count: number } {
  let [first, count] = [Number.POSITIVE_INFINITY, 0];
  for (const side of sides) {
    const from = way[0] * (side[0][1] - at[1]) - way[1] * (side[0][0] - at[0]);
    const to = way[0] * (side[1][1] - at[1]) - way[1] * (side[1][0] - at[0]);
    if (from > 0 === to > 0 || side === own) continue;
    const reach = dot(sub(mix(side[0], side[1], from / (from - to)), at), way);
    if (reach > 0) [first, count] = [Math.min(first, reach), count + 1];
  }
  return { first, count };
}

/**
 * Turns a feature square to the line between its neighbours. The sides of a traced outline point a few degrees
 * wrong, and a fit would take that for knowledge of where the camera is along the stroke.
 */
export function align(feature: Feature): void {
  if (!feature.neighbours) return;
  const across = rightOf([feature.neighbours[0].at, feature.neighbours[1].at]);
  feature.across = scale(across, Math.sign(dot(across, feature.across)));
}

/** `features` are in the order of their outlines. */
function linkNeighbours(features: readonly Feature[], spacingMm: number): void {
  for (const [index, feature] of features.entries()) {
    const runsOnTo = (other?: Feature): other is Feature =>
      other?.kind === feature.kind &&
      dot(other.across, feature.across) > NEIGHBOURS.cosine &&
      distance(other.at, feature.at) < NEIGHBOURS.spacings * spacingMm;
    const [before, after] = [features[index - NEIGHBOURS.steps], features[index + NEIGHBOURS.steps]];
    if (runsOnTo(before) && runsOnTo(after)) feature.neighbours = [before, after];
  }
}

function inkFeatures(outlines: Drawing, markerMm: number): Feature[] {
  const sides = outlines.flatMap(sidesOf);
  const lengthMm = sides.reduce((sum, side) => sum + distance(...side), 0);
  const spacingMm = Math.max(SPACING * markerMm, lengthMm / MAX_FEATURES);
  const features: Feature[] = [];
  let nextMm = spacingMm / 2;
  for (const side of sides) {
    for (; nextMm < distance(...side); nextMm += spacingMm) {
      const at = mix(...side, nextMm / distance(...side));
      // A ray that starts into the ink crosses an odd number of outlines.
      const across = scale(rightOf(side), castRay(sides, side, at, rightOf(side)).count % 2 === 1 ? 1 : -1);
      const depthMm = castRay(sides, side, at, across).first;
      const kind = depthMm < WIDEST_LINE * markerMm ? 'line' : 'edge';
      features.push({
        kind,
        at: add(at, scale(across, kind === 'line' ? depthMm / 2 : OUTSET * markerMm)),
        across,
        widthMm: Math.max(depthMm / 3, depthMm - 2 * OUTSET * markerMm),
        ...asScanned(DOUBT[kind] * markerMm),
      });
    }
    nextMm -= distance(...side);
  }
  linkNeighbours(features, spacingMm);
  for (const feature of features) align(feature);
  return features;
}

/** The corners of each marker, in millimetres. */
export const markerCorners = ({ layout }: BoardScan, { sideMm }: MarkerSet): Map<number, Vec[]> =>
  new Map(
    layout.markers.map(({ id, at, angle }) => [id, cornersOf({ at: scale(at, 1 / layout.unitsPerMm), angle }, sideMm)]),
  );

export function featuresOf(scan: BoardScan, set: MarkerSet): Feature[] {
  const outlines = scan.outlines.map((outline) => outline.map((at) => scale(at, 1 / scan.layout.unitsPerMm)));
  const ofMarkers = [...markerCorners(scan, set).values()].flatMap(sidesOf).flatMap((side) =>
    Array.from(
      { length: PER_MARKER_SIDE },
      (_, step): Feature => ({
        kind: 'marker',
        at: mix(...side, (step + 1) / (PER_MARKER_SIDE + 1)),
        across: rightOf(side),
        widthMm: set.sideMm / CELLS,
        ...asScanned(DOUBT.marker * set.sideMm),
      }),
    ),
  );
  return [...ofMarkers, ...inkFeatures(outlines, set.sideMm)];
}
