// What the page and the host say to each other about profiles and the wizard.
import * as z from 'zod';
import type { Diagnosis } from '../doctor/exam.ts';
import type { Vec } from '../geometry.ts';
import type { Table } from '../table.ts';
import { type Profile, profileSchema } from '../tracking/profile.ts';
import type { RawFrame } from '../tracking/raw.ts';
import type { Sender } from '../tuio/frame.ts';

export const calibrationRequestSchema = z.discriminatedUnion('type', [
  /** While on, the page gets raw frames and diagnoses. Off, or a closed page, ends its trial. On may be repeated. */
  z.strictObject({ type: z.literal('calibrate'), on: z.boolean() }),
  /** Tracks with this profile, without storing it. */
  z.strictObject({ type: z.literal('try-profile'), profile: profileSchema }),
  z.strictObject({ type: z.literal('save-profile') }),
  z.strictObject({ type: z.literal('restore-profile') }),
  z.strictObject({ type: z.literal('use-profile'), name: z.string().max(200) }),
  z.strictObject({ type: z.literal('name-profile'), name: z.string().max(200) }),
  z.strictObject({ type: z.literal('delete-profile'), name: z.string().max(200) }),
]);

export type CalibrationRequest = z.infer<typeof calibrationRequestSchema>;

export interface ProfileState {
  table: Table;
  /** The one that the tracking has now. */
  profile: Profile;
  /** Whether that one is stored, and whether the stored one is more than the defaults. */
  isTrial: boolean;
  isCalibrated: boolean;
  names: string[];
  /** Those of the names whose profile is the stored one. */
  namesInUse: string[];
  canRestore: boolean;
  /** Why the last request failed. */
  failure?: string;
}

/** A step in the life of a lone, still finger, found without the profile's help. One is followed at a time. */
export interface SensorFinger {
  phase: 'down' | 'hold' | 'long-hold' | 'up' | 'cancel';
  sender: Sender;
  /** On the sensor, from 0 to 1. */
  at: Vec;
}

export type CalibrationMessage =
  | { type: 'sensor-finger'; finger: SensorFinger }
  | { type: 'profile'; state: ProfileState }
  /** Sent many times a second, with or without frames, so it is also the wizard's clock. */
  | { type: 'raw'; tMs: number; frames: RawFrame[] }
  | { type: 'diagnosis'; diagnosis: Diagnosis };
