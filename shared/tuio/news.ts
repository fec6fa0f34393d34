// Tells whether a frame says anything that the stream had not said already.
import { distance } from '../geometry.ts';
import type { Point, ReadingKind } from './frame.ts';

/** A contact that stays this close to one place, in shares of the sensor, may only tremble with the camera's noise. */
const TREMBLE = 0.006;
const TREMBLE_RADIANS = 0.1;

export interface Viewed {
  kind: ReadingKind;
  points: readonly Point[];
  /** It gave no position for some contact that is alive. */
  isPartial: boolean;
}

/** Where a stream's contacts were at its last news, and how far in all they lay from there in its last frame. */
export interface View {
  anchors: readonly Point[];
  strayed: number;
}

/** `creeping` leads further away than the frame before, as a slow move always does and noise only at times. */
export type Likeness = 'news' | 'creeping' | 'trembling' | 'repeated';

/** How far the contacts lie from their anchors in all, or Infinity if one has come, gone, moved or turned. */
function strayedFrom({ anchors }: View, { kind, points }: Viewed): number {
  if (points.length !== anchors.length) return Infinity;
  let sum = 0;
  for (const [index, { key, at, angle }] of points.entries()) {
    // Nearly every sender lists its contacts in the same order each time.
    const anchor = anchors[index]?.key === key ? anchors[index] : anchors.find((other) => other.key === key);
    if (!anchor) return Infinity;
    // A round blob's angle is noise, so only a marker can be said to turn.
    const turned = kind === 'marker' ? Math.abs(angle - anchor.angle) : 0;
    const moved = distance(at, anchor.at);
    if (moved > TREMBLE || turned > TREMBLE_RADIANS) return Infinity;
    sum += moved + turned;
  }
  return sum;
}

/** Compares a frame with the view of its kind of contact, and brings that view up to date. */
export function compareView(views: Map<ReadingKind, View>, frame: Viewed): Likeness {
  const view = views.get(frame.kind) ?? { anchors: [], strayed: 0 };
  const [before, strayed] = [view.strayed, strayedFrom(view, frame)];
  if (strayed === Infinity) {
    views.set(frame.kind, { anchors: frame.points, strayed: 0 });
    return 'news';
  }
  view.strayed = strayed;
  if (strayed === before) return 'repeated';
  return strayed > before ? 'creeping' : 'trembling';
}
