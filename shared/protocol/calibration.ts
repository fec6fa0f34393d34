// What the page and the host say to each other about profiles and the wizard.
import * as z from 'zod';
import type { Diagnosis } from '../doctor/exam.ts';
import type { Vec } from '../geometry.ts';
import type { Table } from '../table.ts';
import { type Profile, profileSchema } from '../tracking/profile.ts';
import type { RawFrame } from '../tracking/raw.ts';
import type { Sender } from '../tuio/frame.ts';

export const calibrationRequestSchema = z.discriminatedUnion('type', [
  /**
   * While `on`, the page gets raw frames and diagnoses. Switching off, or closing the page, drops the profile on trial.
   */
  z.strictObject({ type: z.literal('calibrate'), on: z.boolean() }),
  /** Tracks with this profile, without storing it. */
  z.strictObject({ type: z.literal('try-profile'), profile: profileSchema }),
  /** These two go on to every page, and `renderer/camera/camera.ts` explains them. */
  z.strictObject({ type: z.literal('relearn-camera') }),
  z.strictObject({ type: z.literal('readjust-camera') }),
  /** `hasTokens` is left out if the wizard has not found out whether the table is played with tokens. */
  z.strictObject({ type: z.literal('save-profile'), hasTokens: z.boolean().optional() }),
  z.strictObject({ type: z.literal('restore-profile') }),
  z.strictObject({ type: z.literal('use-profile'), name: z.string().max(200) }),
  z.strictObject({ type: z.literal('name-profile'), name: z.string().max(200) }),
  z.strictObject({ type: z.literal('delete-profile'), name: z.string().max(200) }),
]);

export type CalibrationRequest = z.infer<typeof calibrationRequestSchema>;

export interface ProfileState {
  table: Table;
  /** The profile that the tracking uses now. */
  profile: Profile;
  /** `isTrial`: that profile is not saved yet. `isCalibrated`: the saved one differs from the defaults. */
  isTrial: boolean;
  isCalibrated: boolean;
  names: string[];
  /** The names under which the saved profile is also archived. */
  namesInUse: string[];
  canRestore: boolean;
  /** Why the last request failed. */
  failure?: string;
}

/** An event of one still finger, detected on the sensor without using the profile. One finger is followed at a time. */
export interface SensorFinger {
  phase: 'down' | 'hold' | 'long-hold' | 'up' | 'cancel';
  sender: Sender;
  /** The finger's place on the sensor, from 0 to 1. */
  at: Vec;
}

export type CalibrationMessage =
  | { type: 'relearn-camera' | 'readjust-camera' }
  | { type: 'sensor-finger'; finger: SensorFinger }
  | { type: 'profile'; state: ProfileState }
  /** Sent many times a second, with or without frames, so it is also the wizard's clock. */
  | { type: 'raw'; tMs: number; frames: RawFrame[] }
  | { type: 'diagnosis'; diagnosis: Diagnosis };
