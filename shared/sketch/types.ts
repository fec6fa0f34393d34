import type { Drawing } from '../game-kit/drawing.ts';
import type { Picture } from './picture.ts';

export const MAX_SHOTS = 24;

export interface Progress {
  shots: number;
  markers: number;
  /** The share of the drawing's area that the shots show, from 0 to 1. */
  coverage: number;
  /** A small mosaic, dark where no shot shows it. */
  preview: Picture | null;
}

/** `add` and `finish` may throw a `SketchError`, which leaves the sketch as it was. */
export interface Sketch {
  add(picture: Picture): Progress;
  finish(): Drawing;
  dispose(): void;
}
