import { add, type Pose, rotate, scale, sub, type Vec } from '../geometry.ts';
import { type Table, tableAngle } from '../table.ts';

/** A game can be laid out on a sheet of this size, which is then scaled and turned to fit the table. */
export const SHEET: Vec = [1000, 750];
export const SHEET_MIDDLE: Vec = scale(SHEET, 0.5);

/** Millimetres for each unit of the sheet. */
export const sheetZoom = ({ sizeMm }: Table): number =>
  Math.min(Math.max(...sizeMm) / SHEET[0], Math.min(...sizeMm) / SHEET[1]);

export const fromSheet = (table: Table, at: Vec): Vec =>
  add(scale(table.sizeMm, 0.5), rotate(scale(sub(at, SHEET_MIDDLE), sheetZoom(table)), tableAngle(table)));

export const toSheet = (table: Table, mm: Vec): Vec =>
  add(SHEET_MIDDLE, scale(rotate(sub(mm, scale(table.sizeMm, 0.5)), -tableAngle(table)), 1 / sheetZoom(table)));

export const poseFromSheet = (table: Table, { at, angle }: Pose): Pose => ({
  at: fromSheet(table, at),
  angle: angle + tableAngle(table),
});

export const poseOnSheet = (table: Table, { at, angle }: Pose): Pose => ({
  at: toSheet(table, at),
  angle: angle - tableAngle(table),
});

/** An upright rectangle of the sheet that answers to a touch. */
export interface Pad {
  at: Vec;
  size: Vec;
}

export const isOn = ({ at, size }: Pad, point: Vec): boolean =>
  Math.abs(point[0] - at[0]) <= size[0] / 2 && Math.abs(point[1] - at[1]) <= size[1] / 2;

/** The same place, for the player opposite. */
export const opposite = (at: Vec): Vec => sub(SHEET, at);
