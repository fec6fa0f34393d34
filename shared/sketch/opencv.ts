// OpenCV makes its bindings with `new Function`, so a worker that loads it must be served with 'unsafe-eval'.
import cv, { type Mat } from '@techstark/opencv-js';
import { centroid, type Vec } from '../geometry.ts';
import { depthAt, type Homography } from './homography.ts';
import type { Grey } from './picture.ts';

export { cv, type Mat };

interface Owned {
  delete(): void;
}

/** The package's build has ArUco, but its types do not. */
export const aruco = cv as unknown as {
  DICT_5X5_50: number;
  getPredefinedDictionary(name: number): Owned & { maxCorrectionBits: number };
  aruco_DetectorParameters: new () => Owned;
  aruco_RefineParameters: new (distance: number, correction: number, allOrders: boolean) => Owned;
  aruco_ArucoDetector: new (
    dictionary: Owned,
    parameters: Owned,
    refinement: Owned,
  ) => Owned & {
    detectMarkers(image: Mat, quads: Owned, ids: Mat): void;
  };
};

// The module is a thenable that resolves to itself, so awaiting it would never end.
export const ready = new Promise<void>((resolve) => {
  (cv as unknown as { then(callback: () => void): void }).then(() => resolve());
});

export type Own = <T extends Owned>(object: T) => T;

/** OpenCV's objects are not collected. Those that pass through `own` are freed when the work ends. */
export function withOwned<T>(work: (own: Own) => T): T {
  const owned: Owned[] = [];
  try {
    return work((object) => {
      owned.push(object);
      return object;
    });
  } finally {
    for (const object of owned) object.delete();
  }
}

export const toMat = ({ width, height, data }: Grey): Mat => cv.matFromArray(height, width, cv.CV_8UC1, data);

export const fromMat = (mat: Mat): Grey => ({ width: mat.cols, height: mat.rows, data: mat.data.slice() });

export const square = (sidePx: number): Mat => cv.Mat.ones(sidePx | 1, sidePx | 1, cv.CV_8UC1);

/** The homography that takes points most nearly to their pixels, with the points in front of the camera. */
export function fitHomography(points: readonly Vec[], pixels: readonly Vec[]): Homography | null {
  return withOwned((own) => {
    const listOf = (all: readonly Vec[]): Mat => own(cv.matFromArray(all.length, 1, cv.CV_32FC2, all.flat()));
    const fit = own(cv.findHomography(listOf(points), listOf(pixels)));
    if (fit.empty()) return null;
    const h = [...fit.data64F] as unknown as Homography;
    const depth = depthAt(h, ...centroid(points));
    return h.map((value) => value / depth) as unknown as Homography;
  });
}

export function reduced(mat: Mat, factor: number): Mat {
  const small = new cv.Mat();
  const size = new cv.Size(Math.ceil(mat.cols / factor), Math.ceil(mat.rows / factor));
  cv.resize(mat, small, size, 0, 0, cv.INTER_AREA);
  return small;
}
