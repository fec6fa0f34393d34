// Tells people from things that were left on the table.
import { isMadeByHand, LEFT_LYING, type Rest } from '../../shared/game-kit/rests.ts';
import type { Change } from '../../shared/table.ts';

/** A finger that is held down is play. One that has not moved for this long is a reflection or a crumb. */
const MAX_HOLD_MS = 300_000;

export interface Activity {
  rests: Rest[];
}

export const createActivity = (): Activity => ({ rests: [] });

/** Notes a change on the table, and tells whether a hand has made it. */
export const isSignOfLife = (activity: Activity, change: Change, nowMs: number): boolean =>
  isMadeByHand(activity, change, nowMs, LEFT_LYING);

export const isFingerHeld = ({ rests }: Activity, nowMs: number): boolean =>
  rests.some(({ name, sinceMs, goneMs }) => name === 'touch' && goneMs === null && nowMs - sinceMs < MAX_HOLD_MS);
