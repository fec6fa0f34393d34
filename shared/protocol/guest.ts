// What a guest's device and the host say to each other. The guests' page takes only types from here.
import * as z from 'zod';
import type { GameState } from '../game-kit/game.ts';
import { DEVICES, type Guests } from '../game-kit/guests.ts';
import type { Purpose } from '../match/messages.ts';

/** No table or room is this large, in millimetres or in metres, and no angle either. */
const MAX_FIGURE = 10_000;

const figure = z.number().min(-MAX_FIGURE).max(MAX_FIGURE);
const vec = z.tuple([figure, figure]).readonly();
const word = z.string().max(64);
const roomPose = z.strictObject({
  at: z.tuple([figure, figure, figure]).readonly(),
  yaw: figure,
  pitch: figure,
  roll: figure,
});

const message = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.strictObject({ type: z.literal(type), ...fields });

/** No request names a seat. The host adds the sender's own. */
export const guestRequestSchema = z.discriminatedUnion('type', [
  /** One of the entry's `keys`. */
  message('key', { key: word }),
  /** Something that the entry's `actions` describe. Anything else is ignored, as the game may have just changed. */
  message('action', { action: z.unknown() }),
  /** A finger that works only this seat, in mm on the table. Its id has to be unique among those that are down. */
  message('touch', { phase: z.enum(['down', 'move', 'up', 'cancel']), id: z.int(), at: vec }),
  message('pose', { head: roomPose, wand: roomPose, trigger: z.boolean(), half: vec }),
  /** The answer to the `form` in this seat's view. */
  message('answer', { answer: z.unknown() }),
  message('presence', { device: z.enum(DEVICES), isAway: z.boolean() }),
  /** Gives the seat up for good. */
  message('quit', {}),

  // These four are ignored unless the guest `mayLead`.
  message('start', { mode: word }),
  message('again', {}),
  message('pause', { paused: z.boolean() }),
  message('leave', {}),
]);

export type GuestRequest = z.infer<typeof guestRequestSchema>;

/** What every game's view for a guest has. The rest is the game's `viewFor`, or else all of its state. */
export type GuestState = Pick<GameState, 'setup' | 'timeMs' | 'score' | 'outcome'>;

export interface GuestGame {
  /** Tells this game from the next. */
  key: string;
  purpose: Extract<Purpose, 'game' | 'lesson'>;
  state: GuestState;
  paused: boolean;
  /** False if the game has no room for this seat, or a bot has it. The guest then waits for the next game. */
  isSeated: boolean;
}

/** All that one seat's guest sees. */
export interface GuestView {
  /** Null while nobody plays. */
  game: GuestGame | null;
  guests: Guests;
  /** The modes that can be started. */
  modes: string[];
  /** Whether this guest may start, pause, leave and repeat games, as nobody at a table is there to do it. */
  mayLead: boolean;
  /** What a study asks of this seat now, or null. */
  form: unknown;
}

export interface GuestWelcome {
  seat: number;
  /** Where the same page is served over HTTPS, which the camera, tilt and WebXR need. */
  securePort: number;
  /** The browser will warn of the certificate there, which the page has to explain first. */
  isSelfSigned: boolean;
}

/** Why a device has no seat, and is not to try again by itself. */
export type Farewell =
  /** The code is wrong or used, or its visit has ended. */
  | 'unknown-code'
  /** Too many wrong codes were typed. Typing works again within a minute. */
  | 'too-many-guesses'
  | 'visit-ended'
  /** Staff have dropped the guest, or switched guests off. */
  | 'dropped'
  /** The guest has passed a limit, or sent something that is no request. */
  | 'over-limit'
  /** The seat is now played in another tab or on another device. */
  | 'replaced'
  | 'quit';
