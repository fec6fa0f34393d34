import * as z from 'zod';
import type { Vec } from '../geometry.ts';

/** Closed outlines of ink in whole units, with y down. An outline inside another is a hole. */
export type Drawing = readonly (readonly Vec[])[];

export const DRAWING_SIZE: Vec = [1000, 640];
/** The most points in all of a drawing's outlines together, as a game's state holds a copy and has to stay small. */
export const MAX_DRAWING_POINTS = 5000;

const upTo = (max: number): z.ZodInt => z.int().min(0).max(max);
const point = z.tuple([upTo(DRAWING_SIZE[0]), upTo(DRAWING_SIZE[1])]);

export const drawingSchema: z.ZodType<Drawing> = z
  .array(z.array(point).min(3))
  .refine((outlines) => outlines.flat().length <= MAX_DRAWING_POINTS, `more than ${MAX_DRAWING_POINTS} points in all`);
