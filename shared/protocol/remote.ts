// How a command steers the running table. The host passes each message on between it and one page's worker.
import * as z from 'zod';
import type { GameState } from '../game-kit/game.ts';
import { MODES } from '../games/list.ts';
import { partSchema, setupSchema } from '../study/records.ts';
import type { Profile } from '../tracking/profile.ts';

export const remoteMessageSchema = z.discriminatedUnion('type', [
  /** Puts a game on the table, in place of whatever is there. */
  z.strictObject({
    type: z.literal('stage'),
    role: z.enum(['simulation', 'replay']),
    setup: setupSchema.refine(({ mode }) => MODES.includes(mode), 'no game has this mode'),
  }),
  /** More of a replay. */
  z.strictObject({ type: z.literal('part'), part: partSchema }),
  /** Asks for one `sight`. A command that asks only when it has the last can never fall behind. */
  z.strictObject({ type: z.literal('look') }),
  z.strictObject({ type: z.literal('open-wizard') }),
]);

export const sightSchema = z.strictObject({
  type: z.literal('sight'),
  /** The host does not look into a game's state. */
  game: z.strictObject({ ticks: z.int(), state: z.custom<GameState>((state) => state instanceof Object) }),
});

export type RemoteMessage = z.infer<typeof remoteMessageSchema>;
export type Sight = z.infer<typeof sightSchema>;

export interface Greeting {
  type: 'greeting';
  profile: Profile;
  /** A UDP input that hears this computer. */
  udp?: { host: string; port: number };
}

export type ToRemote = Greeting | Sight | { type: 'refused'; reason: string };
