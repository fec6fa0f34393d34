// The format of a study's protocol. It names no game, so the copy in a visit's file outlasts any change of the games.
import * as z from 'zod';
import { type Seat, SKILLS } from '../game-kit/game.ts';
import { MAX_PARTICIPANTS } from './limits.ts';

export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

/** What a condition can let people play with. Markers count as tokens, and a headset or a tracked room as `body`. */
export const CONTROLS = ['tokens', 'fingers', 'keys', 'phone', 'body'] as const;
export type Control = (typeof CONTROLS)[number];

/** The table's edges, by their quarter turns clockwise from its usual side. */
export const EDGES = ['near', 'left', 'far', 'right'] as const;
export type Edge = (typeof EDGES)[number];

/** The most characters of each kind of text. A question and its choices have to fit a quarter of the smallest table. */
const MAX_LENGTH = { title: 40, consent: 6000, instructions: 1000, question: 140, label: 40 };
const MAX = { conditions: 12, questions: 50, choices: 9, scalePoints: 11, durationS: 7200 };

export const NAME = /^[a-z\d][\w-]{0,39}$/i;
const id = z.string().regex(NAME, 'use up to 40 letters, digits, - and _, and start with a letter or digit');

/** One wording for everybody, or one for each language. */
export type Text = string | Partial<Record<Language, string>>;

function text(maxLength: number): z.ZodType<Text> {
  const wording = z
    .string()
    .trim()
    .min(1, 'the text is empty')
    .max(maxLength, `the text is longer than ${maxLength} characters`);
  const translated = z
    .strictObject({ en: wording.optional(), de: wording.optional() })
    .refine(({ en, de }) => en ?? de, 'give the text under "en", "de" or both');
  return z.union([wording, translated], 'give a text, or { "en": "…", "de": "…" }');
}

/** A text that lacks this language is shown in the other. */
export const textIn = (given: Text, language: Language): string =>
  typeof given === 'string' ? given : (given[language] ?? given.en ?? given.de ?? '');

/** Blames each item whose id is among `taken`, or comes twice. */
function checkIds(items: { id: string }[], context: z.RefinementCtx, path: string[] = [], taken: string[] = []): void {
  const ids = [...taken, ...items.map((item) => item.id)];
  for (const [index, item] of items.entries())
    if (ids.indexOf(item.id) < taken.length + index)
      context.addIssue({ code: 'custom', path: [...path, index, 'id'], message: `"${item.id}" is used twice` });
}

const asked = { id, text: text(MAX_LENGTH.question) };
const label = text(MAX_LENGTH.label);

const questionSchema = z.discriminatedUnion('type', [
  z
    .strictObject({
      ...asked,
      type: z.literal('scale'),
      min: z.int().min(-100),
      max: z.int().max(100),
      low: label,
      high: label,
    })
    .refine(({ min, max }) => max > min && max - min < MAX.scalePoints, {
      path: ['max'],
      message: `a scale has 2 to ${MAX.scalePoints} points from min to max`,
    }),
  z.strictObject({
    ...asked,
    type: z.literal('choice'),
    choices: z
      .array(z.strictObject({ id, text: label }))
      .min(2)
      .max(MAX.choices)
      .superRefine((choices, context) => checkIds(choices, context)),
  }),
  z.strictObject({ ...asked, type: z.literal('text') }),
]);

const participantSeats = ({ seats }: { seats: readonly Seat[] }): number[] =>
  seats.flatMap((who, seat) => (who === 'person' ? seat : []));

const conditionSchema = z.strictObject({
  id,
  mode: z.string().max(64),
  seats: z
    .array(z.enum(['person', ...SKILLS]))
    .max(MAX_PARTICIPANTS)
    .refine((seats) => seats.includes('person'), 'at least one seat must be "person"'),
  /** An option that is left out has the game's own default, whatever the table's preferences say. */
  options: z
    .record(z.string().max(64), z.union([z.string().max(64), z.number()], 'give a word or a number'))
    .default({}),
  controls: z.array(z.enum(CONTROLS)).min(1).default(['tokens', 'fingers', 'keys']),
  lesson: z.boolean().default(false),
  durationS: z.number().min(1).max(MAX.durationS),
  instructions: text(MAX_LENGTH.instructions).optional(),
});

const questions = z.array(questionSchema).max(MAX.questions).default([]);

export const protocolSchema = z
  .strictObject({
    version: z.literal(1),
    title: text(MAX_LENGTH.title).optional(),
    consent: text(MAX_LENGTH.consent),
    order: z.enum(['latin-square', 'fixed']).default('latin-square'),
    /** Where each participant stands to read and answer. */
    edges: z.array(z.enum(EDGES)).optional(),
    conditions: z.array(conditionSchema).min(1).max(MAX.conditions),
    afterBlock: questions,
    atEnd: questions,
  })
  .superRefine(({ conditions, edges, afterBlock, atEnd }, context) => {
    const blame = (path: (string | number)[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    const [first = [], ...others] = conditions.map(participantSeats);
    checkIds(conditions, context, ['conditions']);
    checkIds(afterBlock, context, ['afterBlock']);
    checkIds(
      atEnd,
      context,
      ['atEnd'],
      afterBlock.map((question) => question.id),
    );
    for (const [index, seats] of others.entries())
      if (seats.join() !== first.join())
        blame(['conditions', index + 1, 'seats'], 'people must have the same seats in every condition');
    if (edges && edges.length !== first.length)
      blame(['edges'], `name one edge for each of the ${first.length} people`);
  });

export type Protocol = z.infer<typeof protocolSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type Question = z.infer<typeof questionSchema>;

export const seatsOfProtocol = ({ conditions: [first] }: Protocol): number[] => participantSeats(first as Condition);

/** The questions that follow a block, or for null those at the end of the visit. */
export const questionsOf = (protocol: Protocol, block: number | null): Question[] =>
  block === null ? protocol.atEnd : protocol.afterBlock;

const USUAL_EDGES: readonly Edge[] = ['near', 'far', 'right', 'left'];

/** Each participant's edge, in the order of their seats. */
export const edgesOf = (protocol: Protocol): Edge[] =>
  protocol.edges ?? seatsOfProtocol(protocol).map((seat) => USUAL_EDGES[seat] as Edge);
