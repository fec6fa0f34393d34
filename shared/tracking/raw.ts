import type { Vec } from '../geometry.ts';
import type { Token } from '../table.ts';
import type { Frame, Point } from '../tuio/frame.ts';
import type { Blob } from './blobs.ts';

/** What the tracking took a frame's blobs for. */
export type Sorting = Partial<Record<'finger' | 'cube' | 'object' | 'marker', readonly Blob[]>>;

export interface RawPoint extends Point {
  /** What the tracking took the point for. This and `blob` are absent if the point was masked or lay off the table. */
  seenAs?: keyof Sorting;
  blob?: { at: Vec; angle: number; girthMm?: number };
}

/** A frame as it arrived, with what became of each point: for the wizard and the doctor. */
export interface RawFrame extends Omit<Frame, 'points'> {
  tMs: number;
  points: RawPoint[];
  /** The tokens as they are tracked after this frame. */
  tokens: Token[];
}

export function rawFrame(frame: Frame, sorting: Sorting, tokens: Token[], tMs: number): RawFrame {
  const fates = new Map<Blob['key'], Pick<RawPoint, 'seenAs' | 'blob'>>();
  for (const [seenAs, blobs] of Object.entries(sorting) as [keyof Sorting, readonly Blob[]][]) {
    for (const { key, at, angle, girthMm } of blobs) fates.set(key, { seenAs, blob: { at, angle, girthMm } });
  }
  return { ...frame, tMs, tokens, points: frame.points.map((point) => ({ ...point, ...fates.get(point.key) })) };
}
