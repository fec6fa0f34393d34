// The columns that the study's tables have whatever the game, in their order, and what each means.
import type { ColumnSpec } from '../../../shared/game-kit/watcher.ts';

export type Columns = Record<string, ColumnSpec>;

const seconds = (meaning: string): ColumnSpec => ({ meaning, unit: 's' });

const id = { meaning: "The game's id. It joins the games, seats, actions and spans, and study replay takes it" };
const startedAt = { meaning: 'When the game began, in UTC' };
const mode = { meaning: "The game's mode" };
const seats = { meaning: 'Who had each seat at the start: person, or the skill of a bot' };
const seat = { meaning: 'The seat, counted from 0' };
const participant = { meaning: "The participant's code. Empty for a bot, and for somebody who gave none" };
const codes = { meaning: "The codes of the game's participants, with spaces between them" };
const visit = { meaning: 'When the visit began, in UTC. It tells two visits of one group or participant apart' };
const protocol = { meaning: "The protocol's name. Empty outside a protocol" };
const question = { meaning: "The question's id in the protocol" };
const kind = { meaning: 'scale, choice or text' };

const VISIT_COLUMNS: Columns = { protocol, group: { meaning: "The group's number in the plan" }, visit };

export const BLOCK_COLUMNS: Columns = {
  ...VISIT_COLUMNS,
  block: { meaning: "The block's place in the group's order, from 1. Empty outside a block" },
  attempt: { meaning: 'It is 1, and rises each time that the experimenter had the block repeated' },
  condition: { meaning: "The id of the block's condition" },
  status: {
    meaning:
      'What became of this attempt at the block: complete, repeated, skipped, ended with the visit, or still running. The report uses only complete ones',
  },
};

/** These are also the first columns of `study export`, in this order. */
export const GAME_COLUMNS: Columns = {
  id,
  startedAt,
  mode,
  seats,
  ending: {
    meaning:
      'finished, cut if its block ended first, or abandoned if it was left. A game that is still being played counts as cut or abandoned',
  },
  durationS: seconds('Game time, without pauses'),
  firstClearS: seconds('Game time until the first clear'),
  grabs: { meaning: 'How often something was taken hold of, over all seats, bots too' },
  lostTokens: {
    meaning: 'Tokens that the tracking cancelled, or that came back within 600 ms and 100 mm of their lift',
  },
  placements: { meaning: 'Finished moves, over all seats, bots too' },
  clears: { meaning: "The game's unit of success, such as rows or goals, over all seats, bots too" },
  score: { meaning: "The team's score, or the leader's" },
  winner: { meaning: 'The seat that won, counted from 0' },
  seed: { meaning: "The seed of the game's chance" },
  rulesVersion: { meaning: "The version of the game's rules" },
  hasReplay: { meaning: 'yes if its replay is still kept, and otherwise no' },
  changedOptions: { meaning: 'The options that ended differently than they began, as control=touch' },
  participant: codes,
  visit,
  finalSeats: { meaning: 'Who had each seat at the end' },
};

const counted = (what: string): ColumnSpec => ({
  meaning: `How often the seat ${what}. Empty where the table could not tell its inputs from another person's`,
});

export const SEAT_COLUMNS: Columns = {
  ...BLOCK_COLUMNS,
  id,
  mode,
  seat,
  participant,
  bot: { meaning: 'Whether only a bot played the seat' },
  player: { meaning: 'Who had the seat at the end: person, or the skill of a bot' },
  shared: {
    meaning: "Whether a person and a bot both played it. Its figures from actions are then the person's alone",
  },
  device: { meaning: 'phone or headset. Empty at the table' },
  durationS: seconds("The game's time, without pauses"),
  won: { meaning: 'Whether the seat won. Empty if the game had no winner' },
  touches: counted('set a finger down'),
  tokensLaid: counted('laid a token or a marker'),
  keyPresses: counted('pressed a key'),
};

export const ACTION_COLUMNS: Columns = {
  ...BLOCK_COLUMNS,
  id,
  mode,
  action: { meaning: "The action's number in its game, from 1, in the order in which they ended" },
  seat,
  participant,
  bot: { meaning: 'Whether a bot did it' },
  startS: seconds('The game time at which it began'),
  durationS: seconds('How long it took, in game time'),
};

export const SPAN_COLUMNS: Columns = {
  participant: codes,
  visit,
  id,
  startedAt,
  mode,
  seats,
  span: { meaning: "The span's number in its game, from 1. A span is a stretch in which the people kept playing" },
  startS: seconds('The game time of its first input'),
  durationS: seconds('The game time from its first input to its last'),
  maxGapS: seconds('The longest gap between two inputs that it could bridge'),
};

export const PARTICIPANT_COLUMNS: Columns = {
  ...VISIT_COLUMNS,
  seat,
  participant: { meaning: "The participant's code" },
  consentedAt: { meaning: 'When they consented, in UTC' },
  language: { meaning: "The visit's language: en or de" },
  order: { meaning: "The group's conditions in the order of its blocks, with spaces between them" },
  ending: { meaning: 'finished, ended if the visit was broken off, or running' },
};

export const ANSWER_COLUMNS: Columns = {
  ...BLOCK_COLUMNS,
  seat,
  participant: { meaning: "The participant's code" },
  question: { meaning: `${question.meaning}. The questions at the end of a visit have no block` },
  kind,
  answered: { meaning: 'False if the participant chose not to answer' },
  number: { meaning: 'The answer on a scale' },
  choice: { meaning: 'The id of the chosen answer' },
  text: { meaning: "The free text. One that a spreadsheet would take for a formula has a ' put before it" },
  via: { meaning: 'Where it was given: table or phone' },
  at: { meaning: 'When it was given, in UTC' },
};

export const QUESTION_COLUMNS: Columns = {
  protocol,
  question,
  asked: { meaning: 'afterBlock or atEnd' },
  kind,
  language: { meaning: 'The language of this wording. A question has rows for each wording that a group saw' },
  wording: { meaning: 'The question as it was shown' },
  value: { meaning: 'One end of its scale, or the id of one of its choices. Empty for a free text' },
  label: { meaning: 'The words that were shown for that value' },
};

export const EVENT_COLUMNS: Columns = {
  ...BLOCK_COLUMNS,
  at: { meaning: 'When it happened, in UTC' },
  event: {
    meaning:
      'start, declined, block-start, block-end, recovered (after a crash or a power cut) and finish, or what the experimenter did: pause, resume, repeat, skip and end',
  },
  byExperimenter: { meaning: 'Whether the experimenter did it' },
  step: {
    meaning:
      'Where the visit was: consent, briefing, lesson, play or questions. A skip in the briefing skips the whole block',
  },
  playedS: seconds('How much of the block had been played'),
};

export const CODEBOOK_COLUMNS = ['table', 'column', 'game', 'unit', 'meaning'];
