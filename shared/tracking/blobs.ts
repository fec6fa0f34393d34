import type { Vec } from '../geometry.ts';
import type { Point } from '../tuio/frame.ts';
import type { Profile } from './profile.ts';

/** A tracker repeats a lost blob at its old place for up to this many frames. */
const STALE_FRAMES = 2;
/** A token may hang over the edge. Further out, in shares of the table, a position is a tracker's fault. */
const OVERHANG = 0.1;

/** A point on the table, in mm. */
export interface Blob {
  at: Vec;
  angle: number;
  /** The tracker's word on which blob of the frame before this is. A hint at most. */
  key?: number;
  stillFrames: number;
  sizeMm?: Vec;
  /** The side of a square of the same area: unlike the outline, it is the same at any angle. */
  girthMm?: number;
  symbol?: number;
}

export const bareBlob = (at: Vec): Blob => ({ at, angle: 0, stillFrames: 0 });

/** It has only just stopped, or the tracker has lost it. */
export const mayBeStale = ({ stillFrames }: Blob): boolean => stillFrames > 0 && stillFrames <= STALE_FRAMES;

/** The one place where a sensor's 0..1 becomes millimetres. */
export function calibrate(points: readonly Point[], { tableMm: [width, height], reverseAngles }: Profile): Blob[] {
  return points
    .filter(({ at }) => at.every((share) => Math.abs(share - 0.5) <= 0.5 + OVERHANG))
    .map(({ at, angle, key, stillFrames, size, area = 0, symbol }) => {
      const share = area > 0 && area < 1 ? area : size && size[0] * size[1];
      return {
        at: [at[0] * width, at[1] * height],
        angle: reverseAngles ? -angle : angle,
        key,
        stillFrames,
        sizeMm: size && [size[0] * width, size[1] * height],
        girthMm: share && Math.sqrt(Math.abs(share) * width * height),
        symbol,
      };
    });
}

/** Under a steady light, size tells things apart. What has no size is a finger. */
export function sortBySize(blobs: readonly Blob[], profile: Profile): Record<'fingers' | 'cubes' | 'objects', Blob[]> {
  const sorted = { fingers: [] as Blob[], cubes: [] as Blob[], objects: [] as Blob[] };
  for (const blob of blobs) {
    const cubes = (blob.girthMm ?? 0) / profile.cubeMm;
    if (cubes < profile.fingerBelowCubes) sorted.fingers.push(blob);
    else if (cubes <= profile.objectAboveCubes) sorted.cubes.push(blob);
    else sorted.objects.push(blob);
  }
  return sorted;
}
