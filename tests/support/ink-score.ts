import { add, centroid, cross, distance, dot, rotate, scale, sub } from '../../shared/geometry.ts';
import { solveFrame } from '../../shared/sketch/frame.ts';
import { findInk } from '../../shared/sketch/ink.ts';
import { buildMosaic } from '../../shared/sketch/mosaic.ts';
import { MOSAIC_PX } from '../../shared/sketch/reader.ts';
import { takeShot } from '../../shared/sketch/shot.ts';

const WITHIN_MM = 2;

/** The turn and shift, without scaling, that lays the solved markers best onto the true ones. */
export function alignment(solved, truth) {
  const pairs = [...solved].map(([id, { at }]) => [at, truth.get(id).at]);
  const [from, to] = [0, 1].map((side) => centroid(pairs.map((pair) => pair[side])));
  const sum = (product) => pairs.reduce((total, [a, b]) => total + product(sub(a, from), sub(b, to)), 0);
  const angle = Math.atan2(sum(cross), sum(dot));
  return (point) => add(to, rotate(sub(point, from), angle));
}

/** The share of the points that have one of the discs within reach. */
function shareNear(points, discs) {
  const cellMm = 5;
  const keyOf = ([x, y]) => Math.floor(x / cellMm) * 4096 + Math.floor(y / cellMm);
  const cells = new Map();
  for (const disc of discs) (cells.get(keyOf(disc.at)) ?? cells.set(keyOf(disc.at), []).get(keyOf(disc.at))).push(disc);
  const isNear = (point) =>
    [0, -1, 1, 4096, 4095, 4097, -4096, -4095, -4097].some((step) =>
      cells.get(keyOf(point) + step)?.some(({ at, radius }) => distance(at, point) <= radius + WITHIN_MM),
    );
  return points.filter(isNear).length / points.length;
}

/** Precision is over the pixels taken for ink, and recall over the true strokes' middle lines. */
export function scoreInk(scene, photos) {
  const frame = solveFrame(photos.map((photo) => takeShot(photo)));
  const mosaic = buildMosaic(frame, MOSAIC_PX, 255);
  const toTruth = alignment(frame.poses, scene.poses);
  const found = [];
  findInk(mosaic).data.forEach((isInk, pixel) => {
    const at = isInk && [pixel % mosaic.width, Math.floor(pixel / mosaic.width)];
    if (at) found.push(toTruth(add(mosaic.area.at, scale(at, mosaic.mmPerPx))));
  });
  const drawn = scene.strokes.flatMap(({ points, widthMm }) => points.map((at) => ({ at, radius: widthMm / 2 })));
  return {
    precision: shareNear(found, drawn),
    recall: shareNear(
      drawn.map(({ at }) => at),
      found.map((at) => ({ at, radius: 0 })),
    ),
  };
}
