// Chooses the size and the place of the boards, for any table, any edge and reach mode.
import {
  add,
  clamp,
  controlsOf,
  REACH_MM,
  rotate,
  scale,
  sheetAngle,
  stripMiddle,
  type Vec,
} from '../../game-kit/index.ts';
import { FULL_SIDE, MIN_CELLS } from './declarations.ts';
import type { Frame, Tumtris } from './state.ts';

type Setup = Tumtris['setup'];

/** The strip between two wells that stand side by side, which holds the centre button. Lengths are in cells. */
export const DIVIDER = 3;
/** The strip between such a well and its player, which holds the score. It is thinner on a shallow table. */
const APRON = 1.7;
/** The boards keep this far from the table's edge, which cameras see badly. */
const MARGIN = 0.25;
/** The width that the figures want at each end of a square, and at each side of a well without an apron. */
const FLANK = { square: 2.6, well: 2.1 };
/** Beyond these a board is out of arm's reach and takes too long to fill. */
const MAX = { wellCols: 12, nearWellCols: 9, wellRows: 22, side: 20, twoSides: 38, stretch: 1.8 };
const MIN = { wellCols: 4, wellRows: 10, side: 10 };
/** Two wells that lie end to end need this many cells for nine rows each: along the table, then across it. */
const END_TO_END_CELLS: Vec = [18.8, MIN_CELLS[1]];
/** A square that is scaled for fingers gives up rings before its cells get smaller than this. */
const FINGER_MM = 24;

/** Rounds down, but not for a rounding error. */
const whole = (cells: number): number => Math.floor(cells + 1e-6);
const even = (cells: number): number => 2 * whole(cells / 2);

const isFromShortEdge = ({ table }: Setup): boolean => (table.side ?? 0) % 2 === 1;
const isEndToEnd = (setup: Setup): boolean => setup.mode === 'versus' && isFromShortEdge(setup);

/** The table's width and depth in mm, as the chooser sees them. */
function surfaceOf(setup: Setup): Vec {
  const [long, short] = [Math.max(...setup.table.sizeMm), Math.min(...setup.table.sizeMm)];
  return isFromShortEdge(setup) ? [short, long] : [long, short];
}

/** The width and depth in mm that the boards may take, from the chooser's edge. End to end, each well has this much. */
function roomOf(setup: Setup): Vec {
  const [width, depth] = surfaceOf(setup);
  return [width, Math.min(depth / (isEndToEnd(setup) ? 2 : 1), setup.reach ? REACH_MM : Infinity)];
}

/** The largest pitch at which real tokens match this game's boards. */
export function fittingPitchMm(setup: Setup): number {
  const [width, depth] = roomOf(setup);
  if (isEndToEnd(setup)) return Math.min((2 * depth) / END_TO_END_CELLS[0], width / END_TO_END_CELLS[1]);
  return Math.min(Math.max(width, depth) / MIN_CELLS[0], Math.min(width, depth) / MIN_CELLS[1]);
}

/** Whether a cell is as large as the tokens' pitch. If not, the boards are scaled for fingers. */
export const tokensMatch = (setup: Setup): boolean =>
  controlsOf(setup.table).tokens && setup.table.pitchMm <= fittingPitchMm(setup);

/** Turns a place in the room of a player at the chooser's edge, or at the one opposite, into a pose on the table. */
function place(setup: Setup, fromMiddleMm: Vec, isOpposite = false): Pick<Frame, 'at' | 'angle'> {
  const table = { ...setup.table, side: (setup.table.side ?? 0) + (isOpposite ? 2 : 0) };
  const angle = sheetAngle(table);
  return { at: add(stripMiddle(table, roomOf(setup)[1]), rotate(fromMiddleMm, angle)), angle };
}

