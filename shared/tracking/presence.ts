import type { Frame } from '../tuio/frame.ts';

/** A tracker that sends this many empty frames in a row is of the kind that never stops. */
const ALWAYS_SENDS_FRAMES = 90;

/** Silence is normal for some trackers. It means trouble only with something on the table, or from one that always sends. */
export interface Presence {
  heardMs: number;
  /** By stream: how many empty frames it has sent since it last showed something. */
  emptyFrames: Map<number, number>;
  /** The last stream there was has ended, as when its connection closed. */
  hasHungUp: boolean;
}

export const createPresence = (): Presence => ({ heardMs: Infinity, emptyFrames: new Map(), hasHungUp: false });

export function hearFrame(presence: Presence, { stream, points, sequence }: Frame, tMs: number): void {
  const { emptyFrames } = presence;
  // A frame outside the order is a greeting or a heartbeat, and no sign of a steady flow.
  emptyFrames.set(stream, points.length > 0 ? 0 : sequence === -1 ? 1 : (emptyFrames.get(stream) ?? 0) + 1);
  presence.heardMs = tMs;
  presence.hasHungUp = false;
}

export function loseStream(presence: Presence, stream: number): void {
  presence.hasHungUp ||= presence.emptyFrames.delete(stream) && presence.emptyFrames.size === 0;
}

export function isGone({ heardMs, emptyFrames, hasHungUp }: Presence, tMs: number, silenceMs: number): boolean {
  if (hasHungUp || tMs - heardMs < silenceMs) return hasHungUp;
  const counts = [...emptyFrames.values()];
  return counts.includes(0) || counts.every((count) => count >= ALWAYS_SENDS_FRAMES);
}
