// The study log's formats. They name no mode and no option, so a log outlasts any change of the games.
import * as z from 'zod';
import { type Input, type Seat, type Setup, SKILLS } from '../game-kit/game.ts';
import { type ActionInput, DEVICES, type GuestChange } from '../game-kit/guests.ts';
import type { PoseInput } from '../game-kit/pose.ts';
import { codeSchema } from '../playtest/code.ts';
import { blockTagSchema } from '../playtest/tag.ts';
import { SHAPES } from '../shapes.ts';
import { MAX_PART_INPUTS, MAX_SPANS } from './limits.ts';
import { actionSchema, legendSchema, seatFiguresSchema } from './seats.ts';

const word = z.string().max(64);
const count = z.int().min(0);
const vec = z.tuple([z.number(), z.number()]).readonly();
const optionValue = z.union([word, z.number()]);
const options = z.record(word, optionValue);
const ownership = { source: z.enum(['tracker', 'page', 'player', 'bot']).optional(), seat: count.optional() };
const placed = { id: z.int(), at: vec, ...ownership };
const posed = { ...placed, angle: z.number() };
const who = z.enum(['person', ...SKILLS]);
const seats = z.array(who).max(16).readonly();
const guest = z.object({ device: z.enum(DEVICES), isAway: z.boolean() });
const seatKey = z.string().regex(/^\d+$/);
const unseen = z.literal(true).optional();

const contact = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('token'), ...posed, shape: z.enum(SHAPES), unseen }),
  z.object({ kind: z.literal('touch'), ...placed }),
  z.object({ kind: z.literal('marker'), ...posed, symbol: z.number(), unseen }),
  z.object({ kind: z.literal('object'), ...posed, sizeMm: vec }),
]);

const roomPose = z.object({
  at: z.tuple([z.number(), z.number(), z.number()]).readonly(),
  yaw: z.number(),
  pitch: z.number(),
  roll: z.number(),
});

/** A change of one of the game's options, from the pause menu. */
interface OptionChange {
  phase: 'option';
  name: string;
  value: string | number;
}

/** A person has joined in the middle of the game, or a bot has its seat back. */
export interface SeatChange {
  phase: 'seat';
  seat: number;
  who: Seat;
  place?: number;
}

/** The game went on from a checkpoint, so whatever its state does not hold was built anew. */
interface Restoring {
  phase: 'restore';
}

/** An input, and how many ticks had passed when it arrived. */
export type LoggedInput = readonly [
  tick: number,
  input: Input | OptionChange | SeatChange | PoseInput | ActionInput | GuestChange | Restoring,
];

const loggedInput: z.ZodType<LoggedInput> = z.tuple([
  count,
  z.discriminatedUnion('phase', [
    z.object({ phase: z.enum(['down', 'move', 'up', 'cancel']), contact }),
    z.object({ phase: z.literal('key'), ...ownership, seat: count, key: word }),
    z.object({
      phase: z.literal('pose'),
      seat: count,
      head: roomPose,
      wand: roomPose,
      trigger: z.boolean(),
      half: vec,
    }),
    z.object({ phase: z.literal('option'), name: word, value: optionValue }),
    z.object({ phase: z.literal('seat'), seat: count, who, place: count.optional() }),
    z.object({ phase: z.literal('action'), ...ownership, seat: count, action: z.unknown() }),
    z.object({ phase: z.literal('guest'), seat: count, guest: guest.nullable() }),
    z.object({ phase: z.literal('restore') }),
  ]),
]);

const plainSetup = z.object({
  mode: word,
  seed: count,
  table: z.object({
    sizeMm: vec,
    pitchMm: z.number().positive(),
    cubeMm: z.number().positive(),
    controls: z.object({ tokens: z.boolean(), fingers: z.boolean(), mouse: z.boolean() }).optional(),
    side: count.optional(),
  }),
  seats,
  places: z.record(seatKey, count).optional(),
  guests: z.record(seatKey, guest).optional(),
  reach: z.boolean().optional(),
  options,
  memory: options.optional(),
});

