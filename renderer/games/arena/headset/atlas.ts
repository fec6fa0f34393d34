import { CanvasTexture } from 'three';
import { ICON_BOX, ICON_STROKE, type IconRef, iconPath } from '../../../game-kit/index.ts';

/** The atlas has this many columns, and as many rows. */
export const ATLAS_SIDE = 13;
const CELL_PX = 96;
/** The shares of a cell that a letter's size and an icon's box take. The rest keeps neighbours apart in the mipmaps. */
export const FILL = { letter: 0.72, icon: 0.88 };
/** These are drawn beforehand, as every later addition uploads the texture again in the middle of a frame. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyzäöüßABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ0123456789 .,:!?×-';

export interface Glyph {
  column: number;
  row: number;
  /** How far the next letter stands from this one, in cells. */
  advance: number;
}

/** One texture with every letter and icon in use, so that all signs are drawn in one call. */
export interface Atlas {
  texture: CanvasTexture;
  letter(letter: string): Glyph;
  icon(icon: IconRef): Glyph;
}

export function createAtlas(icons: readonly IconRef[]): Atlas {
  const side = ATLAS_SIDE * CELL_PX;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  const font = `650 ${FILL.letter * CELL_PX}px ${getComputedStyle(document.body).fontFamily}`;
  Object.assign(pen, { font, textAlign: 'center', lineWidth: ICON_STROKE, lineCap: 'round', lineJoin: 'round' });
  const texture = Object.assign(new CanvasTexture(canvas), { flipY: false, anisotropy: 4 });
  const glyphs = new Map<string, Glyph>();

  function add(key: string, draw: () => number): Glyph {
    const [column, row] = [glyphs.size % ATLAS_SIDE, Math.floor(glyphs.size / ATLAS_SIDE)];
    pen.setTransform(1, 0, 0, 1, (column + 0.5) * CELL_PX, (row + 0.5) * CELL_PX);
    const glyph = { column, row, advance: draw() };
    glyphs.set(key, glyph);
    texture.needsUpdate = true;
    return glyph;
  }

  const atlas: Atlas = {
    texture,
    letter: (letter) =>
      glyphs.get(letter) ??
      add(letter, () => {
        pen.fillText(letter, 0, pen.measureText('H').actualBoundingBoxAscent / 2);
        return pen.measureText(letter).width / CELL_PX;
      }),
    icon: (icon) =>
      glyphs.get(iconPath(icon)) ??
      add(iconPath(icon), () => {
        const zoom = (FILL.icon * CELL_PX) / ICON_BOX;
        pen.transform(zoom, 0, 0, zoom, (-zoom * ICON_BOX) / 2, (-zoom * ICON_BOX) / 2);
        pen.stroke(new Path2D(iconPath(icon)));
        return 1;
      }),
  };
  for (const letter of LETTERS) atlas.letter(letter);
  for (const icon of icons) atlas.icon(icon);
  return atlas;
}
