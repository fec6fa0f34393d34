// Which pads are on the table. They come in sets, each when it is first needed, and the keys work without them.
import { holesOf, stackHeight } from './pit.ts';
import type { PadName, Tetracubes } from './state.ts';

const PAD_SETS: PadName[][] = [
  ['spin', 'drop'],
  ['tip', 'roll'],
  ['lookLeft', 'lookRight', 'overhead'],
  ['cut', 'lower'],
];

/** How many sets are shown once these pads have come. */
export const SETS = { first: 1, turns: 2, looks: 3, all: PAD_SETS.length } as const;

/** A stack of this height can hide a gap from the camera, and one of this height can hide a buried hole. */
const HIDING_HEIGHT = { gap: 3, hole: 4 };

export const padsIn = (sets: number): PadName[] => PAD_SETS.slice(0, sets).flat();

export function shownPads({ lessonPads, padSets }: Tetracubes): readonly PadName[] {
  return lessonPads ?? (padSets < SETS.all ? [...padsIn(padSets), 'more'] : padsIn(padSets));
}

/** How many sets the pit calls for now. The flat pieces of an opening need no tip, unless they have been piled up. */
export function setsNeeded({ pit, figures, openingPieces }: Tetracubes): number {
  const height = stackHeight(pit);
  if (height >= HIDING_HEIGHT.hole && holesOf(pit).length > 0) return SETS.all;
  if (height >= HIDING_HEIGHT.gap) return SETS.looks;
  return height > 1 || figures.placements >= openingPieces ? SETS.turns : SETS.first;
}
