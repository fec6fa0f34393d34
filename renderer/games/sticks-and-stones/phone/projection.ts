// From the field's units to the phone's CSS pixels. The flat view and the camera's picture are both a homography.
import { type Area, cross, mix, sub, type Vec } from '../../../../shared/game-kit/index.ts';
import { applyHomography, depthAt, type Homography, invertHomography } from '../../../game-kit/index.ts';

/** What lies nearer to the camera's own plane than this share of the depth at the screen's middle is left out. */
const NEAR_SHARE = 0.1;

export interface Projection {
  toScreen(at: Vec): Vec;
  toField(px: Vec): Vec;
  /** Pixels for each unit, at a place in the field. */
  zoomAt(at: Vec): number;
  /** It is positive for a place that is far enough in front of the camera to be drawn. */
  clearance(at: Vec): number;
}

/** A plain enlargement and shift. */
export interface Placement {
  zoom: number;
  offset: Vec;
}

export const IDENTITY: Homography = [1, 0, 0, 0, 1, 0, 0, 0, 1];

/** Places are put through the homography first, and then enlarged and shifted. */
export function projectionOf(h: Homography, { zoom, offset: [x, y] }: Placement, window: Area): Projection {
  const [a, b, c, d, e, f, g, i, j] = h;
  // biome-ignore format: A matrix reads best in rows.
  const whole: Homography = [
    zoom * a + x * g, zoom * b + x * i, zoom * c + x * j,
    zoom * d + y * g, zoom * e + y * i, zoom * f + y * j,
    g, i, j,
  ];
  const back = invertHomography(whole);
  const toScreen = (at: Vec): Vec => applyHomography(whole, ...at);
  const toField = (px: Vec): Vec => applyHomography(back, ...px);
  const near = NEAR_SHARE * Math.abs(depthAt(whole, ...toField(window.at)));
  return {
    toScreen,
    toField,
    zoomAt(at) {
      const px = toScreen(at);
      return Math.sqrt(Math.abs(cross(sub(toScreen([at[0] + 1, at[1]]), px), sub(toScreen([at[0], at[1] + 1]), px))));
    },
    clearance: (at) => depthAt(whole, ...at) - near,
  };
}

/** An outline on the screen. Any part of it that lies behind a tilted camera is cut off first. */
export function projectOutline({ toScreen, clearance }: Projection, outline: readonly Vec[]): Vec[] {
  const corners: Vec[] = [];
  for (const [index, at] of outline.entries()) {
    const before = outline.at(index - 1) as Vec;
    const [was, is] = [clearance(before), clearance(at)];
    if (was > 0 !== is > 0) corners.push(toScreen(mix(before, at, was / (was - is))));
    if (is > 0) corners.push(toScreen(at));
  }
  return corners;
}

export function addOutline(path: Path2D, corners: readonly Vec[]): Path2D {
  for (const [index, [x, y]] of corners.entries()) path[index ? 'lineTo' : 'moveTo'](x, y);
  path.closePath();
  return path;
}
