// The one protocol between the host and all of its subscribers. `roles.ts` says who may send and see what.
import * as z from 'zod';
import type { Notice } from '../doctor/notices.ts';
import { drawingSchema } from '../game-kit/drawing.ts';
import { MODES } from '../games/list.ts';
import type { MatchNews, Snapshot } from '../match/messages.ts';
import { setupDataSchema, visitSchema } from '../match/visit.ts';
import { codeSchema } from '../playtest/code.ts';
import type { GroupView } from '../playtest/messages.ts';
import { replySchema } from '../playtest/replies.ts';
import { SHAPES } from '../shapes.ts';
import type { Landscape } from '../stored/landscape.ts';
import { MAX_NAME_LENGTH, type ScoreTables } from '../stored/ranking.ts';
import { type Preferences, preferencesChangeSchema } from '../stored/settings.ts';
import type { TableChoice } from '../stored/table-kind.ts';
import { partSchema, setupSchema } from '../study/records.ts';
import type { Change } from '../table.ts';
import type { Profile } from '../tracking/profile.ts';
import { type CalibrationMessage, calibrationRequestSchema, type ProfileState } from './calibration.ts';
import { type CameraNews, cameraRequestSchema } from './camera.ts';
import type { GuestsStatus } from './guest.ts';
import { type Configuration, type MaintenanceMessage, maintenanceRequestSchema } from './maintenance.ts';

/** A table's page gives a sign of life this often. */
export const HEARTBEAT_MS = 250;
/** The browser closes a page's socket with this code when the page is left or reloaded. Any other end is a crash. */
export const LEFT_ON_PURPOSE = 1001;
export const LEFT_AFTER_ERROR = 4000;

/** More than any touch screen reports. */
export const MAX_FEET = 100;

const MAX_SPEED = 100;

export interface Status {
  /** The table's kind as it is now. It is absent until staff choose one or something gives it away. */
  table?: TableChoice;
  /** A real tracker has been heard since the host started. */
  trackerHeard: boolean;
  kiosk: boolean;
  configuration: Configuration;
  /** In local time, as 2010-11-15. */
  today: string;
  notices: Notice[];
}

/** What a command needs to know of the table. */
export interface Greeting {
  type: 'greeting';
  profile: Profile;
  /** A UDP input that hears this computer. */
  udp?: { host: string; port: number };
}

/** The reader answers each with `ack`. `changes` and `events` hold all that has happened since the last one. */
export interface SnapshotMessage {
  type: 'snapshot';
  snapshot: Snapshot | null;
  events: unknown[];
  changes: Change[];
}

/** A new subscriber gets those of `preferences`, `welcome`, `greeting`, `visit` and `snapshot` that it may see. */
export type HostMessage =
  | SnapshotMessage
  | MatchNews
  /** The visitors' volumes are shares of the `volumeLimit` that staff have set. */
  | { type: 'preferences'; preferences: Preferences; volumeLimit: number }
  | { type: 'welcome'; profiles: ProfileState; status: Status; scores: ScoreTables }
  | Greeting
  | { type: 'status'; status: Status }
  | { type: 'guests'; guests: GuestsStatus }
  /** The study's group that has the table, if any. */
  | { type: 'group'; group: GroupView | null }
  | { type: 'scores'; scores: ScoreTables }
  /** The answer to `list-landscapes`, if they have changed since this page last asked. */
  | { type: 'landscapes'; landscapes: Landscape[] }
  /** The answer to `quit` while these files' changes are only in memory. */
  | { type: 'unsaved'; files: string[] }
  /** The answer to `forget`. The table holds nothing of that code any more, and has written all that it had. */
  | { type: 'forgotten'; code: number }
  /** The answer to a `stage` or a `forget` that cannot be had. */
  | { type: 'refused'; reason: string }
  /** Somebody is at work on another page, on a guest's device, or in a tracked room. */
  | { type: 'activity' }
  | { type: 'skip-time'; ms: number }
  | { type: 'open-wizard' }
  | CameraNews
  | CalibrationMessage
  | MaintenanceMessage;

const message = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.strictObject({ type: z.literal(type), ...fields });

const vec = z.tuple([z.number(), z.number()]).readonly();
const mode = z.string().refine((name) => MODES.includes(name), 'no game has this mode');

export const requestSchema = z.discriminatedUnion('type', [
  message('ack', {}),
  message('alive', {}),
  message('activity', {}),
  /** Whether this page shows a menu that a guest must not take away by starting a game. */
  message('in-use', { isInUse: z.boolean() }),

  /** `key` is an action from the game's own keys. The match drops one that the game on the table does not declare. */
  message('key', { seat: z.int().min(0), key: z.string().max(64) }),
  /** From the mouse or a touch screen. The id has to be unique only among this page's touches that are down. */
  message('touch', { phase: z.enum(['down', 'move', 'up', 'cancel']), id: z.int(), at: vec }),
  /** Where the feet of the tokens on a touch screen are now. */
  message('feet', { feet: z.array(vec).max(MAX_FEET) }),
  /** Where the page holds a token of its tray; null lifts it. */
  message('carry', { shape: z.enum(SHAPES), pose: z.strictObject({ at: vec, angle: z.number() }).nullable() }),

  // These go to the match as they are, and `shared/match/messages.ts` explains them.
  message('visit', { change: visitSchema.partial() }),
  message('start', { mode, side: z.int().min(0).max(3) }),
  message('again', {}),
  message('pause', { paused: z.boolean() }),
  message('option', { name: z.string(), value: z.union([z.string(), z.number()]) }),
  message('leave', { endsVisit: z.boolean() }),
  message('set-aside', {}),
  message('take-up', {}),
  message('stage', {
    purpose: z.enum(['simulation', 'replay']),
    setup: setupSchema
      .refine((setup) => MODES.includes(setup.mode), { message: 'no game has this mode', abort: true })
      .refine(({ mode, data }) => setupDataSchema(mode).safeParse(data).success, 'the game takes no such data'),
  }),
  message('part', { part: partSchema }),
  message('speed', { factor: z.number().positive().max(MAX_SPEED) }),

  message('preferences', { preferences: preferencesChangeSchema }),
  /** Puts a name to the score of the game that has ended last. */
  message('sign', { name: z.string().max(MAX_NAME_LENGTH) }),
  /** What a participant has done on the sheet at their edge. */
  message('reply', { seat: z.int().min(0), reply: replySchema }),
  /** Ends the visit of the participant with this code, so that a command can remove their data. */
  message('forget', { code: codeSchema }),
  message('list-landscapes', {}),
  /** A visitor's drawing, from the camera. */
  message('drawing', { outlines: drawingSchema }),
  message('quit', { evenIfUnsaved: z.boolean().optional() }),
  /** Moves the pages' clocks on, as if nobody had touched the table for so long. */
  message('skip-time', { ms: z.number().min(0) }),
  message('open-wizard', {}),
  /** From now on, the command is sent what the tracking gets from the table's camera. */
  message('watch-camera', {}),
  cameraRequestSchema,
  calibrationRequestSchema,
  maintenanceRequestSchema,
]);

export type Request = z.infer<typeof requestSchema>;
