// The hall in which a match is played, and all that depends on its size. Lengths are in metres.
import type { Vec } from '../../game-kit/index.ts';

export interface Hall {
  /** The distances from the middle to the walls. */
  half: Vec;
  /** It has been fitted to a real play area. Then it has no blocks, as people would walk through them. */
  isFitted: boolean;
}

export interface Block {
  at: Vec;
  half: Vec;
  height: number;
}

export const FULL_HALL: Hall = { half: [6.75, 4.75], isFitted: false };
/** The smallest play area to which a hall is fitted is the paper's 4 × 2 m, less what a headset rounds off its bounds. */
export const SMALLEST_HALF: Vec = [1.9, 0.9];
export const CEILING = 4;
export const BODY = { radius: 0.42, height: 1.8 };

/** The blocks lie so that the hall looks the same from either end. */
export const BLOCKS: readonly Block[] = [
  { at: [0, 0], half: [0.6, 0.6], height: 2.6 },
  ...[-1, 1].flatMap((side): Block[] => [
    { at: [side * 3.6, side * 1.5], half: [0.35, 1.1], height: 2.1 },
    { at: [side * -2.9, side * 2.3], half: [1.1, 0.35], height: 2.1 },
  ]),
];

export const blocksOf = ({ isFitted }: Hall): readonly Block[] => (isFitted ? [] : BLOCKS);

const sharesOf = ({ half }: Hall): Vec => [half[0] / FULL_HALL.half[0], half[1] / FULL_HALL.half[1]];

/** A hall's share of the full hall's floor is raised to these powers. The smallest hall gets 0.44 and 0.66. */
const SHRINKING = { pace: 0.3, bulk: 0.15 };
const floorShareOf = ({ half }: Hall): number => (half[0] * half[1]) / (FULL_HALL.half[0] * FULL_HALL.half[1]);

/** Speeds and ranges are multiplied by this, so that there is still time to dodge in a small hall. */
export const paceOf = (hall: Hall): number => floorShareOf(hall) ** SHRINKING.pace;

/** Bodies and items are this share of their full width. */
export const bulkOf = (hall: Hall): number => floorShareOf(hall) ** SHRINKING.bulk;

export const radiusIn = (hall: Hall): number => BODY.radius * bulkOf(hall);

/** The table's map magnifies a hall by this much, so that it fills the map's width or its height. */
export const zoomOf = (hall: Hall): number => 1 / Math.max(...sharesOf(hall));

/** The place in a hall that matches one in the full hall. */
export function matchingPlace(hall: Hall, [x, z]: Vec): Vec {
  const [across, down] = sharesOf(hall);
  return [x * across, z * down];
}

/** The largest hall that lies inside every one of some play areas, each given from its middle to its edges. */
export function hallWithin(areas: readonly Vec[]): Hall {
  if (areas.length === 0) return FULL_HALL;
  const least = (axis: 0 | 1): number => Math.min(FULL_HALL.half[axis], ...areas.map((area) => area[axis]));
  return { half: [least(0), least(1)], isFitted: true };
}
