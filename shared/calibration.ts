// What the page and the host say to each other about profiles and the wizard.
import * as z from 'zod';
import type { Diagnosis } from './doctor/exam.ts';
import type { Table } from './table.ts';
import { type Profile, profileSchema } from './tracking/profile.ts';
import type { RawFrame } from './tracking/raw.ts';

export const calibrationRequestSchema = z.discriminatedUnion('type', [
  /** While on, the page gets raw frames and diagnoses. Off, or a closed page, ends any trial. */
  z.strictObject({ type: z.literal('calibrate'), on: z.boolean() }),
  /** Tracks with this profile, without storing it. */
  z.strictObject({ type: z.literal('try-profile'), profile: profileSchema }),
  z.strictObject({ type: z.literal('save-profile') }),
  z.strictObject({ type: z.literal('restore-profile') }),
  z.strictObject({ type: z.literal('use-profile'), name: z.string().max(200) }),
  z.strictObject({ type: z.literal('name-profile'), name: z.string().max(200) }),
]);

export type CalibrationRequest = z.infer<typeof calibrationRequestSchema>;

export interface ProfileState {
  table: Table;
  /** The one that the tracking has now. */
  profile: Profile;
  /** Whether that one is stored, and whether any is. */
  isTrial: boolean;
  isCalibrated: boolean;
  names: string[];
  canRestore: boolean;
  /** Why the last request failed. */
  failure?: string;
}

export type CalibrationMessage =
  | { type: 'profile'; state: ProfileState }
  /** Sent many times a second, with or without frames, so it is also the wizard's clock. */
  | { type: 'raw'; tMs: number; frames: RawFrame[] }
  | { type: 'diagnosis'; diagnosis: Diagnosis };
