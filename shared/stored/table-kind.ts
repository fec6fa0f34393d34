// What kind of table this is, and what follows from that: its controls, and a touch screen's size.
import * as z from 'zod';
import type { Vec } from '../geometry.ts';
import type { Controls } from '../table.ts';
import { cubeFor, DEFAULT_PROFILE, PITCH_MM, type Profile } from '../tracking/profile.ts';

export const TABLE_KINDS = ['camera', 'touch', 'desktop'] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

export const DIAGONAL_INCHES = { min: 20, max: 120 };
export const ASPECT = { min: 1 / 4, max: 4 };
const MM_PER_INCH = 25.4;

/** What staff have said that this table is. */
export const tableChoiceSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('camera'), hasTokens: z.boolean().default(true) }),
  z.strictObject({
    kind: z.literal('touch'),
    diagonalInches: z.number().min(DIAGONAL_INCHES.min).max(DIAGONAL_INCHES.max),
    /** The screen's width over its height. */
    aspect: z
      .number()
      .min(ASPECT.min)
      .max(ASPECT.max)
      .default(16 / 9),
    hasTokens: z.boolean().default(false),
    /** From one of a token's feet to the next. */
    pitchMm: z.number().min(PITCH_MM.min).max(PITCH_MM.max).default(DEFAULT_PROFILE.pitchMm),
  }),
  z.strictObject({ kind: z.literal('desktop') }),
]);

export type TableChoice = z.infer<typeof tableChoiceSchema>;

export interface Evidence {
  /** A calibrated profile or a tracker's command is stored. */
  isSetUpForCamera: boolean;
  trackerHeard: boolean;
}

/**
 * The table as it is now, or undefined if nobody has chosen and nothing gives it away.
 * A desktop that hears a tracker is a camera table until the program ends.
 */
export function tableInUse(chosen: TableChoice | undefined, evidence: Evidence): TableChoice | undefined {
  const isCamera = chosen
    ? chosen.kind === 'desktop' && evidence.trackerHeard
    : evidence.isSetUpForCamera || evidence.trackerHeard;
  return isCamera ? { kind: 'camera', hasTokens: true } : chosen;
}

/** A table whose kind is not known yet behaves as a desktop. */
export const controlsFor = (choice: TableChoice | undefined): Controls =>
  !choice || choice.kind === 'desktop'
    ? { tokens: true, fingers: false, mouse: true }
    : { tokens: choice.hasTokens, fingers: true, mouse: false };

export function screenSizeMm(diagonalInches: number, aspect: number): Vec {
  const heightMm = (diagonalInches * MM_PER_INCH) / Math.hypot(aspect, 1);
  return [Math.round(heightMm * aspect), Math.round(heightMm)];
}

/** The profile to track with. A touch screen needs no calibration, and leaves the stored profile to the camera. */
export const profileFor = (choice: TableChoice | undefined, stored: Profile): Profile =>
  choice?.kind === 'touch'
    ? {
        ...DEFAULT_PROFILE,
        tableMm: screenSizeMm(choice.diagonalInches, choice.aspect),
        pitchMm: choice.pitchMm,
        cubeMm: cubeFor(choice.pitchMm),
      }
    : stored;
