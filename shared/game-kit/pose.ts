import type { Vec, Vec3 } from '../geometry.ts';

export const SEATS = [0, 1, 2, 3];

/** A pose that has not come again for this long has stopped arriving. */
export const SILENT_MS = 250;

/**
 * In metres from the middle of the floor: x to the right, y up and z to the back.
 * `yaw` turns from x towards z, `pitch` rises above the horizon, and `roll` leans to the right.
 */
export interface RoomPose {
  at: Vec3;
  yaw: number;
  pitch: number;
  roll: number;
}

/** One person in a tracked room. */
export interface PoseInput {
  phase: 'pose';
  seat: number;
  head: RoomPose;
  wand: RoomPose;
  trigger: boolean;
  /** From the middle of the play area to its edges, along x and z. */
  half: Vec;
}
