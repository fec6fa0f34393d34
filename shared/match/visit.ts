import * as z from 'zod';
import { SKILLS } from '../game-kit/game.ts';
import { drawingSchema } from '../stored/landscape.ts';
import { codeSchema } from '../study/records.ts';

/** A further photograph replaces the visit's oldest. */
export const MAX_OWN_DRAWINGS = 5;

const word = z.string().max(64);

/** What the people who are here now have chosen, made and been shown. It is forgotten when they leave. */
export const visitSchema = z.strictObject({
  /** By mode. */
  seats: z.record(word, z.array(z.enum(['person', ...SKILLS])).readonly()),
  /** The options that are not kept for later visitors. */
  fleeting: z.record(word, z.union([word, z.number()])),
  /** The modes whose lesson has been shown. */
  taught: z.array(word),
  /** For each mode that is played in one, the drawing that was chosen. */
  drawings: z.record(word, drawingSchema),
  /** What they have photographed, newest first. Nobody else is offered it until staff approve it. */
  ownDrawings: z.array(drawingSchema).max(MAX_OWN_DRAWINGS),
  /** For the study log: the participant's code, and when one was first entered. */
  code: codeSchema.optional(),
  firstCodeAt: z.iso.datetime().optional(),
});

export type Visit = z.infer<typeof visitSchema>;

export const NEW_VISIT: Visit = { seats: {}, fleeting: {}, taught: [], drawings: {}, ownDrawings: [] };
