// What kind of table this is, and what follows from that: its controls, and a touch screen's size.
import * as z from 'zod';
import { MIN_TABLE_MM } from '../game-kit/entry.ts';
import type { Vec } from '../geometry.ts';
import { cubeFor, DEFAULT_PROFILE, PITCH_MM, type Profile } from '../tracking/profile.ts';

export const TABLE_KINDS = ['camera', 'touch', 'desktop'] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

export const DIAGONAL_INCHES = { min: 10, max: 110 };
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

export function screenSizeMm(diagonalInches: number, aspect: number): Vec {
  const heightMm = (diagonalInches * MM_PER_INCH) / Math.hypot(aspect, 1);
  return [Math.round(heightMm * aspect), Math.round(heightMm)];
}

/** A screen that is too small for the games counts as this many times its size, so that they shrink to fit it. */
export const enlargement = (sizeMm: Vec): number =>
  Math.max(1, MIN_TABLE_MM[0] / Math.max(...sizeMm), MIN_TABLE_MM[1] / Math.min(...sizeMm));

/** The profile to track with. A touch screen needs no calibration, and leaves the stored profile to the camera. */
export function profileFor(choice: TableChoice | undefined, stored: Profile): Profile {
  if (choice?.kind !== 'touch') return stored;
  const [width, height] = screenSizeMm(choice.diagonalInches, choice.aspect);
  const factor = enlargement([width, height]);
  const pitchMm = Math.min(PITCH_MM.max, choice.pitchMm * factor);
  const tableMm: Vec = [Math.round(width * factor), Math.round(height * factor)];
  return { ...DEFAULT_PROFILE, tableMm, pitchMm, cubeMm: cubeFor(pitchMm) };
}
