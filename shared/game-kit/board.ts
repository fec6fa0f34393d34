import * as z from 'zod';
import type { Pose } from '../geometry.ts';
import type { Drawing } from './drawing.ts';

/** Where the kit's markers lie round a drawing, in the drawing's own units. */
export interface MarkerLayout {
  unitsPerMm: number;
  markers: readonly (Pose & { id: number })[];
}

/** All that leaves the phone that swept a board, and all that any phone needs to follow that board. */
export interface BoardScan {
  outlines: Drawing;
  layout: MarkerLayout;
}

/** The kit has 24 markers, of which a drawing uses the sheet's twelve or the twelve loose ones. */
const MARKERS = { lastId: 23, inUse: 12 };
/** The outlines fill the field, so the markers round a very small drawing lie far outside it. */
const place = z.number().min(-1e6).max(1e6);

export const markerLayoutSchema: z.ZodType<MarkerLayout> = z.object({
  unitsPerMm: z.number().min(0.01).max(1000),
  markers: z
    .array(
      z.object({
        id: z.int().min(0).max(MARKERS.lastId),
        at: z.tuple([place, place]),
        angle: z.number().min(-Math.PI).max(Math.PI),
      }),
    )
    .min(3)
    .max(MARKERS.inUse),
});
