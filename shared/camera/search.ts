// Finds all things in one picture, trying as few seeds as it can.
import { rotate } from '../geometry.ts';
import type { Card } from './cards.ts';
import { type Limits, liesOnTable } from './judge.ts';
import { isExpected } from './leads.ts';
import type { View } from './rays.ts';
import type { Seed } from './scan.ts';
import { findThing, type Thing } from './things.ts';

/** No more seeds than this are tried in a picture, which bounds the time that sunlight through leaves can take. */
const MAX_SEEDS = 600;
/** An edge must fall by this share of the least contrast, since a fingertip's edge is weaker towards its hand. */
const LEAST_DROP_SHARE = 0.6;
/** A seed this close to a thing's ellipse lies on that thing, as on a cube's corner. */
const SEED_MARGIN_MM = 5;

/** Whether a point lies in a thing's ellipse, widened by a margin in pixels. */
function liesIn({ x, y }: Seed | Thing, thing: Thing, marginPx = 0): boolean {
  const dx = x - thing.x;
  const dy = y - thing.y;
  const halfLength = thing.length / 2 + marginPx;
  if (dx * dx + dy * dy > halfLength * halfLength) return false;
  const [along, across] = rotate([dx, dy], -thing.angle);
  return (along / halfLength) ** 2 + (across / (thing.breadth / 2 + marginPx)) ** 2 <= 1;
}

/** Two fingertips cannot overlap, so two that do are one finger. */
const isSame = (found: Thing, thing: Thing): boolean =>
  found.area < 2 * thing.area && liesIn(found, thing, found.isFingertip && thing.isFingertip ? found.breadth / 3 : 0);

const liesOn = ({ x, y }: Seed | Thing, card: Card): boolean =>
  (x - card.x) ** 2 + (y - card.y) ** 2 <= (card.length / 2) ** 2;

interface Places {
  expected: readonly Seed[];
  seeds: readonly Seed[];
  /** Nothing is looked for on these. */
  cards: readonly Card[];
}

export const leastDropOf = ({ least }: Limits): number => LEAST_DROP_SHARE * least;

export function findThings(view: View, { expected, seeds, cards }: Places, limits: Limits, cubeMm: number): Thing[] {
  const { mmPerPx } = view.ground;
  const marginPx = SEED_MARGIN_MM / mmPerPx;
  const touches = (thing: Thing): boolean =>
    liesOnTable(thing, limits, false) || (liesOnTable(thing, limits, true) && isExpected(expected, thing, mmPerPx));
  const search = { leastDrop: leastDropOf(limits), cubeMm, touches };
  let things: Thing[] = [];
  let tries = 0;
  for (const seed of [...expected, ...seeds]) {
    if (things.some((thing) => liesIn(seed, thing, marginPx)) || cards.some((card) => liesOn(seed, card))) continue;
    if (++tries > MAX_SEEDS) break;
    const found = findThing(view, seed, search);
    if (!found || things.some((thing) => isSame(found, thing))) continue;
    if (cards.some((card) => liesOn(found, card))) continue;
    // What lies within a larger thing is a pattern on it.
    if (things.some((thing) => liesIn(thing, found))) things = things.filter((thing) => !liesIn(thing, found));
    things.push(found);
  }
  return things;
}
