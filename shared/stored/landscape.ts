import * as z from 'zod';
import { drawingSchema } from '../game-kit/drawing.ts';

export const MAX_LANDSCAPE_NAME = 100;

export const landscapeSchema = z.strictObject({
  version: z.literal(1),
  name: z.string().min(1).max(MAX_LANDSCAPE_NAME),
  outlines: drawingSchema,
});

export type Landscape = z.infer<typeof landscapeSchema>;
