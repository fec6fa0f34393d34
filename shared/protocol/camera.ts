// What the camera's worker and the host say to each other. No picture is among it.
import * as z from 'zod';
import { type CameraFrame, cameraFrameSchema } from '../camera/frame.ts';
import { CAMERA_TROUBLES, type CameraTrouble } from '../doctor/notices.ts';

/** On this path the table's key opens only the role `camera`. */
export const CAMERA_SOCKET_PATH = '/camera';

export const cameraRequestSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('camera-frame'), frame: cameraFrameSchema }),
  /** This is repeated for as long as it lasts, so that a new host hears of it too. */
  z.strictObject({ type: z.literal('camera-trouble'), trouble: z.enum(CAMERA_TROUBLES) }),
]);

export type CameraRequest = z.infer<typeof cameraRequestSchema>;

/** For a command that watches the camera. A page that is closed loses it with no trouble. */
export type CameraNews =
  { type: 'camera-frame'; frame: CameraFrame } | { type: 'camera-lost'; trouble?: CameraTrouble };
