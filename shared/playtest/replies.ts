// What a participant can do on their sheet.
import * as z from 'zod';
import type { Answer, Group, GroupMember } from './group.ts';
import { MAX_ANSWER_LENGTH } from './limits.ts';
import { type Question, questionsOf } from './protocol.ts';
import { answerTo, sheetFor } from './sheet.ts';
import { nextStep, note } from './steps.ts';

export const replySchema = z.strictObject({
  /** That of the sheet. */
  key: z.string().max(64),
  /** `fill` keeps a value while its question is still open, so that a crash loses no half-written text. */
  act: z.enum(['agree', 'decline', 'ready', 'fill', 'next', 'back']),
  value: z
    .union([z.number(), z.string().max(MAX_ANSWER_LENGTH)])
    .nullable()
    .optional(),
});

export type Reply = z.infer<typeof replySchema>;

/** Who has sent a reply, from where, and when. */
export type Sender = Pick<Answer, 'seat' | 'via' | 'at'>;

function fits(question: Question, value: number | string): boolean {
  if (question.type === 'text') return typeof value === 'string';
  if (question.type === 'choice') return question.choices.some(({ id }) => id === value);
  return typeof value === 'number' && Number.isInteger(value) && value >= question.min && value <= question.max;
}

/** Returns whether the value is one that the question allows. */
function keepAnswer(group: Group, question: Question, given: Reply['value'], sender: Sender): boolean {
  const value = typeof given === 'string' ? given.trim() || null : (given ?? null);
  if (value !== null && !fits(question, value)) return false;
  const { block, attempt } = group.step;
  const answer = { ...sender, block, attempt, question: question.id, value };
  const earlier = answerTo(group, sender.seat, question);
  if (earlier) Object.assign(earlier, answer);
  else group.answers.push(answer);
  return true;
}

function isEverybodyDone({ protocol, participants, step }: Group): boolean {
  if (step.kind === 'consent') return participants.every(({ consentedAt }) => consentedAt);
  const end = step.kind === 'briefing' ? 1 : questionsOf(protocol, step.block).length;
  return step.positions.every((position) => position >= end);
}

/** Returns whether the reply has counted. One that does not fit the sender's sheet changes nothing. */
export function takeReply(group: Group, { key, act, value }: Reply, sender: Sender): boolean {
  const sheet = sheetFor(group, sender.seat);
  if (!sheet || sheet.key !== key) return false;
  const index = group.participants.findIndex(({ seat }) => seat === sender.seat);
  const participant = group.participants[index] as GroupMember;
  const { positions, block } = group.step;
  const position = positions[index] ?? 0;
  const canGoBack = sheet.kind === 'waiting' ? sheet.canGoBack : sheet.kind === 'question' && position > 0;

  if (act === 'back' && canGoBack) positions[index] = position - 1;
  else if (act === 'agree' && sheet.kind === 'consent') participant.consentedAt = sender.at;
  else if (act === 'decline' && sheet.kind === 'consent') {
    participant.code = null;
    note(group, 'declined', sender.at);
  } else if (act === 'ready' && sheet.kind === 'briefing') positions[index] = 1;
  else if ((act === 'fill' || act === 'next') && sheet.kind === 'question') {
    if (!keepAnswer(group, questionsOf(group.protocol, block)[position] as Question, value, sender)) return false;
    if (act === 'next') positions[index] = position + 1;
  } else return false;

  if (isEverybodyDone(group)) nextStep(group, sender.at);
  return true;
}
