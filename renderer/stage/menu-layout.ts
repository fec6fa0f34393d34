// Where a menu and its turning handles lie on a table of any size.
import { add, QUARTER_TURN, rotate, type Vec } from '../../shared/geometry.ts';

/** Screens are designed for a table whose shorter side is this long, and scaled to others. */
export const DESIGN_SIDE_MM = 750;

/** These are in the design's units. `aside` is how far from its edge's middle a handle lies that makes way. */
const HANDLE = { width: 84, height: 53, aside: 432 };
const GAP = 3;
/** On a table that is this much longer than wide, the long sides' handles make way, and a menu gets the full depth. */
const WIDE_ASPECT = 1.4;

export const designZoom = (tableMm: Vec): number => Math.min(...tableMm) / DESIGN_SIDE_MM;

const isWide = (tableMm: Vec): boolean => Math.max(...tableMm) >= WIDE_ASPECT * Math.min(...tableMm);

const facesShortSide = ([width, height]: Vec, angle: number): boolean =>
  (Math.round(angle / QUARTER_TURN) % 2 !== 0) === width >= height;

/** The middle of the handle on each side, by the quarter turns that face that side, while menus face `angle`. */
export function handlePlaces(tableMm: Vec, angle: number): Vec[] {
  const [width, height] = tableMm;
  const zoom = designZoom(tableMm);
  const edge = (HANDLE.height / 2 + GAP) * zoom;
  const aside = isWide(tableMm) ? HANDLE.aside * zoom : 0;
  const middles: Vec[] = [
    [width / 2, height - edge],
    [edge, height / 2],
    [width / 2, edge],
    [width - edge, height / 2],
  ];
  // A menu that faces a short side lies at that end of the table, so the handles go to the other.
  const offset = rotate(facesShortSide(tableMm, angle) ? [0, -aside] : [-aside, 0], angle);
  return middles.map((at, side) => (facesShortSide(tableMm, side * QUARTER_TURN) ? at : add(at, offset)));
}

/** The room for a menu in the design's units, along the table's longer side and then its shorter. */
function roomOn(tableMm: Vec, hasHandles: boolean): Vec {
  const long = Math.max(...tableMm) / designZoom(tableMm);
  if (!hasHandles) return [long - 2 * GAP, DESIGN_SIDE_MM - 2 * GAP];
  if (isWide(tableMm)) return [2 * (HANDLE.aside - GAP) - HANDLE.width, DESIGN_SIDE_MM - 2 * GAP];
  const handles = 2 * (HANDLE.height + 2 * GAP);
  return [long - handles, DESIGN_SIDE_MM - handles];
}

/** The zoom at which a menu of this size, turned by `angle`, lies on the table and clear of the handles. */
export function menuZoom(tableMm: Vec, [width, height]: Vec, angle: number, hasHandles: boolean): number {
  const [along, across] = facesShortSide(tableMm, angle) ? [height, width] : [width, height];
  const [long, short] = roomOn(tableMm, hasHandles);
  return designZoom(tableMm) * Math.min(1, long / along, short / across);
}
