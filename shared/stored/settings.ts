import * as z from 'zod';
import type { GameEntry } from '../game-kit/entry.ts';
import type { Options } from '../game-kit/game.ts';
import { GAMES } from '../games/list.ts';
import { cameraChoiceSchema } from '../tracking/profile.ts';
import { labCertificateSchema, parseGuestAddress } from './guests.ts';
import { tableChoiceSchema } from './table-kind.ts';

export const LANGUAGES = ['en', 'de'] as const;

const optionsSchema = ({ options }: GameEntry): z.ZodType<Partial<Options> | undefined> =>
  z
    .strictObject(
      Object.fromEntries(Object.entries(options).map(([name, { values }]) => [name, z.literal(values).optional()])),
    )
    .optional();

const gameOptions = Object.fromEntries(GAMES.map((entry) => [entry.id, optionsSchema(entry)]));

/** Each game's options, by the game's id. */
export const gameOptionsSchema = z.strictObject(gameOptions);

const preferenceFields = {
  games: gameOptionsSchema,
  musicVolume: z.number().min(0).max(1),
  effectsVolume: z.number().min(0).max(1),
  language: z.enum(LANGUAGES),
  reducedMotion: z.boolean(),
};

/** What players may change from the menu. */
export const preferencesSchema = z.strictObject({
  /** The options of a game that this release does not have are kept as they are. */
  games: (z.looseObject(gameOptions) as typeof preferenceFields.games).default({}),
  /** What each game keeps from one play to the next, by the game's id. Only its rules change it. */
  memories: z
    .record(z.string().max(64), z.record(z.string().max(64), z.union([z.string().max(64), z.number()])))
    .default({}),
  musicVolume: preferenceFields.musicVolume.default(0.6),
  effectsVolume: preferenceFields.effectsVolume.default(0.8),
  language: preferenceFields.language.default('en'),
  reducedMotion: preferenceFields.reducedMotion.default(false),
});

/** Only what has changed, so that two pages cannot undo each other's choices. */
export const preferencesChangeSchema = z.strictObject(preferenceFields).partial();

export type PreferencesChange = z.infer<typeof preferencesChangeSchema>;

/** A game's options change one by one. */
export function withPreferences<Old extends PreferencesChange>(
  old: Old,
  { games = {}, ...others }: PreferencesChange,
): Old {
  const changedGames = Object.entries(games).map(([id, options]) => [id, { ...old.games?.[id], ...options }]);
  return {
    ...old,
    ...others,
    games: { ...old.games, ...Object.fromEntries(changedGames) },
  };
}

export const unknownGames = (ids: string[]): string[] => ids.filter((id) => !Object.hasOwn(gameOptions, id));

export const LOOPBACK = '127.0.0.1';
export const ANY_ADDRESS = '0.0.0.0';
export const TUIO_PORT = 3333;
export const MAX_PORT = 65_535;
const MAX_INPUTS = 16;
const INPUT_ADDRESS = /^(udp|tcp-listen|tcp|ws):\/\/([\w.-]+):(\d+)(\/[\w./~%-]*)?(?:\?from=(.+))?$/;

/** One way in which TUIO arrives. With `udp` and `tcp-listen`, `host` is ours; otherwise it is the tracker's. */
export interface Input {
  address: string;
  transport: 'udp' | 'tcp-listen' | 'tcp' | 'ws';
  host: string;
  port: number;
  /** The only senders that a listener hears. Empty only on loopback. */
  from: string[];
}

const isIpv4 = (text: string): boolean => z.regexes.ipv4.test(text);
export const isLoopback = (host: string): boolean => isIpv4(host) && host.startsWith('127.');

export const explainDirection = (port: number): string =>
  "The tracker must be given this computer's address, not the reverse. " +
  `To hear one on another computer, listen on ${ANY_ADDRESS}:${port}?from=TRACKER_IP`;

