import * as z from 'zod';
import { codeSchema } from './code.ts';

/** The id of a group's visit is its start in UTC and the group's number. It names the visit's file. */
export const VISIT_ID = /^\d{8}-\d{6}-g\d+$/;

const ordinal = z.int().min(1);

/** Says of a logged game in which block of which group's visit it was played. */
export const blockTagSchema = z.object({
  visit: z.string().regex(VISIT_ID),
  visitAt: z.iso.datetime(),
  protocol: z.string().max(64),
  group: ordinal,
  block: ordinal,
  /** It rises each time that the experimenter has the block repeated. */
  attempt: ordinal,
  condition: z.string().max(64),
  /** Each seat's code, or null for a bot and for somebody who has been forgotten. */
  codes: z.array(codeSchema.nullable()).max(16),
});

export type BlockTag = z.infer<typeof blockTagSchema>;
