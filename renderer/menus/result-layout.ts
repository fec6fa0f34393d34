// Shares the table between the result and the picture of the game's final position, so that neither covers the other.
import { add, rotate, scale, type Vec } from '../../shared/geometry.ts';

export const RESULT_WIDTH = 480;
/** The most that the panel needs, in its own pixels. */
export const RESULT_HEIGHT = { plain: 340, withScores: 620 };
const MARGIN_MM = 12;
/** Room for the handles that turn the result, as a share of the table's shorter side. */
const HANDLE_SHARE = 0.09;
/** Below the least, buttons would be too small for a finger. */
const ZOOM = { least: 0.48, most: 1.2, inReach: 0.6 };
/** The panel takes at most this share of the table's longer side. */
const PANEL_SHARE = { beside: 0.38, before: 0.48 };

interface Spot {
  /** The middle, in mm. */
  at: Vec;
  zoom: number;
}

export interface ResultLayout {
  panel: Spot;
  picture: Spot;
}

/** From a long side the two lie side by side. From a short one the panel lies near, and the picture beyond it. */
export function layOutResult(sizeMm: Vec, angle: number, hasScores: boolean, reach: boolean): ResultLayout {
  const [across = 0, deep = 0] = rotate(sizeMm, -angle).map(Math.abs);
  const height = hasScores ? RESULT_HEIGHT.withScores : RESULT_HEIGHT.plain;
  const rim = HANDLE_SHARE * Math.min(across, deep);
  const isWide = across > deep;
  const [roomX, roomY] = isWide
    ? [PANEL_SHARE.beside * across, deep - 2 * rim]
    : [across - 2 * rim, PANEL_SHARE.before * deep];
  const zoom = Math.max(ZOOM.least, Math.min(roomX / RESULT_WIDTH, roomY / height, reach ? ZOOM.inReach : ZOOM.most));
  const [width, depth] = [RESULT_WIDTH * zoom, height * zoom];
  const nearY = (deep - depth) / 2 - (isWide ? rim : MARGIN_MM);
  const taken = isWide ? width + MARGIN_MM : depth + 2 * MARGIN_MM - rim;
  const long = Math.max(across, deep);
  const pictureZoom = (long - 2 * rim - taken) / long;
  const toTable = (offset: Vec): Vec => add(scale(sizeMm, 0.5), rotate(offset, angle));
  return {
    panel: { at: toTable(isWide ? [(across - width) / 2 - rim, reach ? nearY : 0] : [0, nearY]), zoom },
    picture: { at: toTable(isWide ? [-taken / 2, 0] : [0, -taken / 2]), zoom: pictureZoom },
  };
}
