import { OrthographicCamera, Scene, type WebGLRenderer } from 'three';
import { distance, heading, mix, sub, type Vec } from '../../shared/geometry.ts';
import type { IconRef } from '../theme/icons.ts';
import { type Batch, createBatch } from './batch.ts';
import { ATLAS_SIDE, createIconAtlas } from './icon-atlas.ts';
import { BOX, BRICK, ICON } from './materials.ts';

export interface BoxStyle {
  angle?: number;
  radius?: number;
  alpha?: number;
  /** Draws only an outline of this width. */
  stroke?: number;
  /** Draws the shape as light that fades over this distance. */
  glow?: number;
}

export interface Layer {
  box(at: Vec, size: Vec, colour: string, style?: BoxStyle): void;
  disc(at: Vec, radius: number, colour: string, style?: BoxStyle): void;
  line(from: Vec, to: Vec, width: number, colour: string, style?: BoxStyle): void;
}

/**
 * Paints flat shapes.
 * They lie in four layers, from the bottom: `under`, bricks, icons, `over`. Each is one draw call.
 */
export interface Painter {
  under: Layer;
  brick(
    at: Vec,
    size: number,
    angle: number,
    colour: string,
    look?: { alpha?: number; flash?: number; dim?: number },
  ): void;
  icon(icon: IconRef, at: Vec, size: number, angle: number, colour: string, alpha?: number): void;
  over: Layer;
}

/** The stage's side of the painter: `render` draws all that was painted since the last call. */
export interface PaintSurface {
  paint: Painter;
  render(renderer: WebGLRenderer, tableMm: Vec): void;
}

/** Makes a layer from its `box`, as a disc or a line is only a box with round corners. */
export const layerOf = (box: Layer['box']): Layer => ({
  box,
  disc: (at, radius, colour, style) => box(at, [2 * radius, 2 * radius], colour, { ...style, radius }),
  line: (from, to, width, colour, style) =>
    box(mix(from, to, 0.5), [distance(from, to) + width, width], colour, {
      ...style,
      angle: heading(sub(to, from)),
      radius: width / 2,
    }),
});

const layer = (batch: Batch): Layer =>
  layerOf((at, size, colour, { angle = 0, radius = 0, alpha = 1, stroke = 0, glow = 0 } = {}) =>
    batch.add(at, [size[0] / 2, size[1] / 2], angle, colour, alpha, radius, stroke, glow),
  );

export function createPaintSurface(): PaintSurface {
  const atlas = createIconAtlas();
  const pixel = { value: 1 };
  const under = createBatch(BOX, { pixel });
  const bricks = createBatch(BRICK, { pixel });
  const icons = createBatch(ICON, { pixel, atlas: { value: atlas.texture } });
  const over = createBatch(BOX, { pixel });
  const batches = [under, bricks, icons, over];
  const scene = new Scene();
  for (const [order, { mesh }] of batches.entries()) scene.add(Object.assign(mesh, { renderOrder: order }));
  const camera = new OrthographicCamera(0, 1, 0, 1, -1, 1);

  const paint: Painter = {
    under: layer(under),
    over: layer(over),
    brick: (at, size, angle, colour, { alpha = 1, flash = 0, dim = 0 } = {}) =>
      bricks.add(at, [size / 2, size / 2], angle, colour, alpha, flash, dim, 0),
    icon: (icon, at, size, angle, colour, alpha = 1) =>
      icons.add(at, [size / 2, size / 2], angle, colour, alpha, ...atlas.cellOf(icon), ATLAS_SIDE),
  };

  return {
    paint,
    render(renderer, [widthMm, heightMm]) {
      pixel.value = widthMm / renderer.domElement.width;
      Object.assign(camera, { right: widthMm, bottom: heightMm }).updateProjectionMatrix();
      for (const batch of batches) batch.flush();
      renderer.render(scene, camera);
    },
  };
}
