// One frame for all shots: each shot's homography and each loose marker's pose, fitted to all corners at once.
import { Matrix, solve } from 'ml-matrix';
import { centroid, heading, length, type Pose, rotate, sub, type Vec } from '../geometry.ts';
import { type Homography, invert, project } from './homography.ts';
import { cornersOf, SHEET, SHEET_POSES } from './markers.ts';
import { SketchError } from './problem.ts';
import { type Shot, sidePx } from './shot.ts';

export interface View {
  shot: Shot;
  /** Maps millimetres on the drawing to the shot's pixels. */
  toShot: Homography;
}

export interface Frame {
  views: readonly View[];
  poses: ReadonlyMap<number, Pose>;
}

/** A shot must share this many markers. With one, a small error in its angle would grow large across the shot. */
const MIN_SHARED_MARKERS = 2;
/** The largest error of a fit, in marker sides. It allows for a lens's distortion and paper that is not quite flat. */
const MAX_MISFIT = 0.15;
const JOIN_STEPS = 4;
const FIT_STEPS = 6;

/** A marker's corner in a shot, and where the shot's and the marker's unknowns start in the list of all. */
interface Corner {
  seen: Vec;
  onMarker: Vec;
  weight: number;
  shotAt: number;
  poseAt: number;
}

/** Takes a shot's pixels to about -1..1 around its markers, where the fit is well conditioned. */
function normaliser({ sightings, even }: Shot): Homography {
  const [x, y] = centroid(sightings.flatMap(({ corners }) => corners));
  return [2 / even.width, 0, (-2 * x) / even.width, 0, 2 / even.width, (-2 * y) / even.width, 0, 0, 1];
}

/**
 * A corner's two equations, in millimetres. A shot has the eight unknowns of its homography onto the drawing.
 * A marker has four: its place, and the cosine and sine of its angle.
 */
function equations({ seen: [x, y], onMarker: [p, q], shotAt, poseAt }: Corner, values: readonly number[]) {
  const h = [...values.slice(shotAt, shotAt + 8), 1] as unknown as Homography;
  const [atX, atY, cos, sin] = values.slice(poseAt, poseAt + 4) as [number, number, number, number];
  const [u, v] = project(h, x, y);
  const over = (slopes: number[]): number[] => slopes.map((slope) => slope / (h[6] * x + h[7] * y + 1));
  return [
    { miss: u - atX - cos * p + sin * q, slopes: [...over([x, y, 1, 0, 0, 0, -u * x, -u * y]), -1, 0, -p, q] },
    { miss: v - atY - sin * p - cos * q, slopes: [...over([0, 0, 0, x, y, 1, -v * x, -v * y]), 0, -1, -q, -p] },
  ];
}

/** One Gauss-Newton step. Held unknowns keep their values. */
function improve(
  corners: readonly Corner[],
  values: number[],
  isHeld: (unknown: number) => boolean,
  circles: number[],
) {
  const normal = Matrix.eye(values.length).mul(1e-9);
  const pull = Matrix.zeros(values.length, 1);
  const include = (unknowns: number[], slopes: number[], miss: number, weight: number): void => {
    const terms = unknowns.map((at, index) => ({ at, slope: isHeld(at) ? 0 : (slopes[index] as number) * weight }));
    for (const a of terms) {
      pull.set(a.at, 0, pull.get(a.at, 0) - a.slope * miss * weight);
      for (const b of terms) normal.set(a.at, b.at, normal.get(a.at, b.at) + a.slope * b.slope);
    }
  };
  for (const corner of corners) {
    const unknowns = Array.from({ length: 12 }, (_, index) => (index < 8 ? corner.shotAt : corner.poseAt - 8) + index);
    for (const { miss, slopes } of equations(corner, values)) include(unknowns, slopes, miss, corner.weight);
  }
  for (const at of circles) {
    const [cos, sin] = values.slice(at, at + 2) as [number, number];
    include([at, at + 1], [2 * cos, 2 * sin], cos * cos + sin * sin - 1, 1e4);
  }
  const step = solve(normal, pull);
  return values.map((value, at) => value + step.get(at, 0));
}

/** Turns loose markers' frame upright: as the markers stand if they agree, or else as the camera was held. */
function uprightTurn(poses: readonly Pose[], fromShots: readonly Homography[]): number {
  const byMarkers = centroid(poses.map(({ angle }) => rotate([0, 1], angle)));
  const byCamera = centroid(fromShots.map((h) => sub(project(h, 0, 0.01), project(h, 0, 0))));
  return heading([0, 1]) - heading(length(byMarkers) > 0.97 ? byMarkers : byCamera);
}

