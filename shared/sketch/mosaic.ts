import { clamp, cross, distance, rotate, sub, type Vec } from '../geometry.ts';
import type { Frame, View } from './frame.ts';
import { project } from './homography.ts';
import { type Area, areaAround, cornersOf, LOOSE, SHEET, SHEET_AREA } from './markers.ts';
import { type Grey, sample } from './picture.ts';
import { chooseViews, type Tile } from './tiles.ts';

export interface Mosaic extends Grey {
  area: Area;
  mmPerPx: number;
  coverage: number;
}

const TILE_PX = 8;
/** This much round a marker's card is blanked too, in case the card was cut crookedly or throws a shadow. */
const CARD_SLACK_MM = 5;

/** The sides of the convex hull, each with the inside on its right. */
const sidesAround = (points: readonly Vec[]): [Vec, Vec][] =>
  points
    .flatMap((from) => points.map((to): [Vec, Vec] => [from, sub(to, from)]))
    .filter(([from, way]) => points.every((point) => cross(way, sub(point, from)) >= 0));

/** The area round the markers, and which places in it are no part of the drawing. */
export function extentOf(frame: Frame): { area: Area; isBlank(at: Vec): boolean } {
  const cards = frame.views[0]?.shot.set === SHEET ? [] : [...frame.poses.values()];
  const corners = cards.flatMap((pose) => cornersOf(pose, LOOSE.sideMm));
  const area = cards.length === 0 ? SHEET_AREA : areaAround(corners);
  // Whatever lies beyond the markers is blanked, as it is the board's frame or the wall.
  const sides = sidesAround(corners);
  const isBeyond = (at: Vec): boolean => sides.some(([from, way]) => cross(way, sub(at, from)) < 0);
  const cardReachMm = LOOSE.cardMm / 2 + CARD_SLACK_MM;
  const isOnCard = (at: Vec): boolean =>
    cards.some(
      (card) =>
        distance(at, card.at) < 2 * cardReachMm &&
        rotate(sub(at, card.at), -card.angle).every((offset) => Math.abs(offset) < cardReachMm),
    );
  return { area, isBlank: (at) => isOnCard(at) || isBeyond(at) };
}

/** Gives each tile the views that it is made from: none, one, or three whose middle value counts. */
export type ViewChooser = (frame: Frame, tiles: readonly Tile[], tileMm: number) => (readonly View[])[];

function levelAt({ shot, toShot }: View, x: number, y: number): number {
  const pixel = project(toShot, x, y);
  return sample(shot.even, pixel[0], pixel[1]);
}

function middleLevelAt(views: readonly View[], x: number, y: number): number {
  const a = levelAt(views[0] as View, x, y);
  if (views.length < 3) return a;
  const b = levelAt(views[1] as View, x, y);
  return clamp(levelAt(views[2] as View, x, y), Math.min(a, b), Math.max(a, b));
}

/** The evenly lit drawing seen from straight above, without the markers. What no shot shows has the value `unseen`. */
export function buildMosaic(
  frame: Frame,
  longSidePx: number,
  unseen: number,
  choose: ViewChooser = chooseViews,
): Mosaic {
  const { area, isBlank } = extentOf(frame);
  const mmPerPx = Math.max(...area.size) / longSidePx;
  const [width, height] = [Math.round(area.size[0] / mmPerPx), Math.round(area.size[1] / mmPerPx)];
  const data = new Uint8Array(width * height).fill(unseen);
  const placeOf = (x: number, y: number): Vec => [area.at[0] + x * mmPerPx, area.at[1] + y * mmPerPx];
  const columns = Math.ceil(width / TILE_PX);
  const tiles = Array.from({ length: columns * Math.ceil(height / TILE_PX) }, (_, index) => {
    const [left, top] = [(index % columns) * TILE_PX, Math.floor(index / columns) * TILE_PX];
    const middle = placeOf(left + TILE_PX / 2, top + TILE_PX / 2);
    return { left, top, middle, isBlank: isBlank(middle) };
  });
  const chosen = choose(frame, tiles, TILE_PX * mmPerPx);
  let seenPx = 0;
  for (const [index, { left, top, isBlank }] of tiles.entries()) {
    const views = chosen[index] as readonly View[];
    if (views.length === 0) continue;
    const [right, bottom] = [Math.min(width, left + TILE_PX), Math.min(height, top + TILE_PX)];
    seenPx += (right - left) * (bottom - top);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        data[y * width + x] = isBlank ? 255 : middleLevelAt(views, area.at[0] + x * mmPerPx, area.at[1] + y * mmPerPx);
      }
    }
  }
  return { width, height, data, area, mmPerPx, coverage: seenPx / data.length };
}
