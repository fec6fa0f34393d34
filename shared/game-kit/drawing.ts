import type { Vec } from '../geometry.ts';

/** Closed outlines of ink in whole units, with y down. An outline inside another is a hole. */
export type Drawing = readonly (readonly Vec[])[];

export const DRAWING_SIZE: Vec = [1000, 640];
/** In all of a drawing's outlines together. A game's state holds a copy, and has to stay small. */
export const MAX_DRAWING_POINTS = 5000;