/** Only the game knows what its `data` has to be. Older replays call that field `drawing`. */
export const setupSchema: z.ZodType<Setup> = plainSetup
  .extend({ data: z.json().optional(), drawing: z.json().optional() })
  .transform(({ drawing, ...setup }) => (drawing === undefined ? setup : { ...setup, data: drawing }));

/** How a game stands. */
const standingSchema = z.object({
  timeMs: z.number().min(0),
  options,
  /** Who has each seat by now. Older logs have only the setup's. */
  seats: seats.optional(),
  /** The columns that all games share. Each game says which of its figures add to them. */
  tally: z.object({
    score: z.number(),
    clears: count,
    firstClearMs: z.number().nullable(),
    grabs: count,
    placements: count,
  }),
  /** The game's own figures. Older logs have none. */
  figures: z.record(word, z.number()).optional(),
  outcome: z.object({ winner: count.nullable() }).nullable(),
});

/** A game's id is its start in UTC and its seed. It names the game's files, and sorts them by age. */
export const GAME_ID = /^\d{8}-\d{6}-[0-9a-f]{8}$/;

/** A visit is named by the time at which a code was first entered in it. */
const participantSchema = z.object({ code: codeSchema, visit: z.iso.datetime() });

/** The stretches of continuous play, each from its first input to its last, in ms of game time. */
const playSchema = z.object({
  maxGapMs: count,
  spans: z
    .array(z.tuple([count, count]).refine(([from, to]) => from < to, 'a span must end after it starts'))
    .max(MAX_SPANS),
  /** The number of spans that came after the list was full. */
  omittedSpans: count,
});

export const headSchema = z.object({
  version: z.literal(1),
  id: z.string().regex(GAME_ID),
  startedAt: z.iso.datetime(),
  rulesVersion: count,
  setup: setupSchema,
  participant: participantSchema.optional(),
  /** A game of a protocol has this in place of a participant. */
  block: blockTagSchema.optional(),
});

/** A stretch of a game: these inputs, and on until `ticks` have passed. */
export const partSchema = z.object({
  index: count,
  inputs: z.array(loggedInput).max(MAX_PART_INPUTS),
  ticks: count,
  /** How the game stood at the end of the stretch. It is absent where that was cut short to fit a message. */
  standing: standingSchema.optional(),
});

/** A summary is kept for good, so it leaves the set-up data, which may be large, to the replay. */
export const summarySchema = headSchema.extend({
  setup: plainSetup,
  standing: standingSchema,
  lostTokens: count,
  play: playSchema,
  /** By seat, and null for somebody who has been forgotten. Older logs have none. */
  seatFigures: z.array(seatFiguresSchema.nullable()).optional(),
  /** How many actions have ended. Any later ones in their file were undone by going on from a checkpoint. */
  actionCount: count.optional(),
});

/** What the match tells the study log. Each stands alone, so one that is lost takes no other with it. */
export const reportSchema = z.strictObject({
  type: z.literal('study'),
  head: headSchema,
  part: partSchema,
  lostTokens: count,
  play: playSchema,
  /** It comes with the part's standing. */
  seatFigures: z.array(seatFiguresSchema).optional(),
  /** It comes with the part's standing, if the game has a watcher. `count` includes those of earlier reports. */
  actions: z.object({ legend: legendSchema, ended: z.array(actionSchema), count }).optional(),
});

export type Participant = z.infer<typeof participantSchema>;
export type Play = z.infer<typeof playSchema>;
export type Standing = z.infer<typeof standingSchema>;
export type Head = z.infer<typeof headSchema>;
export type ReplayPart = z.infer<typeof partSchema>;
export type Summary = z.infer<typeof summarySchema>;
export type Report = z.infer<typeof reportSchema>;

/** The codes of a game's participants. */
export const codesOf = ({ participant, block }: Pick<Head, 'participant' | 'block'>): number[] =>
  participant ? [participant.code] : (block?.codes.filter((code) => code !== null) ?? []);

/** When the visit began in which a game was played, if it has a participant. */
export const visitOf = ({ participant, block }: Pick<Head, 'participant' | 'block'>): string | undefined =>
  participant?.visit ?? block?.visitAt;
