// Gathers what a report shows from the groups' visits and the logged games.
import { type Answer, blockStatus, type Group } from '../../playtest/group.ts';
import { type Condition, type Question, questionsOf, textIn } from '../../playtest/protocol.ts';
import {
  capitalised,
  figureOf,
  type LoggedSeat,
  type Measure,
  measuresOf,
  SEATS_SHARE,
  seatsOf,
  type Tally,
  tallyOf,
} from '../measures.ts';
import type { Summary } from '../records.ts';
import type { Legend, LoggedAction } from '../seats.ts';
import type { Observation } from './comparison.ts';

export type Heading = Pick<Measure, 'label' | 'meaning' | 'unit' | 'isMean'>;

/** One participant's play in one block, or outside a protocol in one mode of one visit. */
interface Sitting extends Omit<Observation, 'value'> {
  /** By the measure's key. */
  tallies: Map<string, Tally>;
}

export interface GivenAnswer extends Omit<Observation, 'value'> {
  value: Answer['value'];
}

export interface AskedQuestion {
  question: Question;
  isAtEnd: boolean;
  answers: GivenAnswer[];
}

/** All visits of one protocol, or all games with a code outside any. */
export interface Study {
  /** It is empty outside a protocol. */
  name: string;
  title: string;
  /** By id. Outside a protocol they are the modes, and have no settings. */
  conditions: Map<string, Condition | null>;
  groups: Group[];
  /** By the game's id and the measure's name. */
  headings: Map<string, Heading>;
  sittings: Map<string, Sitting>;
  questions: Map<string, AskedQuestion>;
}

export interface Studies {
  byName: Map<string, Study>;
  /** By the visit's id. */
  groups: Map<string, Group>;
}

export const createStudies = (): Studies => ({ byName: new Map(), groups: new Map() });

function studyOf({ byName }: Studies, name: string): Study {
  const study: Study = byName.get(name) ?? {
    name,
    title: name || 'Games with a code, outside a protocol',
    conditions: new Map(),
    groups: [],
    headings: new Map(),
    sittings: new Map(),
    questions: new Map(),
  };
  byName.set(name, study);
  return study;
}

/** A scale or a list of choices that was edited between two groups makes another question. */
function keyOf(question: Question, isAtEnd: boolean): string {
  const { id, type } = question;
  const values =
    type === 'scale' ? [question.min, question.max] : type === 'choice' ? question.choices.map((one) => one.id) : [];
  return [isAtEnd, id, type, ...values].join(' ');
}

function askedIn({ questions }: Study, question: Question, isAtEnd: boolean): AskedQuestion {
  const asked = questions.get(keyOf(question, isAtEnd)) ?? { question, isAtEnd, answers: [] };
  questions.set(keyOf(question, isAtEnd), asked);
  return asked;
}

/** Add the groups before their games. Only complete blocks count, with their games and their answers. */
export function addGroup(studies: Studies, group: Group): void {
  const { protocol, participants, order } = group;
  const study = studyOf(studies, group.protocolName);
  studies.groups.set(group.id, group);
  study.groups.push(group);
  study.title = textIn(protocol.title ?? study.name, 'en');
  for (const condition of protocol.conditions) study.conditions.set(condition.id, condition);
  for (const question of protocol.afterBlock) askedIn(study, question, false);
  for (const question of protocol.atEnd) askedIn(study, question, true);
  for (const { seat, block, attempt, question: id, value } of group.answers) {
    const code = participants.find((one) => one.seat === seat)?.code ?? null;
    const question = questionsOf(protocol, block).find((one) => one.id === id);
    if (code === null || !question || (block !== null && blockStatus(group, block, attempt ?? 1) !== 'complete'))
      continue;
    const condition = block === null ? '' : (order[block - 1] ?? '');
    askedIn(study, question, block === null).answers.push({ code, team: group.id, condition, value });
  }
}

const total = (label: string, meaning: string): Heading => ({ label, meaning, isMean: false });

const GAMES = total('Games begun', 'A game that ends before its block does is followed by another');
const WON = total('Games won', 'A game that was cut off or drawn has no winner');
const TOUCHES = total('Fingers set down', "Only where the table could tell the seat's inputs from another person's");
const TOKENS = total('Tokens laid', TOUCHES.meaning);

function addSeat(study: Study, { tallies }: Sitting, summary: Summary, seat: LoggedSeat, legend?: Legend): void {
  const { inputs, figures = {}, cells = {} } = summary.seatFigures?.[seat.seat] ?? {};
  function add(key: string, heading: Heading, values: Parameters<typeof tallyOf>[0]): void {
    study.headings.set(key, heading);
    tallies.set(key, tallyOf(values, tallies.get(key)));
  }
  for (const measure of legend ? measuresOf(legend) : [])
    add(`${legend?.game} ${measure.name}`, measure, measure.cellsOf(seat.actions, cells));
  for (const [name, value] of Object.entries(figures))
    add(`figure ${name}`, total(capitalised(name), SEATS_SHARE), [value]);
  if (!legend) {
    add('touches', TOUCHES, [inputs?.touches]);
    add('tokensLaid', TOKENS, [inputs?.tokensLaid]);
  }
  add('games', GAMES, [1]);
  add('won', WON, [seat.hasWon ?? false]);
}

/** Whether a game counts. Reading the actions of the others can be spared. */
export function counts({ groups }: Studies, { participant, block }: Summary): boolean {
  const group = block && groups.get(block.visit);
  return block ? !!group && blockStatus(group, block.block, block.attempt) === 'complete' : !!participant;
}

export function addGame(studies: Studies, summary: Summary, actions: LoggedAction[], legend?: Legend): void {
  const { block, participant, setup } = summary;
  const study = studyOf(studies, block?.protocol ?? '');
  const condition = block?.condition ?? setup.mode;
  if (!study.conditions.has(condition)) study.conditions.set(condition, null);
  for (const seat of seatsOf(summary, actions)) {
    if (seat.code === null) continue;
    const key = [block?.visit ?? participant?.visit, block?.block, condition, seat.code, seat.seat].join(' ');
    const team = block?.visit ?? String(seat.code);
    const sitting = study.sittings.get(key) ?? { code: seat.code, team, condition, tallies: new Map() };
    study.sittings.set(key, sitting);
    addSeat(study, sitting, summary, seat, legend);
  }
}

/** Each participant's value of one measure in each block that has one. */
export const observationsOf = ({ sittings, headings }: Study, key: string): Observation[] =>
  [...sittings.values()].flatMap(({ code, team, condition, tallies }) => {
    const tally = tallies.get(key);
    const value = tally ? figureOf(tally, headings.get(key)?.isMean ?? false) : null;
    return value === null ? [] : { code, team, condition, value };
  });

/** The answers to a scale. */
export const numbersOf = ({ answers }: AskedQuestion): Observation[] =>
  answers.flatMap(({ value, ...who }) => (typeof value === 'number' ? { ...who, value } : []));
