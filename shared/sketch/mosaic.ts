import { centroid, cross, distance, rotate, sub, type Vec } from '../geometry.ts';
import { type Frame, project, type View } from './frame.ts';
import { type Area, areaAround, cornersOf, LOOSE, SHEET, SHEET_AREA } from './markers.ts';
import { type Grey, sample } from './picture.ts';

export interface Mosaic extends Grey {
  area: Area;
  mmPerPx: number;
  coverage: number;
}

/** Each tile comes from the one shot that shows it best. Blending would double a line where shots disagree. */
const TILE_PX = 8;
/** Light this far above a shot's usual halves the shot's worth there, since glare washes ink out. */
const GLARE_LEVELS = 12;
/** For a card that was cut crookedly or throws a shadow. */
const CARD_SLACK_MM = 5;

/** Tells for any place how well a view shows it, or 0 if not at all. */
function worthOf({ shot, toShot: h }: View, { poses }: Frame): (at: Vec) => number {
  const { even, light, usualLight, sightings } = shot;
  const places = sightings.flatMap(({ id }) => (poses.has(id) ? [poses.get(id)?.at as Vec] : []));
  const middle = centroid(places);
  const reachMm = Math.max(...places.map((place) => distance(place, middle)));
  return (at) => {
    const pixel = project(h, ...at);
    const [x, y] = pixel;
    const insidePx = Math.min(x, y, even.width - 1 - x, even.height - 1 - y);
    // Negative behind the camera.
    const pxPerMm2 = cross(sub(project(h, at[0] + 1, at[1]), pixel), sub(project(h, at[0], at[1] + 1), pixel));
    if (!(insidePx > 0 && pxPerMm2 > 0)) return 0;
    const brightness = sample(light, (x * light.width) / even.width, (y * light.height) / even.height);
    const glare = Math.max(0, brightness - usualLight) / GLARE_LEVELS;
    // The fit is the less sure, the farther a place is from the shot's markers.
    const doubt = (distance(at, middle) / reachMm) ** 2;
    return (Math.sqrt(pxPerMm2) * Math.min(1, insidePx / 40)) / (1 + glare * glare) / (1 + doubt);
  };
}

/** The sides of the convex hull, each with the inside on its right. */
const sidesAround = (points: readonly Vec[]): [Vec, Vec][] =>
  points
    .flatMap((from) => points.map((to): [Vec, Vec] => [from, sub(to, from)]))
    .filter(([from, way]) => points.every((point) => cross(way, sub(point, from)) >= 0));

/** The evenly lit drawing seen from straight above, without the markers. What no shot shows has the value `unseen`. */
export function buildMosaic(frame: Frame, longSidePx: number, unseen: number): Mosaic {
  const cards = frame.views[0]?.shot.set === SHEET ? [] : [...frame.poses.values()];
  const corners = cards.flatMap((pose) => cornersOf(pose, LOOSE.sideMm));
  const area = cards.length === 0 ? SHEET_AREA : areaAround(corners);
  // Beyond the markers come the board's frame and the wall.
  const sides = sidesAround(corners);
  const isBeyond = (at: Vec): boolean => sides.some(([from, way]) => cross(way, sub(at, from)) < 0);
  const mmPerPx = Math.max(...area.size) / longSidePx;
  const [width, height] = [Math.round(area.size[0] / mmPerPx), Math.round(area.size[1] / mmPerPx)];
  const data = new Uint8Array(width * height).fill(unseen);
  const placeOf = (x: number, y: number): Vec => [area.at[0] + x * mmPerPx, area.at[1] + y * mmPerPx];
  const cardReachMm = LOOSE.cardMm / 2 + CARD_SLACK_MM;
  const isOnCard = (at: Vec): boolean =>
    cards.some(
      (card) =>
        distance(at, card.at) < 2 * cardReachMm &&
        rotate(sub(at, card.at), -card.angle).every((offset) => Math.abs(offset) < cardReachMm),
    );
  const rivals = frame.views.map((view) => ({ view, worthAt: worthOf(view, frame) }));
  let seenPx = 0;
  for (let top = 0; top < height; top += TILE_PX) {
    for (let left = 0; left < width; left += TILE_PX) {
      const [right, bottom] = [Math.min(width, left + TILE_PX), Math.min(height, top + TILE_PX)];
      const middle = placeOf(left + TILE_PX / 2, top + TILE_PX / 2);
      const worths = rivals.map(({ worthAt }) => worthAt(middle));
      const best = rivals[worths.indexOf(Math.max(Number.MIN_VALUE, ...worths))]?.view;
      if (!best) continue;
      seenPx += (right - left) * (bottom - top);
      const isBlank = isOnCard(middle) || isBeyond(middle);
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) {
          const pixel = project(best.toShot, area.at[0] + x * mmPerPx, area.at[1] + y * mmPerPx);
          data[y * width + x] = isBlank ? 255 : sample(best.shot.even, pixel[0], pixel[1]);
        }
      }
    }
  }
  return { width, height, data, area, mmPerPx, coverage: seenPx / data.length };
}
