// Finds all things in one picture, trying as few seeds as it can.
import { type Limits, liesOnTable } from './judge.ts';
import type { View } from './rays.ts';
import type { Seed } from './scan.ts';
import { findThing, type Thing } from './things.ts';

/** No more seeds than this are tried in a picture, which bounds the time that sunlight through leaves can take. */
const MAX_SEEDS = 600;
/** An edge must fall by this share of the least contrast, since a fingertip's edge is weaker towards its hand. */
const LEAST_DROP_SHARE = 0.6;
/** A seed this close to a thing, in half its lengths, lies on that thing. A cube's corners reach furthest. */
const SEED_REACH = 1.3;

export interface Circle {
  x: number;
  y: number;
  length: number;
}

const liesIn = ({ x, y }: Seed | Thing, circle: Circle, reach: number): boolean =>
  (x - circle.x) ** 2 + (y - circle.y) ** 2 <= ((reach * circle.length) / 2) ** 2;

interface Leads {
  /** Where the things of the last picture are expected. These are tried first, and judged leniently. */
  expected: readonly Seed[];
  seeds: readonly Seed[];
  /** Places where nothing is looked for. */
  taken: readonly Circle[];
}

export const leastDropOf = ({ least }: Limits): number => LEAST_DROP_SHARE * least;

export function findThings(view: View, { expected, seeds, taken }: Leads, limits: Limits, cubeMm: number): Thing[] {
  let things: Thing[] = [];
  function trySeeds(candidates: readonly Seed[], wasThere: boolean): void {
    const touches = (thing: Thing): boolean => liesOnTable(thing, limits, wasThere);
    const search = { leastDrop: leastDropOf(limits), cubeMm, touches };
    let tries = 0;
    for (const seed of candidates) {
      if (things.some((thing) => liesIn(seed, thing, SEED_REACH)) || taken.some((card) => liesIn(seed, card, 1)))
        continue;
      if (++tries > MAX_SEEDS) return;
      const found = findThing(view, seed, search);
      if (!found || things.some((thing) => liesIn(found, thing, 1) && found.area < 2 * thing.area)) continue;
      // What lies within a larger thing is a pattern on it.
      things = [...things.filter((thing) => !liesIn(thing, found, 1)), found];
    }
  }
  trySeeds(expected, true);
  trySeeds(seeds, false);
  return things;
}
