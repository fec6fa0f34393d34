// What a guest's device and the host say to each other. The guests' page takes only types from here.
import * as z from 'zod';
import { DEVICES, type Guests } from '../game-kit/guests.ts';
import type { Delta } from './delta.ts';

/** No table or room is this large, in millimetres or in metres, and no angle either. */
const MAX_FIGURE = 10_000;

const figure = z.number().min(-MAX_FIGURE).max(MAX_FIGURE);
const vec = z.tuple([figure, figure]).readonly();
const word = z.string().max(64);
const guestId = z.string().regex(/^[\da-f]{32}$/);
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
  /** The guest is busy with something that sends nothing, such as sweeping a board. It keeps the visit alive. */
  message('activity', {}),
  /** Gives the seat up for good. */
  message('quit', {}),

  // These four are ignored unless the guest `mayLead`.
  message('start', { mode: word }),
  message('again', {}),
  message('pause', { paused: z.boolean() }),
  message('leave', {}),
]);

export type GuestRequest = z.infer<typeof guestRequestSchema>;

export type { GuestGame, GuestState, GuestView } from '../match/guest-views.ts';

/** What a device presents as it connects. It makes up its own `id`, which then holds the seat in place of the code. */
export const credentialsSchema = z.strictObject({
  id: guestId,
  /** From a QR code, or typed. */
  code: word.optional(),
  /** The id that this browser had before, in case its owner has scanned the spent code again. */
  formerId: guestId.optional(),
  device: z.enum(DEVICES),
  isAway: z.boolean(),
});

export type Credentials = z.infer<typeof credentialsSchema>;

/** The events of socket.io that the host sends. A guest sends only `request`. */
export interface ToGuest {
  welcome(welcome: GuestWelcome): void;
  /** The first `delta` on each connection holds the whole view. */
  view(delta: Delta, events?: unknown[]): void;
  farewell(why: Farewell): void;
}

/** A seat that can be taken. `address` is for its QR code, and `typedCode` goes with the short address. */
export interface Invitation {
  seat: number;
  address: string;
  typedCode: string;
}

/** What the table's page knows of guests. */
export interface GuestsStatus {
  /** The short address, or null while nothing listens. */
  address: string | null;
  invitations: Invitation[];
  guests: Guests;
  /** Why nothing listens although guests are on, or why the lab's certificate is not used. */
  failure?: string;
}

export interface GuestWelcome {
  seat: number;
  /** Where the same page is served over HTTPS, which the camera, tilt and WebXR need. */
  securePort: number;
  /** The name in the lab's certificate, if that does not cover the guests' address. */
  secureHost?: string;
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
