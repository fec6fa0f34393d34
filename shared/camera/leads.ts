// Where fingertips and cubes are expected in the next picture. What is expected is tried first, and judged leniently.
import type { Followed } from './follow.ts';
import type { Seed } from './scan.ts';
import type { Thing } from './things.ts';

/** A thing that was missed is still expected along its way for this many pictures. */
const COASTING_PICTURES = 2;
/** A thing this close to where one is expected is that one. */
const SAME_THING_MM = 14;

export interface Lead extends Seed {
  /** How far it moves from picture to picture, in pixels. */
  dx: number;
  dy: number;
  missedPictures: number;
}

export function isExpected(leads: readonly Seed[], { x, y }: Seed | Thing, mmPerPx: number): boolean {
  for (const lead of leads)
    if (((lead.x - x) ** 2 + (lead.y - y) ** 2) * mmPerPx ** 2 <= SAME_THING_MM ** 2) return true;
  return false;
}

/** `before` are the leads that the last picture was searched with, and `seen` is what it showed. */
export function leadsFrom(seen: readonly Followed<Thing>[], before: readonly Lead[], mmPerPx: number): Lead[] {
  const leads = seen.map(({ nextX, nextY, thing }): Lead => {
    const { x, y, sign, contrast, isFingertip } = thing;
    return {
      x: nextX,
      y: nextY,
      sign,
      height: contrast,
      isLarge: !isFingertip,
      dx: nextX - x,
      dy: nextY - y,
      missedPictures: 0,
    };
  });
  for (const { x, y, sign, height, isLarge, dx, dy, missedPictures } of before) {
    const lead = { x: x + dx, y: y + dy, sign, height, isLarge, dx, dy, missedPictures: missedPictures + 1 };
    if (missedPictures < COASTING_PICTURES && !isExpected(leads, lead, mmPerPx)) leads.push(lead);
  }
  return leads;
}
