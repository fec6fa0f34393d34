import { opposite, type Pad, SHEET_MIDDLE } from '../../game-kit/sheet.ts';
import { add, scale, sub, type Vec } from '../../geometry.ts';
import { columnOf, NONE, rowOf, SIDE } from './board.ts';

/** On the sheet. */
export const CELL = 81;
const HALF = (SIDE - 1) / 2;

export const centreOf = (place: number): Vec =>
  add(SHEET_MIDDLE, scale([columnOf(place) - HALF, rowOf(place) - HALF], CELL));

/** `NONE` beside the board. */
export function placeAt(at: Vec): number {
  const [x, y] = scale(sub(at, SHEET_MIDDLE), 1 / CELL).map((cells) => Math.round(cells + HALF)) as [number, number];
  return Math.min(x, y) < 0 || Math.max(x, y) >= SIDE ? NONE : y * SIDE + x;
}

/** A place in green's panel, for either seat. */
export const forSeat = (seat: number, at: Vec): Vec => (seat === 0 ? at : opposite(at));

const PADS = {
  confirm: { at: [68, 668], size: [116, 116] },
  undo: { at: [68, 566], size: [116, 56] },
  claim: { at: [68, 498], size: [116, 56] },
} as const;

export type PadName = keyof typeof PADS;

export const padOf = (seat: number, name: PadName): Pad => ({
  at: forSeat(seat, PADS[name].at),
  size: PADS[name].size,
});
