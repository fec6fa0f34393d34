import { cross, heading, length, type Vec } from '../geometry.ts';
import type { Point, Sender } from '../tuio/frame.ts';
import { isMasked, ownOrGeneral, slopesAt, toPicture } from './alignment.ts';
import type { Profile } from './profile.ts';

/** A tracker repeats a lost blob at its old place for up to this many frames. */
export const STALE_FRAMES = 2;
/** A token may hang over the edge. Further out, in shares of the table, a position is a tracker's fault. */
const OVERHANG = 0.1;

/** The upright box around a cube that is turned by 45° is this many cubes wide, with some blur. */
const TURNED_BOX_CUBES = 1.55;

/** Reflections and sunlight make blobs that live for up to this many frames. */
export const BRIEF_FRAMES = 3;

/** A point on the table, in mm. */
export interface Blob {
  at: Vec;
  angle: number;
  /** The tracker's id for the blob, which links it to one in the frame before. It is only a hint. */
  key?: number;
  stillFrames: number;
  /** In how many frames before this one it was seen, up to `BRIEF_FRAMES`. */
  ageFrames: number;
  sizeMm?: Vec;
  /** The side of a square of the same area: unlike the outline, it is the same at any angle. */
  girthMm?: number;
  /** False if the sender gave only a box, whose whole area then stands in. */
  hasArea?: boolean;
  symbol?: number;
}

export const bareBlob = (at: Vec): Blob => ({ at, angle: 0, stillFrames: 0, ageFrames: BRIEF_FRAMES });

/** Whether a blob may be a tracker's repeat of one that it has lost. One that has only just stopped looks the same. */
export const mayBeStale = ({ stillFrames }: Pick<Blob, 'stillFrames'>): boolean =>
  stillFrames > 0 && stillFrames <= STALE_FRAMES;

export const hasLasted = (blob: Blob): boolean => blob.ageFrames >= BRIEF_FRAMES && !mayBeStale(blob);

/** How far inside the table's nearest edge a place lies. */
export const edgeGapMm = ([x, y]: Vec, { tableMm }: Profile): number => Math.min(x, y, tableMm[0] - x, tableMm[1] - y);

/** Whether a blob in this place may be just the part of a cube that lies on the table. */
export const mayBeCutOff = (at: Vec, profile: Profile): boolean => edgeGapMm(at, profile) < profile.cubeMm / 2;

/** The newest key as of each of a stream's last frames. Keys only grow, so these tell every blob's age. */
export type KeyMarks = readonly number[];

export const markKeys = (marks: KeyMarks, points: readonly Point[]): KeyMarks =>
  [points.reduce((newest, { key }) => Math.max(newest, key), marks[0] ?? 0), ...marks].slice(0, BRIEF_FRAMES);

const UNALIGNED = [
  [1, 0],
  [0, 1],
] as const;

/** The one place where a sensor's 0..1 becomes millimetres. */
export function calibrate(points: readonly Point[], profile: Profile, sender: Sender, marks: KeyMarks): Blob[] {
  const { tableMm, reverseAngles } = profile;
  const [alignment] = ownOrGeneral(profile.alignments, sender);
  const masks = ownOrGeneral(profile.masks, sender);
  const toMm = (at: Vec): Vec => [at[0] * tableMm[0], at[1] * tableMm[1]];
  const blobs: Blob[] = [];
  for (const { at: sensor, angle, key, stillFrames, size, area = 0, symbol } of points) {
    const at = toMm(alignment ? toPicture(alignment, sensor) : sensor);
    const isOnTable =
      Math.max(Math.abs(at[0] / tableMm[0] - 0.5), Math.abs(at[1] / tableMm[1] - 0.5)) <= 0.5 + OVERHANG;
    if (!isOnTable || isMasked(masks, sensor)) continue;
    const slopes = alignment ? slopesAt(alignment, sensor) : UNALIGNED;
    const [across, down] = [toMm(slopes[0]), toMm(slopes[1])];
    const stretch = cross(across, down);
    const hasArea = area > 0 && area < 1;
    const share = hasArea ? area : size && size[0] * size[1];
    blobs.push({
      at,
      angle: heading(across) + Math.sign(stretch) * (reverseAngles ? -angle : angle),
      key,
      stillFrames,
      ageFrames: marks.reduce((age, mark) => (key <= mark ? age + 1 : age), 0),
      sizeMm: size && [size[0] * length(across), size[1] * length(down)],
      girthMm: share && Math.sqrt(Math.abs(share * stretch)),
      hasArea,
      symbol,
    });
  }
  return blobs;
}

/** Under a steady light, size tells things apart. What has no size is a finger. */
export function sortBySize(blobs: readonly Blob[], profile: Profile): Record<'fingers' | 'cubes' | 'objects', Blob[]> {
  const sorted = { fingers: [] as Blob[], cubes: [] as Blob[], objects: [] as Blob[] };
  for (const blob of blobs) {
    const cubes = (blob.girthMm ?? 0) / profile.cubeMm;
    const mostCubes = Math.max(profile.objectAboveCubes, blob.hasArea ? 0 : TURNED_BOX_CUBES);
    if (cubes < profile.fingerBelowCubes) sorted.fingers.push(blob);
    else if (cubes <= mostCubes) sorted.cubes.push(blob);
    else sorted.objects.push(blob);
  }
  return sorted;
}
