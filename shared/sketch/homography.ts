import type { Vec } from '../geometry.ts';

/** A 3 × 3 matrix, row by row. */
export type Homography = readonly [number, number, number, number, number, number, number, number, number];

/** It is positive for a place in front of the camera. */
export const depthAt = (h: Homography, x: number, y: number): number => h[6] * x + h[7] * y + h[8];

export function project(h: Homography, x: number, y: number): Vec {
  const depth = depthAt(h, x, y);
  return [(h[0] * x + h[1] * y + h[2]) / depth, (h[3] * x + h[4] * y + h[5]) / depth];
}

/** The way back, such as from a pixel to the drawing. */
export function invert([a, b, c, d, e, f, g, h, i]: Homography): Homography {
  const determinant = a * (e * i - f * h) + b * (f * g - d * i) + c * (d * h - e * g);
  return [
    [e * i - f * h, c * h - b * i, b * f - c * e],
    [f * g - d * i, a * i - c * g, c * d - a * f],
    [d * h - e * g, b * g - a * h, a * e - b * d],
  ].flatMap((row) => row.map((value) => value / determinant)) as unknown as Homography;
}
