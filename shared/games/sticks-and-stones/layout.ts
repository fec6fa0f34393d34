// The field is the top of the sheet, and the pads lie below it.
import { type Area, listPads, type Pad, type PadSpecs } from '../../game-kit/index.ts';
import type { Sticks } from './state.ts';

const below = (x: number, width = 104): Area => ({ at: [x, 696], size: [width, 84] });

export const BUILD_PADS = {
  pen: below(70),
  eraser: below(182),
  rock: below(294),
  spring: below(406),
  landscape: { ...below(560), guarded: true },
  clear: { ...below(672), guarded: true },
  fight: { ...below(870, 220), guarded: true },
} satisfies PadSpecs;

export const TURN_PADS = {
  jump: below(646),
  ramp: below(758),
  done: { ...below(904, 164), guarded: true },
} satisfies PadSpecs;

export type BuildPad = keyof typeof BUILD_PADS;
export type TurnPad = keyof typeof TURN_PADS;

/** In the fight, the pads belong to the seat whose turn it is. */
export const padsOf = ({ phase, turn }: Sticks): Pad<BuildPad | TurnPad>[] =>
  phase === 'building' ? listPads(BUILD_PADS) : listPads(TURN_PADS).map((pad) => ({ ...pad, seat: turn.seat }));
