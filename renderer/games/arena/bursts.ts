// Sparks in three dimensions.
import { FULL_TURN } from '../../../shared/game-kit/index.ts';
import { along, directionOf, type Point } from '../../../shared/games/arena/space.ts';
import { type Blocks, easeOut } from '../../game-kit/index.ts';

/** How many sparks each kind throws, how many metres, how large they are and how long they last. */
const BURSTS = {
  small: { count: 6, reach: 0.4, size: 0.06, lifeMs: 350 },
  medium: { count: 14, reach: 0.8, size: 0.09, lifeMs: 500 },
  large: { count: 40, reach: 1.8, size: 0.22, lifeMs: 1100 },
};
const MOST_SPARKS = 160;
/** Sparks sink by this share of their reach. */
const SAG = 0.4;

export interface Bursts {
  /** `bulk` is the share of its full size that it has. */
  start(kind: keyof typeof BURSTS, at: Point, colour: string, bulk: number, nowMs: number): void;
  addTo(blocks: Blocks, nowMs: number): void;
}

export function createBursts(): Bursts {
  let sparks: {
    at: Point;
    way: Point;
    colour: string;
    reach: number;
    size: number;
    lifeMs: number;
    sinceMs: number;
  }[] = [];
  return {
    start(kind, at, colour, bulk, sinceMs) {
      const { count, reach, size, lifeMs } = BURSTS[kind];
      const thrown = Array.from({ length: count }, () => ({
        at,
        colour,
        sinceMs,
        lifeMs,
        size: size * bulk ** 2,
        reach: reach * bulk * (0.4 + 0.6 * Math.random()),
        way: directionOf({ yaw: FULL_TURN * Math.random(), pitch: Math.asin(2 * Math.random() - 1) }),
      }));
      sparks = [...sparks, ...thrown].slice(-MOST_SPARKS);
    },
    addTo(blocks, nowMs) {
      sparks = sparks.filter(({ sinceMs, lifeMs }) => nowMs < sinceMs + lifeMs);
      for (const { at, way, colour, reach, size, sinceMs, lifeMs } of sparks) {
        const progress = Math.max(0, nowMs - sinceMs) / lifeMs;
        const [x, y, z] = along(at, way, reach * easeOut(progress));
        blocks.add([x, y - SAG * reach * progress ** 2, z], size * (1 - progress), colour, 2);
      }
    },
  };
}
