import { CanvasTexture, LinearFilter } from 'three';
import type { Vec } from '../../shared/geometry.ts';
import { ICON_BOX, ICON_STROKE, type IconRef, iconPath } from '../theme/icons.ts';

/** The atlas has this many columns, and as many rows. */
export const ATLAS_SIDE = 8;
const ICON_PX = 96;

/** One texture that holds every icon in use, so that all are drawn in one call. */
export interface IconAtlas {
  texture: CanvasTexture<OffscreenCanvas>;
  /** The column and row of an icon, which is added when it is first asked for. */
  cellOf(icon: IconRef): Vec;
}

export function createIconAtlas(): IconAtlas {
  const canvas = new OffscreenCanvas(ATLAS_SIDE * ICON_PX, ATLAS_SIDE * ICON_PX);
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  Object.assign(pen, { lineWidth: ICON_STROKE, lineCap: 'round', lineJoin: 'round' });
  const texture = Object.assign(new CanvasTexture(canvas), { flipY: false, magFilter: LinearFilter });
  const cells = new Map<string, Vec>();

  function add(path: string): Vec {
    // A full atlas starts afresh, which drops the icons of earlier games.
    if (cells.size === ATLAS_SIDE ** 2) cells.clear();
    const cell: Vec = [cells.size % ATLAS_SIDE, Math.floor(cells.size / ATLAS_SIDE)];
    const zoom = ICON_PX / ICON_BOX;
    pen.setTransform(zoom, 0, 0, zoom, cell[0] * ICON_PX, cell[1] * ICON_PX);
    pen.clearRect(0, 0, ICON_BOX, ICON_BOX);
    pen.stroke(new Path2D(path));
    texture.needsUpdate = true;
    cells.set(path, cell);
    return cell;
  }

  return { texture, cellOf: (icon) => cells.get(iconPath(icon)) ?? add(iconPath(icon)) };
}
