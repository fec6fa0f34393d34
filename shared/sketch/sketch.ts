import type { Sketch } from './types.ts';

export type { Picture } from './picture.ts';
export { SketchError, type SketchProblem } from './problem.ts';
export type { Progress, Sketch } from './types.ts';

/** Loads OpenCV, which is 11 MB, on first use. */
export const openSketch = async (): Promise<Sketch> => (await import('./reader.ts')).createSketch();
