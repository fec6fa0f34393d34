import { add, type Pose, rotate, scale, type Vec } from '../geometry.ts';

/**
 * The first codes of OpenCV's DICT_5X5_50, row by row, 1 for white. They are listed so that printing needs no OpenCV.
 */
const CODES = [
  0x145b2bc, 0x1c06e6, 0x1af0edd, 0x10395f7, 0x1aeb524, 0x1d4082d, 0xd3d7ec, 0xe2146b, 0x10d6132, 0x1313fa5, 0x13cee03,
  0x1a2dac0, 0x1e62b11, 0x5e7166, 0x1fcfca8, 0x51e37f, 0x97a758, 0xbea26f, 0xf64dc4, 0x1061de8, 0x12dda75, 0x150e440,
  0x16b0ca1, 0xba12de,
];
/** The number of cells along a marker's side, including its black border. */
export const CELLS = 7;

export interface MarkerSet {
  ids: readonly number[];
  sideMm: number;
  /** The paper that belongs to a marker. Nothing on it is ink. */
  cardMm: number;
}

const idsFrom = (first: number): number[] => Array.from({ length: 12 }, (_, index) => first + index);
export const SHEET: MarkerSet = { ids: idsFrom(0), sideMm: 18, cardMm: 22 };
export const LOOSE: MarkerSet = { ids: idsFrom(12), sideMm: 60, cardMm: 79 };

export interface Area {
  at: Vec;
  size: Vec;
}

export const SHEET_MM: Vec = [279, 210];
/** What the sheet's markers leave free to draw on. */
export const SHEET_AREA: Area = { at: [31, 31], size: [217, 148] };

/** The sheet's markers lie on the rim of a grid of four by four, 10 mm inside the page. */
export const SHEET_POSES: ReadonlyMap<number, Pose> = new Map(
  [0, 1, 2, 3]
    .flatMap((row) => (row % 3 === 0 ? [0, 1, 2, 3] : [0, 3]).map((column): Vec => [column, row]))
    .map(([column, row], id) => [id, { at: [19 + (column * 241) / 3, 19 + (row * 172) / 3], angle: 0 }]),
);

/** A marker's corners, clockwise from the top left, as OpenCV lists them. */
const CORNERS: readonly Vec[] = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

export const cornersOf = ({ at, angle }: Pose, sideMm: number): Vec[] =>
  CORNERS.map((corner) => add(at, rotate(scale(corner, sideMm), angle)));

/** Whether a cell of an ArUco marker is black. `code` holds the cells inside the border, row by row, 1 for white. */
export function isBlackIn(code: number, cells: number, column: number, row: number): boolean {
  if (Math.min(column, row) === 0 || Math.max(column, row) === cells - 1) return true;
  const bits = cells - 2;
  return ((code >> (bits * (bits - row) + bits - column)) & 1) === 0;
}

export const isBlack = (id: number, column: number, row: number): boolean =>
  isBlackIn(CODES[id] ?? 0, CELLS, column, row);

export function areaAround(points: readonly Vec[]): Area {
  const least = (axis: 0 | 1, sign: number): number =>
    points.reduce((low, point) => Math.min(low, sign * point[axis]), Number.POSITIVE_INFINITY);
  const at: Vec = [least(0, 1), least(1, 1)];
  return { at, size: [-least(0, -1) - at[0], -least(1, -1) - at[1]] };
}
