import { type Frame, solveFrame } from './frame.ts';
import { findInk, traceInk } from './ink.ts';
import { buildMosaic } from './mosaic.ts';
import { ready } from './opencv.ts';
import { toRgba } from './picture.ts';
import { SketchError } from './problem.ts';
import { takeShot } from './shot.ts';
import { MAX_SHOTS, type Sketch } from './types.ts';

export const MOSAIC_PX = 2000;
const PREVIEW_PX = 560;
export const PREVIEW_UNSEEN = 70;

export async function createSketch(): Promise<Sketch> {
  await ready;
  let frame: Frame | undefined;
  return {
    add(picture) {
      const shots = frame?.views.map(({ shot }) => shot) ?? [];
      if (shots.length >= MAX_SHOTS) throw new SketchError('too-many');
      frame = solveFrame([...shots, takeShot(picture, shots[0]?.set)]);
      const mosaic = buildMosaic(frame, PREVIEW_PX, PREVIEW_UNSEEN);
      return {
        shots: frame.views.length,
        markers: frame.poses.size,
        coverage: mosaic.coverage,
        preview: toRgba(mosaic),
      };
    },
    finish() {
      if (!frame) throw new SketchError('few-markers');
      return traceInk(findInk(buildMosaic(frame, MOSAIC_PX, 255))).outlines;
    },
    dispose() {
      frame = undefined;
    },
  };
}
