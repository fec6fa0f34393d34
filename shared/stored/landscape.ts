import * as z from 'zod';
import { DRAWING_SIZE, type Drawing, MAX_DRAWING_POINTS } from '../game-kit/drawing.ts';

export const MAX_LANDSCAPE_NAME = 100;

const upTo = (max: number): z.ZodInt => z.int().min(0).max(max);
const point = z.tuple([upTo(DRAWING_SIZE[0]), upTo(DRAWING_SIZE[1])]);

export const drawingSchema: z.ZodType<Drawing> = z
  .array(z.array(point).min(3))
  .refine((outlines) => outlines.flat().length <= MAX_DRAWING_POINTS, `more than ${MAX_DRAWING_POINTS} points in all`);

export const landscapeSchema = z.strictObject({
  version: z.literal(1),
  name: z.string().min(1).max(MAX_LANDSCAPE_NAME),
  outlines: drawingSchema,
});

export type Landscape = z.infer<typeof landscapeSchema>;
