import * as z from 'zod';
import type { Vec } from '../geometry.ts';

/** What staff may set by hand. The detector works out whatever is absent. */
export const thresholdsSchema = z.strictObject({
  /** By how many grey levels a fingertip must stand out from what is around it. */
  contrast: z.number().min(1).max(128).optional(),
  /** How sharp a fingertip's edge must be, from 0 to 1. A hovering finger is blurred. */
  sharpness: z.number().min(0).max(1).optional(),
});

export type Thresholds = z.infer<typeof thresholdsSchema>;

/** What the detector is told of the table. */
export interface Tuning {
  /** The size of what the camera sees, roughly. It tells how many pixels a fingertip covers. */
  viewMm: Vec;
  cubeMm: number;
  /** The lights are known to alternate. Without this, the detector finds it out from the pictures. */
  isAlternating: boolean;
  thresholds: Thresholds;
}
