import * as z from 'zod';

export const CONTROLS = ['tokens', 'touch', 'both'] as const;
export const SEATINGS = ['side-by-side', 'face-to-face'] as const;
export const LANGUAGES = ['en', 'de'] as const;
export const MAX_DIFFICULTY = 5;

/** What players may change from the menu. */
export const preferencesSchema = z.strictObject({
  control: z.enum(CONTROLS).default('both'),
  difficulty: z.int().min(1).max(MAX_DIFFICULTY).default(2),
  seating: z.enum(SEATINGS).default('side-by-side'),
  musicVolume: z.number().min(0).max(1).default(0.6),
  effectsVolume: z.number().min(0).max(1).default(0.8),
  language: z.enum(LANGUAGES).default('en'),
  reducedMotion: z.boolean().default(false),
});

/** The stored file, `settings.json`. A missing field takes its default. */
export const settingsSchema = z.strictObject({
  version: z.literal(1),
  preferences: preferencesSchema.prefault({}),
});

export type Preferences = z.infer<typeof preferencesSchema>;
export type Settings = z.infer<typeof settingsSchema>;
