import * as z from 'zod';
import { optionsFor } from '../game-kit/entry.ts';
import { type Options, type Seat, SKILLS } from '../game-kit/game.ts';
import { GAMES, gameOf, MODES } from '../games/list.ts';
import { codeSchema } from '../playtest/code.ts';
import { gameOptionsSchema, type Preferences, preferencesChangeSchema, preferencesSchema } from '../stored/settings.ts';
import type { Participant } from '../study/records.ts';

const word = z.string().max(64);

function seatsSchema(mode: string): z.ZodType<readonly Seat[] | undefined> {
  const [min = 1, max = min] = gameOf(mode).modes[mode] ?? [];
  return z
    .array(z.enum(['person', ...SKILLS]))
    .min(min)
    .max(max)
    .optional();
}

/** A game that declares no schema takes no data. */
const orNothing = (schema: z.ZodType = z.never()): z.ZodOptional => schema.optional();

export const setupDataSchema = (mode: string): z.ZodOptional => orNothing(gameOf(mode).setupData);

/** What the people who are here now have chosen, made and been shown. It is forgotten when they leave. */
export const visitSchema = z.strictObject({
  /** Who sits in each seat, by mode. */
  seats: z.strictObject(Object.fromEntries(MODES.map((mode) => [mode, seatsSchema(mode)]))),
  /** The options that are not kept for later visitors, by the game's id. */
  fleeting: gameOptionsSchema,
  /** In a kiosk, what these visitors have chosen in place of the stored preferences. */
  preferences: preferencesChangeSchema,
  /** In a kiosk, what the games remember of these visitors, in place of the stored memories. */
  memories: preferencesSchema.shape.memories.unwrap(),
  /** Whether games are to keep everything near the chooser's edge. */
  reach: z.boolean(),
  /** The modes whose lesson has been finished or skipped. */
  taught: z.array(word),
  /** What was chosen in a game's own row of the lobby, by mode. */
  setupData: z.strictObject(Object.fromEntries(MODES.map((mode) => [mode, setupDataSchema(mode)]))),
  /** What else those rows keep for these visitors, by the game's id. */
  visitData: z.strictObject(Object.fromEntries(GAMES.map(({ id, visitData }) => [id, orNothing(visitData)]))),
  /** For the study log: the participant's code, and when one was first entered. */
  code: codeSchema.nullable(),
  firstCodeAt: z.iso.datetime().nullable(),
});

export type Visit = z.infer<typeof visitSchema>;

export const NEW_VISIT: Visit = {
  seats: {},
  fleeting: {},
  preferences: {},
  memories: {},
  reach: false,
  taught: [],
  setupData: {},
  visitData: {},
  code: null,
  firstCodeAt: null,
};

function usualSeats(mode: string): readonly Seat[] {
  const { initialSeats, modes } = gameOf(mode);
  const [fewest = 1] = modes[mode] ?? [];
  return initialSeats?.[mode] ?? ['person', ...Array<Seat>(fewest - 1).fill('novice')];
}

export const seatsOf = (visit: Visit, mode: string): readonly Seat[] => visit.seats[mode] ?? usualSeats(mode);

/** The options that the mode's next game will have. */
export const optionsOf = (visit: Visit, stored: Preferences['games'], mode: string): Options =>
  optionsFor(gameOf(mode), mode, { ...stored[gameOf(mode).id], ...visit.fleeting[gameOf(mode).id] });

export function participantOf({ code, firstCodeAt }: Visit): Participant | undefined {
  return code !== null && firstCodeAt ? { code, visit: firstCodeAt } : undefined;
}
