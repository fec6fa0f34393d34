// How a group's visit goes from one step to the next: consent, each block with its questions, and the final questions.
import { conditionOf, type Group, type GroupEvent, type Step } from './group.ts';
import { orderFor, ordersOf } from './order.ts';
import { type Language, type Protocol, questionsOf, seatsOfProtocol } from './protocol.ts';

/** What the experimenter enters to start a visit. */
export interface Enrolment {
  protocolName: string;
  group: number;
  language: Language;
  /** One for each participant, in the order of their seats. */
  codes: number[];
}

/** Adds an event that happens at the current step. Like every `at` here, its time is an ISO time in UTC. */
export function note(group: Group, type: GroupEvent['type'], at: string): void {
  const { kind, block, attempt, playedMs } = group.step;
  group.events.push({ at, type, block, attempt, step: kind, playedMs });
}

export function startVisit(protocol: Protocol, { codes, ...enrolment }: Enrolment, at: string): Group {
  const seats = seatsOfProtocol(protocol);
  if (codes.length !== seats.length || new Set(codes).size !== codes.length)
    throw new Error(`${enrolment.protocolName} needs ${seats.length} different codes`);
  const group: Group = {
    version: 1,
    id: `${at.slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-g${enrolment.group}`,
    startedAt: at,
    ...enrolment,
    protocol,
    order: orderFor(ordersOf(protocol), enrolment.group),
    participants: seats.map((seat, index) => ({ seat, code: codes[index] as number, consentedAt: null })),
    answers: [],
    events: [],
    step: { kind: 'consent', block: null, attempt: null, playedMs: 0, positions: seats.map(() => 0), isPaused: false },
  };
  note(group, 'start', at);
  return group;
}

export const attemptAt = ({ events }: Group, block: number): number =>
  1 + events.filter((event) => event.type === 'repeat' && event.block === block).length;

export function enter(group: Group, kind: Step['kind'], block: number | null): void {
  group.step = {
    kind,
    block,
    attempt: block === null ? null : attemptAt(group, block),
    playedMs: kind === 'questions' && block !== null ? group.step.playedMs : 0,
    positions: group.participants.map(() => 0),
    isPaused: group.step.isPaused && kind !== 'finished' && kind !== 'ended',
  };
}

function enterQuestions(group: Group, block: number | null, at: string): void {
  enter(group, 'questions', block);
  if (questionsOf(group.protocol, block).length === 0) nextStep(group, at);
}

function enterPlay(group: Group, at: string): void {
  enter(group, 'play', group.step.block);
  note(group, 'block-start', at);
}

/** Goes to the block after this one, or after the last to the final questions. */
export function enterBlockAfter(group: Group, block: number, at: string): void {
  if (block < group.order.length) enter(group, 'briefing', block + 1);
  else enterQuestions(group, null, at);
}

export function nextStep(group: Group, at: string): void {
  const { kind, block } = group.step;
  if (kind === 'consent') enterBlockAfter(group, 0, at);
  else if (block === null) {
    note(group, 'finish', at);
    enter(group, 'finished', null);
  } else if (kind === 'briefing' && conditionOf(group, block).lesson) enter(group, 'lesson', block);
  else if (kind === 'briefing' || kind === 'lesson') enterPlay(group, at);
  else if (kind === 'play') enterQuestions(group, block, at);
  else enterBlockAfter(group, block, at);
}

/** Hears from the match how much has been played, and whether the lesson has been passed or the time is up. */
export function takeProgress(
  group: Group,
  { playedMs, isOver }: { playedMs: number; isOver: boolean },
  at: string,
): void {
  const last = group.events.at(-1);
  group.step.playedMs = playedMs;
  // The match says only after a pause at what time exactly it has stopped.
  if (last?.type === 'pause' && last.step === 'play') last.playedMs = playedMs;
  if (!isOver) return;
  if (group.step.kind === 'play') note(group, 'block-end', at);
  nextStep(group, at);
}

export const isPlaying = ({ step }: Group): boolean => step.kind === 'lesson' || step.kind === 'play';

/** Tells this step from every other of the visit, so that a request which was meant for an earlier one is dropped. */
export const stepKey = ({ step }: Group): string => `${step.kind} ${step.block} ${step.attempt}`;
