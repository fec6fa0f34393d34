import type { Drawing } from '../games/drawing.ts';

/** RGBA, upright. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export interface Progress {
  shots: number;
  markers: number;
  /** The share of the drawing's area that the shots show, from 0 to 1. */
  coverage: number;
  /** A small mosaic. */
  preview: Picture | null;
}

export interface Sketch {
  add(picture: Picture): Progress;
  finish(): Drawing;
  dispose(): void;
}

export type SketchProblem = 'few-markers' | 'blur' | 'unlinked' | 'moved' | 'too-many' | 'no-ink';

export class SketchError extends Error {
  readonly problem: SketchProblem;

  constructor(problem: SketchProblem, message: string) {
    super(message);
    this.problem = problem;
  }
}

export async function openSketch(): Promise<Sketch> {
  throw new Error('The vision follows in the next commit');
}
