import {
  type Area,
  add,
  BADGE_MM,
  clamp,
  type Offer,
  opposite,
  type Pad,
  type Pose,
  poseFromSheet,
  QUARTER_TURN,
  REACH_MM,
  rotate,
  type Seating,
  type Setup,
  SHEET,
  SHEET_MIDDLE,
  scale,
  sheetBounds,
  sheetZoom,
  sub,
  type Vec,
} from '../../game-kit/index.ts';
import { columnOf, NONE, rowOf, SIDE } from './board.ts';

/** The side of a cell, in units of the sheet. */
export const CELL = 81;
const HALF = (SIDE - 1) / 2;
const BOARD = SIDE * CELL;
/** The kit's cards need squares of this size, so that two mirrors can stand side by side on their diagonals. */
export const WOOD_CELL_MM = 79.5;
/** A pad of this height is still 25 mm on the smallest table, seen from its short side. */
export const PAD_SIDE = 72;

/** The sheet lies at the chooser's edge, and faces them. In reach mode it shrinks towards that edge. */
export const facingSheet = ({ table, reach }: Setup): Seating => ({
  ...table,
  depthMm: reach ? REACH_MM : Math.max(...table.sizeMm),
});

/** The board stays large in the middle for a player at a short side, whose panel is turned instead. */
export const boardSheet = (setup: Setup): Seating =>
  setup.reach ? facingSheet(setup) : { ...setup.table, side: (setup.table.side ?? 0) & 2 };

export const woodFits = (setup: Setup): boolean => CELL * sheetZoom(boardSheet(setup)) >= WOOD_CELL_MM;

export const centreOf = (place: number): Vec =>
  add(SHEET_MIDDLE, scale([columnOf(place) - HALF, rowOf(place) - HALF], CELL));

/** The place at a point of the sheet, or `NONE` beside the board. */
export function placeAt(at: Vec): number {
  const [x, y] = scale(sub(at, SHEET_MIDDLE), 1 / CELL).map((cells) => Math.round(cells + HALF)) as [number, number];
  return Math.min(x, y) < 0 || Math.max(x, y) >= SIDE ? NONE : y * SIDE + x;
}

const isAtShortSide = ({ table, reach }: Setup): boolean => !reach && (table.side ?? 0) % 2 === 1;

/** The angle on the sheet that faces a seat. In reach mode both players are at the same edge. */
export const facingOf = (setup: Setup, seat: number): number =>
  setup.reach ? 0 : seat * Math.PI + (isAtShortSide(setup) ? QUARTER_TURN : 0);

/** A point that is given from the board's middle, as a seat sees it. */
export const seenBy = (setup: Setup, seat: number, offset: Vec): Vec =>
  add(SHEET_MIDDLE, rotate(offset, facingOf(setup, seat)));

export type ChessPad = 'confirm' | 'undo' | 'claim';
type PanelPart = ChessPad | 'advice' | 'supply';

const MAX_PANEL = 440;
const MAX_PAD_WIDTH = 320;
const TWO_ROWS = 230;
const MARGIN = 10;

/** A panel takes the room between the board and the table's end. */
const panelWidth = (setup: Setup): number => Math.min(MAX_PANEL, (sheetBounds(boardSheet(setup)).size[0] - BOARD) / 2);

const area = (x: number, y: number, width: number, height: number): Area => ({ at: [x, y], size: [width, height] });

/** Each part of a panel, from the panel's middle and as its player sees it. */
function panelParts(setup: Setup): Record<PanelPart, Area> {
  const room = panelWidth(setup) - 2 * MARGIN;
  const span = Math.min(room, MAX_PAD_WIDTH);
  if (!isAtShortSide(setup))
    return {
      confirm: area(0, 303, span, 116),
      undo: area(0, 199, span, PAD_SIDE),
      claim: area(0, 117, span, PAD_SIDE),
      advice: area(0, -35, room, 220),
      supply: area(0, -178, span, 50),
    };
  // A player at the table's end has a row, or two rows where the panel is deep enough.
  if (room < TWO_ROWS)
    return {
      confirm: area(300, 0, 130, 112),
      undo: area(-310, 0, 110, 112),
      claim: area(-192, 0, 110, 112),
      advice: area(50, -18, 350, 76),
      supply: area(50, 42, 150, 34),
    };
  const near = room / 2 - 58;
  return {
    confirm: area(240, near, 250, 116),
    undo: area(-290, near, 150, 116),
    claim: area(-130, near, 150, 116),
    advice: area(0, -62, 640, 110),
    supply: area(30, near, 150, 40),
  };
}

export function panelPart(setup: Setup, seat: number, name: PanelPart): Pose & Area {
  const first: Vec = [SHEET_MIDDLE[0] - (BOARD + panelWidth(setup)) / 2, SHEET_MIDDLE[1]];
  const { at: offset, size } = panelParts(setup)[name];
  const angle = facingOf(setup, seat);
  return { at: add(seat === 0 ? first : opposite(first), rotate(offset, angle)), angle, size };
}

export const padOf = (setup: Setup, seat: number, name: ChessPad): Pad<ChessPad> => ({
  ...panelPart(setup, seat, name),
  name,
  seat,
  guarded: name !== 'confirm',
});

/** The pause button lies in a corner of the rim, where no laser goes, unless reach mode has made that too small. */
export const pausePlace = (setup: Setup): Vec =>
  setup.reach ? sub(panelPart(setup, 0, 'supply').at, [0, 125]) : seenBy(setup, 0, [HALF * CELL, HALF * CELL]);

/** A bot's seat is offered where its confirm pad would be. */
export function offerOf(setup: Setup, seat: number): Offer {
  const sheet = boardSheet(setup);
  const radius = BADGE_MM / 2 / sheetZoom(sheet);
  const { at, angle } = panelPart(setup, seat, 'confirm');
  const inset = radius + MARGIN;
  // A panel that is too narrow for the badge means a small board at a short side, with room beyond it.
  const place: Vec =
    panelWidth(setup) < 2 * radius ? [SHEET_MIDDLE[0], -inset] : [at[0], clamp(at[1], inset, SHEET[1] - inset)];
  return { seat, ...poseFromSheet(sheet, { at: place, angle }) };
}
