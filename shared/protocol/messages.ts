import * as z from 'zod';
import type { PoseInput } from '../game-kit/pose.ts';
import type { SavedGame } from '../match/recorder.ts';
import { type Visit, visitSchema } from '../match/visit.ts';
import { drawingSchema, type Landscape } from '../stored/landscape.ts';
import type { ScoreTables } from '../stored/ranking.ts';
import { newScoreSchema } from '../stored/scores.ts';
import { type Preferences, preferencesChangeSchema } from '../stored/settings.ts';
import { reportSchema } from '../study/records.ts';
import type { Change } from '../table.ts';
import type { Flaw } from '../tuio/flaws.ts';
import { type CalibrationMessage, calibrationRequestSchema, type ProfileState } from './calibration.ts';
import { type Configuration, type MaintenanceMessage, maintenanceRequestSchema } from './maintenance.ts';
import { type RemoteMessage, sightSchema } from './remote.ts';

/** The page gives a sign of life this often, through the worker to the host. */
export const HEARTBEAT_MS = 250;
/** After this many are missed, the page restarts its worker, or the shell its page. */
export const STALLED_BEATS = 6;

/** Two sets of seven tokens, twice over. */
const MAX_VIRTUAL_CUBES = 112;

/** Something that the people at the table should know. The page puts it into words. */
export type Notice =
  | { kind: 'port-taken'; port: number }
  | { kind: 'not-this-computer'; address: string }
  | { kind: 'unreachable'; address: string }
  | { kind: 'not-tuio'; address: string }
  | { kind: 'damaged'; flaw: Flaw }
  | { kind: 'overloaded' }
  | { kind: 'noisy' }
  | { kind: 'unknown-profile'; address: string }
  | { kind: 'tracker-gone' }
  /** The table is set up for a tracker, and none has been heard since the start. */
  | { kind: 'tracker-missing' }
  | { kind: 'not-saved'; file: string }
  /** It was damaged, and lies aside under `keptAs`. With `fields`, only those were wrong, and the rest is in use. */
  | { kind: 'recovered'; file: string; keptAs: string; fields?: string[] }
  /** It was missing, and has been put back from its last good copy. */
  | { kind: 'restored'; file: string }
  | { kind: 'newer-version'; file: string };

export const isTrackerSilent = (notices: readonly Notice[]): boolean =>
  notices.some(({ kind }) => kind === 'tracker-gone' || kind === 'tracker-missing');

export interface Status {
  /** A real tracker has been heard since the host started, so the virtual table is put away. */
  trackerHeard: boolean;
  kiosk: boolean;
  configuration: Configuration;
  /** In local time, as 2010-11-15. */
  today: string;
  notices: Notice[];
}

/** What a page needs to go on after a reload. */
export interface Resumable {
  visit?: Visit;
  game?: SavedGame | null;
}

/** On connecting, the page gets `welcome` and then a `down` for everything that lies on the table. */
export type HostMessage =
  | {
      type: 'welcome';
      profiles: ProfileState;
      preferences: Preferences;
      status: Status;
      scores: ScoreTables;
      /** What was under way when the last page was lost. */
      resume?: Resumable;
    }
  | { type: 'scores'; scores: ScoreTables }
  | { type: 'status'; status: Status }
  /** Another page has changed them. */
  | { type: 'preferences'; preferences: Preferences }
  /** The answer to `quit` while these files' changes are only in memory. */
  | { type: 'unsaved'; files: string[] }
  /** The answer to `list-landscapes`, if they have changed since this page last asked. */
  | { type: 'landscapes'; landscapes: Landscape[] }
  | RemoteMessage
  | CalibrationMessage
  | MaintenanceMessage
  /** The newest from a tracked room. A page that is behind misses them. */
  | { type: 'poses'; poses: PoseInput[] }
  /** A player's view asks for `scenery`. */
  | { type: 'peek' }
  /** The command that staged a game has gone. */
  | { type: 'unstage' }
  /** The page answers each with `ack`. While answers are outstanding, the host coalesces. */
  | { type: 'changes'; changes: Change[] };

export const pageMessageSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('ack') }),
  z.strictObject({ type: z.literal('preferences'), preferences: preferencesChangeSchema }),
  /** One frame of the virtual table: the centres of its cubes, in mm. */
  z.strictObject({
    type: z.literal('cubes'),
    cubes: z.array(z.tuple([z.number(), z.number()]).readonly()).max(MAX_VIRTUAL_CUBES),
  }),
  z.strictObject({
    type: z.literal('score'),
    table: z
      .string()
      .regex(/^[a-z][a-z-]*( [\w=.-]+)*$/)
      .max(200),
    score: newScoreSchema,
  }),
  reportSchema,
  sightSchema,
  /** The game, if it is one that can be played in a room. */
  z.strictObject({
    type: z.literal('scenery'),
    state: sightSchema.shape.game.shape.state.nullable(),
    paused: z.boolean(),
  }),
  calibrationRequestSchema,
  maintenanceRequestSchema,
  z.strictObject({ type: z.literal('list-landscapes') }),
  /** A visitor's drawing, from the camera. */
  z.strictObject({ type: z.literal('drawing'), outlines: drawingSchema }),
  z.strictObject({ type: z.literal('alive') }),
  /** The host only keeps these two, and hands them back to the page. */
  z.strictObject({
    type: z.literal('checkpoint'),
    game: z.custom<SavedGame>((game) => (game as SavedGame | undefined)?.checkpoint instanceof Object).nullable(),
  }),
  z.strictObject({ type: z.literal('visit'), visit: visitSchema }),
  z.strictObject({ type: z.literal('quit'), evenIfUnsaved: z.boolean().optional() }),
]);

export type PageMessage = z.infer<typeof pageMessageSchema>;

export type Scenery = Extract<PageMessage, { type: 'scenery' }>;

/** What a player's view gets for each `peek`. `host` comes with the first, and when the preferences have changed. */
export type ToView = Scenery & { host?: Omit<Extract<HostMessage, { type: 'welcome' }>, 'type' | 'resume'> };
