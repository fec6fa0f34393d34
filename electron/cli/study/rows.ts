// The rows of the study's tables. Their columns are explained in codebook.ts.
import {
  type BlockStatus,
  blockStatus,
  EXPERIMENTERS_ACTIONS,
  type Group,
  isOver,
} from '../../../shared/playtest/group.ts';
import { type Language, type Question, questionsOf, textIn } from '../../../shared/playtest/protocol.ts';
import type { BlockTag } from '../../../shared/playtest/tag.ts';
import { figureOf, type Measure, seatsOf, tallyOf } from '../../../shared/study/measures.ts';
import { type Summary, visitOf } from '../../../shared/study/records.ts';
import type { LoggedAction } from '../../../shared/study/seats.ts';

/** What became of each attempt at each block, by `blockKey`. */
export type Statuses = Map<string, BlockStatus>;

export const blockKey = ({ visit, block, attempt }: Pick<BlockTag, 'visit' | 'block' | 'attempt'>): string =>
  `${visit} ${block} ${attempt}`;

export function addStatuses(statuses: Statuses, group: Group): void {
  for (const { block, attempt } of group.events)
    if (block !== null && attempt !== null)
      statuses.set(blockKey({ visit: group.id, block, attempt }), blockStatus(group, block, attempt));
}

export function blockCells(summary: Summary, statuses: Statuses): object {
  const { protocol, group, block, attempt, condition } = summary.block ?? {};
  const status = summary.block && statuses.get(blockKey(summary.block));
  return { protocol, group, visit: visitOf(summary), block, attempt, condition, status };
}

export function seatRows(summary: Summary, actions: LoggedAction[], measures: Measure[]): object[] {
  const { id, setup, standing, seatFigures } = summary;
  return seatsOf(summary, actions).map(({ seat, code, isBot, hasWon, actions: own }) => {
    const { isShared, device, inputs, figures, cells = {} } = seatFigures?.[seat] ?? {};
    const row: Record<string, unknown> = {
      id,
      mode: setup.mode,
      seat,
      participant: code,
      bot: isBot,
      player: (standing.seats ?? setup.seats)[seat],
      shared: isShared,
      device,
      durationS: Math.round(standing.timeMs) / 1000,
      won: hasWon,
      ...inputs,
      ...figures,
    };
    for (const { name, cellsOf, isMean } of measures) {
      const figure = figureOf(tallyOf(cellsOf(own, cells)), isMean);
      row[name] = figure && Number(figure.toFixed(4));
    }
    return row;
  });
}

export function actionRows(summary: Summary, actions: LoggedAction[]): object[] {
  const codes = new Map(seatsOf(summary, []).map(({ seat, code }) => [seat, code]));
  return actions.map(({ number, seat, isBot, startMs, endMs, cells }) =>
    Object.assign({}, cells, {
      id: summary.id,
      mode: summary.setup.mode,
      action: number,
      seat,
      participant: isBot ? null : codes.get(seat),
      bot: isBot,
      startS: startMs / 1000,
      durationS: (endMs - startMs) / 1000,
    }),
  );
}

const visitCells = ({ protocolName, group, startedAt }: Group): object => ({
  protocol: protocolName,
  group,
  visit: startedAt,
});

function placeCells(group: Group, { block, attempt }: { block: number | null; attempt: number | null }): object {
  if (block === null || attempt === null) return visitCells(group);
  const status = blockStatus(group, block, attempt);
  return { ...visitCells(group), block, attempt, condition: group.order[block - 1], status };
}

export const participantRows = (group: Group): object[] =>
  group.participants
    .filter(({ code }) => code !== null)
    .map(({ seat, code, consentedAt }) => ({
      ...visitCells(group),
      seat,
      participant: code,
      consentedAt,
      language: group.language,
      order: group.order.join(' '),
      ending: isOver(group) ? group.step.kind : 'running',
    }));

const VALUE_COLUMNS = { scale: 'number', choice: 'choice', text: 'text' };

export const answerRows = (group: Group): object[] =>
  group.answers.map((answer) => {
    const { seat, block, question, value, via, at } = answer;
    const kind = questionsOf(group.protocol, block).find(({ id }) => id === question)?.type ?? 'text';
    const participant = group.participants.find((one) => one.seat === seat)?.code;
    const given = { answered: value !== null, [VALUE_COLUMNS[kind]]: value };
    return { ...placeCells(group, answer), seat, participant, question, kind, ...given, via, at };
  });

function labelsOf(question: Question, language: Language): object[] {
  if (question.type === 'text') return [{}];
  if (question.type === 'choice')
    return question.choices.map(({ id, text }) => ({ value: id, label: textIn(text, language) }));
  return [
    { value: question.min, label: textIn(question.low, language) },
    { value: question.max, label: textIn(question.high, language) },
  ];
}

export const questionRows = ({ protocolName, protocol, language }: Group): object[] =>
  (['afterBlock', 'atEnd'] as const).flatMap((asked) =>
    protocol[asked].flatMap((question) => {
      const { id, type, text } = question;
      const cells = {
        protocol: protocolName,
        question: id,
        asked,
        kind: type,
        language,
        wording: textIn(text, language),
      };
      return labelsOf(question, language).map((label) => ({ ...cells, ...label }));
    }),
  );

const isExperimenters = (type: string): boolean => (EXPERIMENTERS_ACTIONS as readonly string[]).includes(type);

export const eventRows = (group: Group): object[] =>
  group.events.map((event) => ({
    ...placeCells(group, event),
    at: event.at,
    event: event.type,
    byExperimenter: isExperimenters(event.type),
    step: event.step,
    playedS: event.playedMs / 1000,
  }));
