// What a phone and a headset send. Places are in the hall's metres.
import * as z from 'zod';
import { CEILING, FULL_HALL, SMALLEST_HALF } from './hall.ts';

/** A play area may be larger than the full hall, so a head may be this many metres from its middle. */
const RANGE = 30;
const MAX_SEATS = 4;

const within = (most: number): z.ZodNumber => z.number().min(-most).max(most);
const point = z.tuple([within(RANGE), z.number().min(-1).max(CEILING), within(RANGE)]).readonly();
/** An angle may have wound up by many turns. */
const angle = within(1e4);
const pose = z.object({ at: point, yaw: angle, pitch: angle, roll: angle });
const bearing = z.object({ yaw: angle, pitch: within(2) });

const common = {
  trigger: z.boolean(),
  /** A button for jumping is down. */
  jump: z.boolean(),
  /** The time on the device's own clock, by which other devices space its poses evenly. */
  sentMs: z.number().min(0).max(Number.MAX_SAFE_INTEGER),
  /** For each seat, the game's time at which the device was showing that player. */
  seenMs: z.array(z.number()).max(MAX_SEATS).readonly(),
};

const headset = z.object({
  type: z.literal('headset'),
  head: pose,
  wand: pose,
  /** From the middle of the real play area to its edges, the long side first. Null for a player who moves by stick. */
  area: z
    .tuple([z.number().min(SMALLEST_HALF[0]).max(RANGE), z.number().min(SMALLEST_HALF[1]).max(RANGE)])
    .readonly()
    .nullable(),
  /** Where the head is among the marked spots of a shared room, if it has been aligned to them. */
  inRoom: point.nullable(),
  /** The headset is off, has lost its tracking or shows something else. */
  away: z.boolean(),
  ...common,
});

const phone = z.object({
  type: z.literal('phone'),
  /** Where the thumb has walked to. */
  at: z.tuple([within(FULL_HALL.half[0]), within(FULL_HALL.half[1])]).readonly(),
  /** The avatar's `placings` as the phone last saw them. A place from before the latest is ignored. */
  placings: z.int().min(0),
  view: bearing,
  aim: bearing,
  ...common,
});

export const ACTION = z.discriminatedUnion('type', [headset, phone]);

export type HeadsetAction = z.infer<typeof headset>;
export type PhoneAction = z.infer<typeof phone>;
export type ArenaAction = z.infer<typeof ACTION>;
