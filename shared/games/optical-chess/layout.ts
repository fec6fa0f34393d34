import { type Area, add, opposite, type Pad, SHEET_MIDDLE, scale, sub, type Vec } from '../../game-kit/index.ts';
import { columnOf, NONE, rowOf, SIDE } from './board.ts';

/** The side of a cell, in units of the sheet. */
export const CELL = 81;
const HALF = (SIDE - 1) / 2;

export const centreOf = (place: number): Vec =>
  add(SHEET_MIDDLE, scale([columnOf(place) - HALF, rowOf(place) - HALF], CELL));

/** The place at a point of the sheet, or `NONE` beside the board. */
export function placeAt(at: Vec): number {
  const [x, y] = scale(sub(at, SHEET_MIDDLE), 1 / CELL).map((cells) => Math.round(cells + HALF)) as [number, number];
  return Math.min(x, y) < 0 || Math.max(x, y) >= SIDE ? NONE : y * SIDE + x;
}

/** A place in green's panel, for either seat. */
export const forSeat = (seat: number, at: Vec): Vec => (seat === 0 ? at : opposite(at));

export type ChessPad = 'confirm' | 'undo' | 'claim';

const PANEL: Record<ChessPad, Area> = {
  confirm: { at: [68, 668], size: [116, 116] },
  undo: { at: [68, 566], size: [116, 56] },
  claim: { at: [68, 498], size: [116, 56] },
};

export const padOf = (seat: number, name: ChessPad): Pad<ChessPad> => ({
  name,
  seat,
  at: forSeat(seat, PANEL[name].at),
  size: PANEL[name].size,
  angle: seat * Math.PI,
  guarded: name !== 'confirm',
});
