// The markers under wooden pieces. A marker's symbol is its id in OpenCV's DICT_4X4_50.
import type { Vec } from '../geometry.ts';
import { isBlackIn } from '../sketch/markers.ts';

/** The dictionary's first codes, row by row, 1 for white. Turned or mirrored, any two differ in four cells or more. */
const CODES = [0xb532, 0x0f9a, 0x332d, 0x9946, 0x549e, 0x79cd];

/** The number of cells along a marker's side, including its black border. */
export const MARKER_CELLS = 6;
export const MARKER_MM = 42;
/** The white card is a cell wider all round. Turned by 45°, it just fits a square of Optical Chess on a usual table. */
export const CARD_MM = 56;
export const SYMBOLS: readonly number[] = [...CODES.keys()];

export const isInk = (symbol: number, column: number, row: number): boolean =>
  isBlackIn(CODES[symbol] ?? 0, MARKER_CELLS, column, row);

/** One of the eight ways in which a marker can appear in a grid of cells. */
export interface Appearance {
  symbol: number;
  /** The direction in the grid that runs from left to right on the print. */
  along: Vec;
}

const LAST = MARKER_CELLS - 1;
const DIRECTIONS: readonly Vec[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The cells inside the border, row by row, as bits with 1 for white. */
export function codeOf(isWhite: (column: number, row: number) => boolean): number {
  let code = 0;
  for (let row = 1; row < LAST; row++) {
    for (let column = 1; column < LAST; column++) code = 2 * code + Number(isWhite(column, row));
  }
  return code;
}

const cellAlong = ([x, y]: Vec, column: number, row: number): number =>
  LAST / 2 + x * (column - LAST / 2) + y * (row - LAST / 2);

export const APPEARANCES: ReadonlyMap<number, Appearance> = new Map(
  SYMBOLS.flatMap((symbol) =>
    DIRECTIONS.flatMap((along) =>
      [1, -1].map((hand): [number, Appearance] => {
        const down: Vec = [-hand * along[1], hand * along[0]];
        const isWhite = (column: number, row: number): boolean =>
          !isInk(symbol, cellAlong(along, column, row), cellAlong(down, column, row));
        return [codeOf(isWhite), { symbol, along }];
      }),
    ),
  ),
);