/** Every shot but the first has to share markers with those before it, unless they are the sheet's. */
export function solveFrame(shots: readonly Shot[]): Frame {
  const { set } = shots[0] as Shot;
  const ids: number[] = [];
  for (const { sightings } of shots) {
    const shared = sightings.filter(({ id }) => ids.includes(id)).length;
    if (set !== SHEET && ids.length > 0 && shared < MIN_SHARED_MARKERS) throw new SketchError('unlinked');
    // The largest marker comes first, as it is the surest start.
    for (const { id } of sightings.toSorted((a, b) => sidePx(b) - sidePx(a))) if (!ids.includes(id)) ids.push(id);
  }
  const onMarker = cornersOf({ at: [0, 0], angle: 0 }, set.sideMm);
  const corners = shots.flatMap((shot, index) =>
    shot.sightings.flatMap((sighting) =>
      sighting.corners.map((pixel, corner) => ({
        seen: project(normaliser(shot), ...pixel),
        onMarker: onMarker[corner] as Vec,
        weight: sidePx(sighting) / set.sideMm,
        shotAt: 4 * ids.length + 8 * index,
        poseAt: 4 * ids.indexOf(sighting.id),
      })),
    ),
  );
  let values = [
    ...ids.flatMap((id) => [...(SHEET_POSES.get(id)?.at ?? [0, 0]), 1, 0]),
    ...shots.flatMap(() => [0, 0, 0, 0, 0, 0, 0, 0]),
  ];
  // The first loose marker is the origin.
  const isHeld = (unknown: number): boolean => unknown < 4 * (set === SHEET ? ids.length : 1);
  const turns = ids.map((_, index) => 4 * index + 2);
  // Shots join one by one, each fitted first to the markers placed so far. All at once, the frame could collapse.
  const placed = new Set(ids.map((_, index) => 4 * index).filter(isHeld));
  for (let shotAt = 4 * ids.length; shotAt < values.length; shotAt += 8) {
    const own = corners.filter((corner) => corner.shotAt === shotAt);
    const known = own.filter(({ poseAt }) => placed.has(poseAt));
    for (let step = 0; step < JOIN_STEPS; step++) values = improve(known, values, (unknown) => unknown < shotAt, []);
    const toDrawing = [...values.slice(shotAt, shotAt + 8), 1] as unknown as Homography;
    for (const { poseAt } of own) {
      if (placed.has(poseAt)) continue;
      const quad = own.filter((corner) => corner.poseAt === poseAt).map(({ seen }) => project(toDrawing, ...seen));
      const along = sub(centroid(quad.slice(1, 3)), centroid(quad));
      values.splice(poseAt, 4, ...centroid(quad), ...rotate([1, 0], heading(along)));
      placed.add(poseAt);
    }
    const soFar = corners.filter((corner) => corner.shotAt <= shotAt);
    for (let step = 0; step < JOIN_STEPS; step++) values = improve(soFar, values, isHeld, turns);
  }
  for (let step = 0; step < FIT_STEPS; step++) values = improve(corners, values, isHeld, turns);

  const fits = (corner: Corner): boolean =>
    Math.hypot(...equations(corner, values).map(({ miss }) => miss)) < MAX_MISFIT * set.sideMm;
  if (!corners.every(fits)) throw new SketchError('moved');

  const poses = ids.map((_, index): Pose => {
    const [x, y, cos, sin] = values.slice(4 * index) as [number, number, number, number];
    return { at: [x, y], angle: heading([cos, sin]) };
  });
  const fromShots = shots.map(
    (_, index) => [...values.slice(4 * ids.length + 8 * index).slice(0, 8), 1] as unknown as Homography,
  );
  const turn = set === SHEET ? 0 : uprightTurn(poses, fromShots);
  const [cos, sin] = rotate([1, 0], turn);
  const matrix = (h: Homography): Matrix => Matrix.from1DArray(3, 3, [...h]);
  const views = shots.map((shot, index) => {
    const toDrawing = matrix([cos, -sin, 0, sin, cos, 0, 0, 0, 1])
      .mmul(matrix(fromShots[index] as Homography))
      .mmul(matrix(normaliser(shot)));
    return { shot, toShot: invert(toDrawing.to1DArray() as unknown as Homography) };
  });
  const upright = poses.map(({ at, angle }, index): [number, Pose] => [
    ids[index] as number,
    { at: rotate(at, turn), angle: angle + turn },
  ]);
  return { views, poses: new Map(upright) };
}
