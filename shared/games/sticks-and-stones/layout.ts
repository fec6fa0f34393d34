// The field is the top of the sheet, grown to the table's sides and its far edge, and the pads lie below it.
import {
  type Area,
  BADGE_MM,
  DRAWING_SIZE,
  fromSheet,
  listPads,
  type Offer,
  type Pad,
  type PadSpecs,
  REACH_MM,
  type Seating,
  type Setup,
  SHEET,
  sheetAngle,
  sheetBounds,
  sheetZoom,
  type Vec,
} from '../../game-kit/index.ts';
import { MAX_HEADROOM, MAX_WING } from './declarations.ts';
import type { Sticks } from './state.ts';
import { stepOf } from './steps.ts';

/** The field grows by a whole number of the land's cells and of the water's drops. */
const FIELD_STEP = 10;
/** The pause button's middle lies this far in from a corner of the field. */
const PAUSE_INSET = 48;
const BADGE_GAP = 10;
/** The lift's steps overlap, as each is at most this share of the strip that is within reach. */
const LIFT_STEP = 0.85;

/** The pads lie at the very edge, also when the sheet faces a short side. */
export const seatingOf = ({ table }: Setup): Seating => ({ ...table, depthMm: Math.min(...table.sizeMm) });

/** How far the table reaches beyond the sheet on either side, in whole units. */
const overhangOf = (setup: Setup): number =>
  Math.min(MAX_WING, Math.abs(Math.round((sheetBounds(seatingOf(setup)).size[0] - DRAWING_SIZE[0]) / 2)));

export const wingOf = (setup: Setup): number => Math.ceil(overhangOf(setup) / FIELD_STEP) * FIELD_STEP;

export function topOf(setup: Setup): number {
  const headroom = Math.round(sheetBounds(seatingOf(setup)).size[1] - SHEET[1]);
  return 0 - Math.min(MAX_HEADROOM, Math.ceil(headroom / FIELD_STEP) * FIELD_STEP);
}

/** The y from which the field lies within reach of its edge, in reach mode. */
export const reachLineOf = ({ setup, top }: Sticks): number =>
  setup.reach ? Math.max(top, Math.ceil(SHEET[1] - REACH_MM / sheetZoom(seatingOf(setup)))) : top;

/** Each press of the lift pad raises the drawing by a step, until it touches the field's top. The next lowers it. */
export function nextLift(state: Sticks): number {
  const most = reachLineOf(state) - state.top;
  const step = Math.ceil(most / Math.ceil(most / (LIFT_STEP * (DRAWING_SIZE[1] - reachLineOf(state)))));
  return state.lift >= most ? 0 : Math.min(most, state.lift + step);
}

const below = (x: number, width = 104): Area => ({ at: [x, 696], size: [width, 84] });

export const BUILD_PADS = {
  pen: below(62),
  eraser: below(172),
  rock: below(282),
  spring: below(392),
  landscape: { ...below(528), guarded: true },
  clear: { ...below(638), guarded: true },
  undo: { ...below(748), guarded: true },
  fight: { ...below(904, 164), guarded: true },
} satisfies PadSpecs;

export const TURN_PADS = {
  jump: below(646),
  ramp: below(758),
  done: { ...below(904, 164), guarded: true },
} satisfies PadSpecs;

export type BuildPad = keyof typeof BUILD_PADS | 'lift';
export type TurnPad = keyof typeof TURN_PADS;

/** In the fight, the pads belong to the seat whose turn it is. A lesson has only the one that it teaches. */
export function padsOf(state: Sticks): Pad<BuildPad | TurnPad>[] {
  const { phase, turn, undo, lesson } = state;
  const pads: Pad<BuildPad | TurnPad>[] =
    phase === 'building'
      ? listPads(BUILD_PADS).filter(({ name }) => name !== 'undo' || undo)
      : listPads(TURN_PADS).map((pad) => ({ ...pad, seat: turn.seat }));
  if (phase === 'building' && reachLineOf(state) > state.top)
    pads.push({ name: 'lift', at: [62 - overhangOf(state.setup), 590], size: [104, 84] });
  return lesson ? pads.filter(({ name }) => name === stepOf(state)) : pads;
}

/** The button does not shrink with a sheet that faces a short side. */
const pauseInset = (table: Seating): number => (PAUSE_INSET * sheetZoom({ ...table, side: 0 })) / sheetZoom(table);

/** The pause button lies in the field's top right corner, or in reach mode in the one below it. */
export function pausePlaceOf({ setup }: Sticks): Vec {
  const inset = pauseInset(setup.table);
  return [DRAWING_SIZE[0] + overhangOf(setup) - inset, setup.reach ? DRAWING_SIZE[1] - inset : inset];
}

/** A new seat is offered in the sky on the left, and the first bot's on the right. */
export function offersOf({ setup }: Sticks): Offer[] {
  const table = seatingOf(setup);
  const radius = BADGE_MM / 2 / sheetZoom(table);
  const out = DRAWING_SIZE[0] / 2 + overhangOf(setup) - radius - BADGE_GAP;
  // From a short side there is room above the sheet, where a badge is in nobody's way.
  const y = (table.side ?? 0) % 2 ? -radius - BADGE_GAP : 2 * pauseInset(table) + BADGE_GAP + radius;
  return [setup.seats.length, setup.seats.findIndex((seat) => seat !== 'person')]
    .map((seat, side) => ({
      seat,
      at: fromSheet(table, [DRAWING_SIZE[0] / 2 + (side ? out : -out), y]),
      angle: sheetAngle(table),
    }))
    .filter(({ seat }) => seat >= 0);
}
