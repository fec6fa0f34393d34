import type { Vec } from '../../shared/geometry.ts';
import { profileSchema } from '../../shared/tracking/profile.ts';

export interface Measures {
  pitchMm: number;
  cubeMm: number;
  sheetMm: number;
  kerfMm: number;
}

const MIN_RIM_MM = 2;
const MAX_KERF_MM = 1;

/** The acrylic between a cube and the frame's edge. */
export const rimMm = ({ pitchMm, cubeMm }: Measures): number => (pitchMm - cubeMm) / 2;

/** The narrowest strip of acrylic that is safe to cut. A narrower one warps in the laser's heat, or snaps. */
export const thinnestStripMm = ({ sheetMm }: Pick<Measures, 'sheetMm'>): number => Math.max(MIN_RIM_MM, sheetMm / 2);

export const rounded = (mm: number): number => Math.round(mm * 1000) / 1000;

/** Throws if no token can be built, or tracked, to these measures. */
export function checkMeasures(measures: Measures): void {
  const { pitchMm, cubeMm, sheetMm, kerfMm } = measures;
  for (const [name, field] of [
    ['pitch', 'pitchMm'],
    ['cube', 'cubeMm'],
  ] as const) {
    const range = profileSchema.shape[field].unwrap();
    if (!range.safeParse(measures[field]).success) {
      throw new Error(`the ${name} must be from ${range.minValue} to ${range.maxValue} mm, not ${measures[field]}`);
    }
  }
  if (!(sheetMm >= 1 && sheetMm <= cubeMm)) {
    throw new Error(`the sheet must be from 1 mm to the cube's ${cubeMm} mm thick, not ${sheetMm}`);
  }
  if (!(kerfMm >= 0 && kerfMm <= MAX_KERF_MM)) {
    throw new Error(`the kerf must be from 0 to ${MAX_KERF_MM} mm, not ${kerfMm}`);
  }
  const leastPitchMm = rounded(cubeMm + 2 * thinnestStripMm(measures));
  if (pitchMm < leastPitchMm) {
    throw new Error(
      `${cubeMm} mm cubes in a ${sheetMm} mm sheet need a pitch of ${leastPitchMm} mm or more, not ${pitchMm}`,
    );
  }
}

/** Cells moved to whole numbers that start at 0. */
export function onGrid(cells: readonly Vec[]): Vec[] {
  const [left, top] = [Math.min(...cells.map(([x]) => x)), Math.min(...cells.map(([, y]) => y))];
  return cells.map(([x, y]) => [Math.round(x - left), Math.round(y - top)]);
}

export const farCorner = (points: readonly Vec[]): Vec => [
  Math.max(...points.map(([x]) => x)),
  Math.max(...points.map(([, y]) => y)),
];
