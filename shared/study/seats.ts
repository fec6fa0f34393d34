// The formats of what the study log keeps for each seat: its figures and its actions.
import * as z from 'zod';

const word = z.string().max(64);
const count = z.int().min(0);
const cells = z.record(word, z.union([z.string(), z.number(), z.boolean(), z.null()]));

const label = z.string();
const column = z.object({ meaning: z.string(), unit: word.optional(), mean: label.optional(), sum: label.optional() });

/** Explains a game's own columns. It is stored with the rows, so they keep their meaning when the rules change. */
export const legendSchema = z.object({
  version: z.literal(1),
  /** The game's id. It becomes a part of a file's name. */
  game: word.regex(/^[a-z0-9-]+$/),
  label,
  meaning: z.string(),
  columns: z.record(word, column),
  seatColumns: z.record(word, z.object({ label, meaning: z.string() })),
});

/** Its `number` counts from 1 in each game. A game that goes on from a checkpoint uses the last numbers again. */
export const actionSchema = z.object({
  number: z.int().min(1),
  seat: count,
  isBot: z.boolean(),
  startMs: count,
  endMs: count,
  cells,
});

export const seatFiguresSchema = z.object({
  /** Both a bot and a person have played the seat. */
  isShared: z.boolean(),
  device: word.optional(),
  /** Null where the table could not tell this person's inputs from another's. */
  inputs: z.object({ touches: count, tokensLaid: count, keyPresses: count }).nullable(),
  /** The seat's share of the game's figures that are counted by seat. */
  figures: z.record(word, z.number()).default({}),
  /** What the game's watcher says of the seat. */
  cells,
});

export type Legend = z.infer<typeof legendSchema>;
export type LoggedAction = z.infer<typeof actionSchema>;
export type SeatFigures = z.infer<typeof seatFiguresSchema>;
