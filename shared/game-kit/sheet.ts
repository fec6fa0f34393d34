import { add, type Pose, QUARTER_TURN, rotate, scale, sub, type Vec } from '../geometry.ts';
import { type Table, tableAngle } from '../table.ts';

/** A game can be laid out on a sheet of this size, which is then scaled and turned to fit the table. */
export const SHEET: Vec = [1000, 750];
export const SHEET_MIDDLE: Vec = scale(SHEET, 0.5);

export type Seating = Table & {
  /** The side that the sheet faces, in quarter turns from the table's usual one. */
  side?: number;
  /** If this is given, the sheet lies at that side and reaches no further from it than this. */
  depthMm?: number;
};

export const sheetAngle = (table: Seating): number => tableAngle(table) + (table.side ?? 0) * QUARTER_TURN;

/** Millimetres for each unit of the sheet. */
export function sheetZoom({ sizeMm, side = 0, depthMm = Infinity }: Seating): number {
  const [long, short] = [Math.max(...sizeMm), Math.min(...sizeMm)];
  return Math.min(depthMm / SHEET[1], side % 2 ? short / SHEET[0] : Math.min(long / SHEET[0], short / SHEET[1]));
}

/** A sheet that faces a short side lies this share of the way from the table's middle towards its reader. */
const NEARER = 0.6;

function middleOn(table: Seating): Vec {
  const facesShortSide = (table.side ?? 0) % 2 === 1;
  const spare = (facesShortSide ? Math.max : Math.min)(...table.sizeMm) - SHEET[1] * sheetZoom(table);
  const nearer = table.depthMm ? 1 : facesShortSide ? NEARER : 0;
  return add(scale(table.sizeMm, 0.5), rotate([0, (nearer * spare) / 2], sheetAngle(table)));
}

export const fromSheet = (table: Seating, at: Vec): Vec =>
  add(middleOn(table), rotate(scale(sub(at, SHEET_MIDDLE), sheetZoom(table)), sheetAngle(table)));

export const toSheet = (table: Seating, mm: Vec): Vec =>
  add(SHEET_MIDDLE, scale(rotate(sub(mm, middleOn(table)), -sheetAngle(table)), 1 / sheetZoom(table)));

export const poseFromSheet = (table: Seating, { at, angle }: Pose): Pose => ({
  at: fromSheet(table, at),
  angle: angle + sheetAngle(table),
});

export const poseOnSheet = (table: Seating, { at, angle }: Pose): Pose => ({
  at: toSheet(table, at),
  angle: angle - sheetAngle(table),
});

/** An upright rectangle of the sheet, by its middle and its size. */
export interface Area {
  at: Vec;
  size: Vec;
}

export const isOn = ({ at, size }: Area, point: Vec): boolean =>
  Math.abs(point[0] - at[0]) <= size[0] / 2 && Math.abs(point[1] - at[1]) <= size[1] / 2;

/** The same place, for the player opposite. */
export const opposite = (at: Vec): Vec => sub(SHEET, at);

/** The least size of anything that can be touched, on any table. */
export const MIN_TARGET_MM = 25;

/** The whole table in the sheet's units. It reaches beyond the sheet unless the two have the same shape. */
export function sheetBounds(table: Seating): Area {
  const [long, short] = [Math.max(...table.sizeMm), Math.min(...table.sizeMm)];
  const sizeMm: Vec = (table.side ?? 0) % 2 ? [short, long] : [long, short];
  return { at: toSheet(table, scale(table.sizeMm, 0.5)), size: scale(sizeMm, 1 / sheetZoom(table)) };
}

/** The area that a rectangle covers when it is turned by whole quarters. */
export function uprightArea({ at, angle }: Pose, size: Vec): Area {
  const [width, height] = rotate(size, angle);
  return { at, size: [Math.abs(width), Math.abs(height)] };
}

/** The middle of a strip of this depth along the table's `side`, in mm. */
export function stripMiddle(table: Seating, depthMm: number): Vec {
  const acrossMm = (table.side ?? 0) % 2 ? Math.max(...table.sizeMm) : Math.min(...table.sizeMm);
  return add(scale(table.sizeMm, 0.5), rotate([0, (acrossMm - depthMm) / 2], sheetAngle(table)));
}
