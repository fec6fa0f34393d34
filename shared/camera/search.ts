// Finds all things in one picture, trying as few seeds as it can.
import { rotate } from '../geometry.ts';
import type { Card } from './cards.ts';
import { type Limits, liesOnTable } from './judge.ts';
import { isExpected } from './leads.ts';
import type { View } from './rays.ts';
import type { Seed } from './scan.ts';
import { findThing, type Search, type Thing } from './things.ts';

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

/** `expected` are the places where things are judged leniently. */
export function searchFor({ ground }: View, expected: readonly Seed[], limits: Limits, cubeMm: number): Search {
  return {
    leastDrop: LEAST_DROP_SHARE * limits.least,
    cubeMm,
    touches: (thing) =>
      liesOnTable(thing, limits, false) ||
      (liesOnTable(thing, limits, true) && isExpected(expected, thing, ground.mmPerPx)),
  };
}

export function isExplained(seed: Seed, things: readonly Thing[], { ground }: View): boolean {
  for (const thing of things) if (liesIn(seed, thing, SEED_MARGIN_MM / ground.mmPerPx)) return true;
  return false;
}

export const isOnCard = ({ x, y }: Seed | Thing, cards: readonly Card[]): boolean =>
  cards.some((card) => (x - card.x) ** 2 + (y - card.y) ** 2 <= (card.length / 2) ** 2);

/** Returns the things that are `known` together with those that the seeds lead to. */
export function findThings(view: View, seeds: readonly Seed[], search: Search, known: readonly Thing[] = []): Thing[] {
  let things = [...known];
  let tries = 0;
  for (const seed of seeds) {
    if (isExplained(seed, things, view)) continue;
    if (++tries > MAX_SEEDS) break;
    const found = findThing(view, seed, search);
    if (!found || things.some((thing) => isSame(found, thing))) continue;
    // What lies within a larger thing is a pattern on it.
    if (things.some((thing) => liesIn(thing, found))) things = things.filter((thing) => !liesIn(thing, found));
    things.push(found);
  }
  return things;
}
