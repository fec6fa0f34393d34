// What the detector makes of one picture. It is all that leaves the camera's worker.
import * as z from 'zod';
import type { Origin, Update } from '../tuio/frame.ts';
import { MAX_CONTACTS } from '../tuio/limits.ts';

/** Profiles and the doctor know the table's own camera by this name, as they know a tracker by its TUIO source. */
export const CAMERA_SOURCE = 'camera';

export const LIGHTS = ['steady', 'touch', 'shadow'] as const;
export type Light = (typeof LIGHTS)[number];

const share = z.number().min(-1).max(2);
const vec = z.tuple([share, share]).readonly();
const reading = { sessionId: z.int().min(0), at: vec, angle: z.number().min(-7).max(7) };

/** As in TUIO, lengths are shares of the picture's width and height. */
export const cameraFrameSchema = z.strictObject({
  light: z.enum(LIGHTS),
  /** Counts the pictures under this light from 1, those that the camera dropped included. */
  sequence: z.int().min(1),
  blobs: z.array(z.strictObject({ ...reading, size: vec, area: share })).max(MAX_CONTACTS),
  markers: z.array(z.strictObject({ ...reading, symbol: z.int().min(0) })).max(MAX_CONTACTS),
});

export type CameraFrame = z.infer<typeof cameraFrameSchema>;

/** Each light is a sender of its own, as if the table had a tracker for each. No network port has the number 0. */
export const cameraOrigin = (light: Light): Origin => ({ port: 0, peer: `${light} light` });

export function cameraUpdates({ sequence, blobs, markers }: CameraFrame): Update[] {
  const updateOf = (kind: Update['kind'], readings: Update['readings']): Update => ({
    dialect: 'camera',
    kind,
    source: CAMERA_SOURCE,
    alive: readings.map(({ sessionId }) => sessionId),
    readings,
    sequence,
    ending: 'last part',
  });
  return [updateOf('blob', blobs), updateOf('marker', markers)];
}