/** Reads an input's address, and throws a message for whoever typed it. */
export function parseInput(text: string): Input {
  const address = text.trim();
  const [, transport, name = '', digits, path = '/', senders] = INPUT_ADDRESS.exec(address) ?? [];
  if (!transport || !URL.canParse(`ws://${name}`) || (transport !== 'ws' && path !== '/'))
    throw new Error('An input is udp://, tcp-listen://, tcp:// or ws://, and then HOST:PORT');
  const listens = transport === 'udp' || transport === 'tcp-listen';
  const host = name === 'localhost' ? LOOPBACK : name;
  const [port, lowest] = [Number(digits), listens ? 0 : 1];
  const from = senders?.split(',').map((sender) => sender.trim()) ?? [];
  if (port < lowest || port > MAX_PORT) throw new Error(`The port must be from ${lowest} to ${MAX_PORT}`);
  if (!listens && senders) throw new Error(`${transport}:// connects to the tracker, so it takes no "from"`);
  if (!from.every(isIpv4)) throw new Error('"from" takes IPv4 addresses, with commas between them');
  if (listens && !isLoopback(host) && !senders) throw new Error(`${host} is not loopback. ${explainDirection(port)}`);
  return { address, transport: transport as Input['transport'], host, port, from };
}

const OUTPUT_ADDRESS = /^udp:\/\/([\w.-]+|\[[\da-f:.]+\]):(\d+)\/?$/i;

/** Where the table state is sent as TUIO. */
export interface OutputAddress {
  address: string;
  host: string;
  port: number;
}

/** Reads the output's address, and throws a message for whoever typed it. */
export function parseOutput(text: string): OutputAddress {
  const address = text.trim();
  const [, name, digits] = OUTPUT_ADDRESS.exec(address) ?? [];
  if (!name || !URL.canParse(`ws://${name}`))
    throw new Error(`The output is udp:// and then the receiver's HOST:PORT, such as udp://${LOOPBACK}:3335`);
  const port = Number(digits);
  if (port < 1 || port > MAX_PORT) throw new Error(`The port must be from 1 to ${MAX_PORT}`);
  return { address, host: new URL(`ws://${name}`).hostname.replace(/[[\]]/g, ''), port };
}

const addressSchema = (parse: (text: string) => unknown): z.ZodString =>
  z.string().superRefine((text, context) => {
    try {
      parse(text);
    } catch (error) {
      context.addIssue((error as Error).message);
    }
  });

/** What staff set in Maintenance. */
export const configurationFields = {
  /** The table's kind. Without it, a table that is set up for a camera or hears a tracker is a camera table. */
  table: tableChoiceSchema.optional(),
  /** Keeps the study log. */
  study: z.boolean(),
  /** The games that visitors are not offered, by id. */
  hiddenGames: z.array(z.string()),
  /** What the players' sliders reach at the top. */
  volumeLimit: z.number().min(0).max(1),
  /** The webcam for visitors' drawings. Without one, any camera but the table's own is used. */
  drawingCamera: cameraChoiceSchema.nullish(),
  /** Where phones and headsets may join. Without it, nothing listens for them. */
  guestAddress: addressSchema(parseGuestAddress).nullish(),
  /** The lab's certificate for guests. Without it, a self-signed one is used. */
  guestCertificate: labCertificateSchema.nullish(),
};

/** The stored file, `settings.json`. A missing field takes its default. */
export const settingsSchema = z.strictObject({
  version: z.literal(1),
  preferences: preferencesSchema.prefault({}),
  table: configurationFields.table,
  study: configurationFields.study.default(false),
  hiddenGames: configurationFields.hiddenGames.default([]),
  volumeLimit: configurationFields.volumeLimit.default(1),
  drawingCamera: configurationFields.drawingCamera,
  guestAddress: configurationFields.guestAddress,
  guestCertificate: configurationFields.guestCertificate,
  /** Where the window goes: the display's number from 1, or a part of its name. */
  display: z.union([z.int().min(1), z.string().min(1)]).optional(),
  /** A program to keep running, and its arguments. No shell is involved. */
  tracker: z.array(z.string().min(1)).min(1).optional(),
  /** The second port is for a table with a tracker for each light. */
  inputs: z
    .array(addressSchema(parseInput))
    .max(MAX_INPUTS)
    .default([TUIO_PORT, TUIO_PORT + 1].map((port) => `udp://${LOOPBACK}:${port}`)),
  /** Where the table state is sent for other programs. */
  tuioOut: addressSchema(parseOutput).optional(),
});

export type Preferences = z.infer<typeof preferencesSchema>;
export type Settings = z.infer<typeof settingsSchema>;
