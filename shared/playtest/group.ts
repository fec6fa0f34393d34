// The record of one group's visit, as it is stored: who consented, what they answered, and what happened when.
import * as z from 'zod';
import { codeSchema } from './code.ts';
import { type Condition, LANGUAGES, protocolSchema } from './protocol.ts';
import { VISIT_ID } from './tag.ts';

const count = z.int().min(0);
const ordinal = z.int().min(1);
const time = z.iso.datetime();

/** Both are null outside the blocks: at the consent, the final questions and the end. */
const place = { block: ordinal.nullable(), attempt: ordinal.nullable() };

/** A visit that has run its course is `finished`, and one that was broken off is `ended`. */
const stepKind = z.enum(['consent', 'briefing', 'lesson', 'play', 'questions', 'finished', 'ended']);

export const EXPERIMENTERS_ACTIONS = ['pause', 'resume', 'repeat', 'skip', 'end'] as const;

const participantSchema = z.object({
  seat: count,
  /** It is stored only with its owner's consent, and is null again once they are forgotten. */
  code: codeSchema.nullable(),
  consentedAt: time.nullable(),
});

const answerSchema = z.object({
  seat: count,
  ...place,
  question: z.string(),
  /** A scale's number, a choice's id or the free text. Null where the participant chose not to answer. */
  value: z.union([z.number(), z.string()]).nullable(),
  via: z.enum(['table', 'phone']),
  at: time,
});

const eventSchema = z.object({
  at: time,
  type: z.enum(['start', 'declined', 'block-start', 'block-end', 'recovered', 'finish', ...EXPERIMENTERS_ACTIONS]),
  ...place,
  /** The step that the visit was at. For `skip`, that is what was skipped. */
  step: stepKind,
  playedMs: count,
});

const stepSchema = z.object({
  kind: stepKind,
  ...place,
  /** How much of the block has been played, in game time. */
  playedMs: count,
  /** How far each participant is: the index of their question, or in a briefing 1 once they are ready. */
  positions: z.array(count),
  isPaused: z.boolean(),
});

export const groupSchema = z.object({
  version: z.literal(1),
  id: z.string().regex(VISIT_ID),
  startedAt: time,
  protocolName: z.string(),
  /** A copy, so that editing the protocol's file changes neither a running visit nor the meaning of its answers. */
  protocol: protocolSchema,
  group: ordinal,
  language: z.enum(LANGUAGES),
  /** The id of each block's condition. */
  order: z.array(z.string()),
  participants: z.array(participantSchema),
  answers: z.array(answerSchema),
  events: z.array(eventSchema),
  step: stepSchema,
});

export type Group = z.infer<typeof groupSchema>;
export type GroupMember = z.infer<typeof participantSchema>;
export type Answer = z.infer<typeof answerSchema>;
export type GroupEvent = z.infer<typeof eventSchema>;
export type Step = z.infer<typeof stepSchema>;
export type ExperimentersAction = (typeof EXPERIMENTERS_ACTIONS)[number];

export const isOver = ({ step }: Group): boolean => step.kind === 'finished' || step.kind === 'ended';

/** Blocks are numbered from 1. */
export const conditionOf = ({ protocol, order }: Group, block: number): Condition =>
  protocol.conditions.find(({ id }) => id === order[block - 1]) as Condition;

/** The record without the codes of those who have not consented yet. Nothing else may reach the disk. */
export const consentedPart = (group: Group): Group => ({
  ...group,
  participants: group.participants.map((one) => (one.consentedAt ? one : { ...one, code: null })),
});

export type BlockStatus = 'complete' | 'skipped' | 'repeated' | 'ended' | 'running';

/** What became of one attempt at a block. It is `complete` if it was played for its whole time and not repeated. */
export function blockStatus(group: Group, block: number, attempt: number): BlockStatus {
  const events = group.events.filter((event) => event.block === block && event.attempt === attempt);
  if (events.some(({ type }) => type === 'repeat')) return 'repeated';
  if (events.some(({ type }) => type === 'block-end')) return 'complete';
  if (events.some(({ type, step }) => type === 'skip' && step !== 'lesson')) return 'skipped';
  return isOver(group) ? 'ended' : 'running';
}

/**
 * Gives the record without one participant's code, consent and answers, and how many answers those were, or null if
 * they are not in it. The partners' answers stay. A visit that is under way cannot go on without them, and ends.
 */
export function forgetParticipant(group: Group, code: number): { group: Group; answers: number } | null {
  const leaver = group.participants.find((one) => one.code === code);
  if (!leaver) return null;
  const answers = group.answers.filter(({ seat }) => seat !== leaver.seat);
  const participants = group.participants.map((one) =>
    one === leaver ? { seat: one.seat, code: null, consentedAt: null } : one,
  );
  const step: Step = isOver(group) ? group.step : { ...group.step, kind: 'ended', block: null, attempt: null };
  return { group: { ...group, participants, answers, step }, answers: group.answers.length - answers.length };
}
