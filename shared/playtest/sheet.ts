// A sheet is what one participant has before them, at their edge or on their phone. It holds nothing of anybody else.
import { type Answer, conditionOf, type Group, isOver } from './group.ts';
import { type Language, type Question, questionsOf, textIn } from './protocol.ts';
import { isPlaying, stepKey } from './steps.ts';

/** A question in the visit's language. */
export type Asked = { text: string } & (
  | { type: 'scale'; min: number; max: number; low: string; high: string }
  | { type: 'choice'; choices: { id: string; text: string }[] }
  | { type: 'text' }
);

export type SheetContent =
  | { kind: 'consent'; text: string }
  /** The seat's participant has declined, so the visit waits for the experimenter. */
  | { kind: 'vacant' }
  | { kind: 'briefing'; block: number; blocks: number; durationS: number; text: string }
  /** `number` counts from 1, and `value` is what has been filled in so far. */
  | { kind: 'question'; number: number; count: number; question: Asked; value: Answer['value'] }
  | { kind: 'waiting'; canGoBack: boolean }
  /** The block is played at the table, so a phone has nothing to show. */
  | { kind: 'playing' }
  | { kind: 'paused' }
  | { kind: 'thanks' };

/** A reply has to repeat the `key`, so one that comes twice, or late, answers nothing else. */
export type Sheet = SheetContent & { key: string; language: Language };

function translate(question: Question, language: Language): Asked {
  const text = textIn(question.text, language);
  if (question.type === 'text') return { type: 'text', text };
  if (question.type === 'choice') {
    const choices = question.choices.map((choice) => ({ id: choice.id, text: textIn(choice.text, language) }));
    return { type: 'choice', text, choices };
  }
  const { min, max, low, high } = question;
  return { type: 'scale', text, min, max, low: textIn(low, language), high: textIn(high, language) };
}

/** What a seat has answered to one of the current step's questions. */
export const answerTo = ({ answers, step }: Group, seat: number, question: Question): Answer | undefined =>
  answers.find(
    (one) =>
      one.seat === seat && one.question === question.id && one.block === step.block && one.attempt === step.attempt,
  );

function contentFor(group: Group, index: number): SheetContent | null {
  const { protocol, language, participants, step } = group;
  const [participant, position = 0] = [participants[index], step.positions[index]];
  if (!participant) return null;
  if (isOver(group)) return { kind: 'thanks' };
  if (step.isPaused) return { kind: 'paused' };
  if (isPlaying(group) && step.block !== null) {
    const { controls } = conditionOf(group, step.block);
    return controls.includes('phone') || controls.includes('body') ? null : { kind: 'playing' };
  }
  if (step.kind === 'consent') {
    if (participant.code === null) return { kind: 'vacant' };
    if (participant.consentedAt) return { kind: 'waiting', canGoBack: false };
    return { kind: 'consent', text: textIn(protocol.consent, language) };
  }
  if (step.kind === 'briefing' && step.block !== null) {
    if (position > 0) return { kind: 'waiting', canGoBack: true };
    const { durationS, instructions = '' } = conditionOf(group, step.block);
    const text = textIn(instructions, language);
    return { kind: 'briefing', block: step.block, blocks: group.order.length, durationS, text };
  }
  const questions = questionsOf(protocol, step.block);
  const question = questions[position];
  if (!question) return { kind: 'waiting', canGoBack: true };
  const value = answerTo(group, participant.seat, question)?.value ?? null;
  return {
    kind: 'question',
    number: position + 1,
    count: questions.length,
    question: translate(question, language),
    value,
  };
}

/** Null while the seat may play on its own device, and for a seat that no participant has. */
export function sheetFor(group: Group, seat: number): Sheet | null {
  const index = group.participants.findIndex((one) => one.seat === seat);
  const content = contentFor(group, index);
  const key = `${stepKey(group)} ${content?.kind} ${group.step.positions[index]}`;
  return content && { ...content, key, language: group.language };
}
