import * as z from 'zod';
import { MAX_NAME_LENGTH, type Score, type ScoreTables } from './ranking.ts';

const scoreSchema: z.ZodType<Score> = z.strictObject({
  /** The game's seed, so that a name can be added after the score. */
  id: z.int().min(0),
  name: z.string().max(MAX_NAME_LENGTH),
  score: z.int().min(0),
  day: z.iso.date(),
});

/** The stored file, `scores.json`. */
export const scoresSchema: z.ZodType<{ version: 1; tables: ScoreTables }> = z.strictObject({
  version: z.literal(1),
  tables: z.record(z.string(), z.array(scoreSchema)),
});