function wellsSideBySide(setup: Setup): Frame[] {
  const [width, depth] = roomOf(setup);
  // For fingers, a well has at least 8 by 11 cells.
  const pitchMm = tokensMatch(setup) ? setup.table.pitchMm : Math.min(width / 20, depth / (11 + APRON + MARGIN));
  const widest = setup.reach ? MAX.nearWellCols : MAX.wellCols;
  const cols = clamp(whole((width / pitchMm - DIVIDER) / 2 - MARGIN), MIN.wellCols, widest);
  const rows = clamp(whole(depth / pitchMm - APRON - MARGIN), MIN.wellRows, MAX.wellRows);
  const margin = Math.min(MARGIN, (depth / pitchMm - rows) / 8);
  const apron = Math.min(APRON, depth / pitchMm - rows - margin);
  const isFaceToFace = setup.options.seating === 'face-to-face';
  return [0, 1].map((seat) => {
    const isOpposite = seat === 1 && isFaceToFace;
    const side = seat === 0 || isOpposite ? -1 : 1;
    const offset: Vec = [(side * (DIVIDER + cols)) / 2, (margin - apron) / 2];
    // Each player has half of the divider's width, or, face to face, one end of it.
    const flank: Vec = [-side * (cols / 2 + (isFaceToFace ? DIVIDER / 2 : DIVIDER / 4 + 0.04)), 0];
    return { ...place(setup, scale(offset, pitchMm), isOpposite), cols, rows, pitchMm, apron, flank, unitMm: pitchMm };
  });
}

/** From a short edge there is no room for a second well beside the first, so the rival gets the other end. */
function wellsEndToEnd(setup: Setup): Frame[] {
  const [width, depth] = roomOf(setup);
  const pitchMm = tokensMatch(setup) ? setup.table.pitchMm : Math.min(width / 12.8, depth / 11.4);
  const rows = Math.min(whole(depth / pitchMm - 0.4), MAX.wellRows);
  const cols = Math.min(whole(width / pitchMm - 2 * FLANK.well), rows, MAX.wellCols);
  const flankCells = Math.min((width / pitchMm - cols) / 2, DIVIDER);
  const flank: Vec = [-(cols + flankCells) / 2, 0];
  const unitMm = pitchMm * Math.min(1, flankCells / FLANK.square);
  return [false, true].map((isOpposite) => ({
    ...place(setup, [0, 0], isOpposite),
    ...{ cols, rows, pitchMm, apron: 0, flank, unitMm },
  }));
}

function fingerPitchMm(long: number, short: number): number {
  const pitchFor = (side: number): number => Math.min(short / (side + 2 * MARGIN), long / (side + 2 * FLANK.square));
  return [FULL_SIDE, FULL_SIDE - 2].map(pitchFor).find((mm) => mm >= FINGER_MM) ?? pitchFor(MIN.side);
}

/** The square stretches along a wide table. Its sides are even, so that the hub covers whole cells. */
function square(setup: Setup): Frame {
  const [width, depth] = roomOf(setup);
  const [long, short] = [Math.max(width, depth), Math.min(width, depth)];
  const pitchMm = tokensMatch(setup) ? setup.table.pitchMm : fingerPitchMm(long, short);
  const across = clamp(even(Math.min(short / pitchMm - 2 * MARGIN, long / pitchMm - 4)), MIN.side, MAX.side);
  const along = Math.max(
    across,
    even(Math.min(long / pitchMm - 2 * FLANK.square, MAX.twoSides - across, MAX.stretch * across)),
  );
  const flankMm = (long - along * pitchMm) / 2;
  const unitMm = Math.min(short / 15, flankMm / 2.8);
  const toFlank = (along + Math.min(flankMm, 4 * unitMm) / pitchMm) / 2;
  const [cols, rows] = width >= depth ? [along, across] : [across, along];
  const flank: Vec = width >= depth ? [-toFlank, 0] : [0, toFlank];
  return { ...place(setup, [0, 0]), cols, rows, pitchMm, apron: 0, flank, unitMm };
}

/** The first board faces the chooser. */
export function layOut(setup: Setup): Frame[] {
  if (setup.mode !== 'versus') return [square(setup)];
  return isEndToEnd(setup) ? wellsEndToEnd(setup) : wellsSideBySide(setup);
}
