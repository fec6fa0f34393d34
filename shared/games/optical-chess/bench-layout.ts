// The bench fills the table, with the shelf along the player's edge.
import { type Pad, type Setup, SHEET, SHEET_MIDDLE, sheetBounds, sheetZoom, type Vec } from '../../game-kit/index.ts';
import { facingSheet, PAD_SIDE } from './layout.ts';
import { SHELF_Y, stretched } from './puzzle-parts.ts';
import { PUZZLES, type Puzzle, puzzlesFor } from './puzzles.ts';

const SHELF_MIDDLE_Y = 703;
/** A part lies above the shelf's middle, so that its name fits below it. */
const SHELVED_Y = 692;
/** The bench fills a table of 21:9 from its long edge and from its short one, and grows no further. */
export const MAX_STRETCH: Vec = [1.75, 3.45];
const PAD_STEP = PAD_SIDE + 8;
const MAX_SHELF_GAP = 130;
/** The room that the pause button needs on a sheet of full size. */
const PAUSE_ROOM = 92;
const MAP = { columns: 6, top: 100, rowHeight: 108, gap: 14, maxColumnWidth: 210 };

function stretchOf(setup: Setup): Vec {
  const [width, depth] = sheetBounds(facingSheet(setup)).size;
  const beyond = setup.reach ? 0 : depth - SHEET[1];
  return [Math.min(MAX_STRETCH[0], width / SHEET[0]), Math.min(MAX_STRETCH[1], 1 + beyond / SHELF_Y)];
}

/** Moves a point of the usual bench away from the shelf, as far as this bench is deeper. */
export const deepened = (setup: Setup, point: Vec): Vec => stretched(point, [1, stretchOf(setup)[1]]);

/** The bench's far edge, which lies beyond the sheet's on a table that is seen from its short side. */
export const benchTop = (setup: Setup): number => deepened(setup, [0, 0])[1];

export const puzzlesOn = (setup: Setup): Puzzle[] => puzzlesFor(stretchOf(setup));

export function benchEdges(setup: Setup): [left: number, right: number] {
  const half = (SHEET[0] * stretchOf(setup)[0]) / 2;
  return [SHEET_MIDDLE[0] - half, SHEET_MIDDLE[0] + half];
}

/** The pause button keeps its size when the sheet shrinks, so it then takes more of the sheet. */
const pauseRoom = (setup: Setup): number =>
  (PAUSE_ROOM * sheetZoom({ ...setup.table, side: 0 })) / sheetZoom(facingSheet(setup));

export const benchPausePlace = (setup: Setup): Vec => [
  benchEdges(setup)[1] - pauseRoom(setup) / 2,
  SHEET[1] - pauseRoom(setup) / 2,
];

/** A puzzle's pad on the map is named by its index. */
export type BenchPad = 'previous' | 'map' | 'next' | `${number}`;

const SHELF_PADS = ['previous', 'map', 'next'] as const;

export const shelfPads = (setup: Setup): Pad<BenchPad>[] =>
  SHELF_PADS.map((name, index) => ({
    name,
    at: [benchEdges(setup)[0] + 8 + (index + 0.5) * PAD_STEP, SHELF_MIDDLE_Y],
    size: [PAD_SIDE, PAD_SIDE],
    guarded: true,
  }));

/** The part of the shelf that is free for parts. */
export function shelfEdges(setup: Setup): [left: number, right: number] {
  const [left, right] = benchEdges(setup);
  const pads = setup.mode === 'optics-puzzles' ? SHELF_PADS.length : 0;
  return [left + 16 + pads * PAD_STEP, right - pauseRoom(setup)];
}

export function shelfPlace(setup: Setup, index: number, count: number): Vec {
  const [left, right] = shelfEdges(setup);
  const gap = Math.min(MAX_SHELF_GAP, (right - left) / count);
  return [(left + right) / 2 + (index - (count - 1) / 2) * gap, SHELVED_Y];
}

export function mapPads(setup: Setup): Pad<BenchPad>[] {
  const [left, right] = benchEdges(setup);
  const width = Math.min(MAP.maxColumnWidth, (right - left - 2 * pauseRoom(setup)) / MAP.columns);
  return PUZZLES.map((_, index) => ({
    name: `${index}`,
    at: [
      SHEET_MIDDLE[0] + ((index % MAP.columns) - (MAP.columns - 1) / 2) * width,
      MAP.top + (Math.floor(index / MAP.columns) + 0.5) * MAP.rowHeight,
    ],
    size: [width - MAP.gap, MAP.rowHeight - MAP.gap],
    guarded: true,
  }));
}
