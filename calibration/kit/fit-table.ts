// The measures of tokens that suit a table.
import { largestPitchMm, MIN_TABLE_MM } from '../../shared/game-kit/entry.ts';
import { GAMES } from '../../shared/games/list.ts';
import type { Vec } from '../../shared/geometry.ts';
import { cubeFor, DEFAULT_PROFILE } from '../../shared/tracking/profile.ts';
import { thinnestStripMm } from './measures.ts';

/** A camera tells cubes from fingertips by their size, so a cube is at least this large where the pitch allows. */
const DISTINCT_CUBE_MM = 22;
/** Cubes that are closer than this blur into one blob. */
const LEAST_GAP_MM = 8;

/** The largest pitch that matches every game's board, up to the default, which is what a hand holds well. */
export function pitchForTable(sizeMm: Vec): number {
  if (Math.max(...sizeMm) < MIN_TABLE_MM[0] || Math.min(...sizeMm) < MIN_TABLE_MM[1])
    throw new Error(`a table of ${sizeMm.join('x')} mm is too small; the least is ${MIN_TABLE_MM.join('x')}`);
  return Math.min(DEFAULT_PROFILE.pitchMm, ...GAMES.map((entry) => largestPitchMm(entry, sizeMm)));
}

export function cubeForPitch(pitchMm: number, sheetMm: number): number {
  const gapMm = Math.max(LEAST_GAP_MM, 2 * thinnestStripMm({ sheetMm }));
  return Math.floor(Math.min(Math.max(cubeFor(pitchMm), DISTINCT_CUBE_MM), pitchMm - gapMm));
}
