// Tells whether a frame says anything that the stream had not said already.
import { distance } from '../geometry.ts';
import type { Point, ReadingKind } from './frame.ts';

/** A contact that stays this close to one place, in shares of the sensor, may only tremble with the camera's noise. */
const TREMBLE = 0.006;
const TREMBLE_RADIANS = 0.1;

export interface ComparedFrame {
  kind: ReadingKind;
  points: readonly Point[];
  /** The frame gave no position for some contact that is alive. */
  isPartial: boolean;
}

/** Where a stream's contacts were at its last real change, and their summed distance from there in its last frame. */
export interface Baseline {
  anchors: readonly Point[];
  strayed: number;
}

/**
 * A `creeping` frame lies further from the baseline than the last one, as slow moves always do and noise only at times.
 */
export type Likeness = 'news' | 'creeping' | 'trembling' | 'repeated';

/** How far the contacts lie from their anchors in all, or Infinity if one has come, gone, moved or turned. */
function strayedFrom({ anchors }: Baseline, { kind, points }: ComparedFrame): number {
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

/** Compares a frame with the baseline for its kind of contact, and brings that baseline up to date. */
export function compareToBaseline(baselines: Map<ReadingKind, Baseline>, frame: ComparedFrame): Likeness {
  const baseline = baselines.get(frame.kind) ?? { anchors: [], strayed: 0 };
  const [before, strayed] = [baseline.strayed, strayedFrom(baseline, frame)];
  if (strayed === Infinity) {
    baselines.set(frame.kind, { anchors: frame.points, strayed: 0 });
    return 'news';
  }
  baseline.strayed = strayed;
  if (strayed === before) return 'repeated';
  return strayed > before ? 'creeping' : 'trembling';
}
