import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import pLimit from 'p-limit';
import * as z from 'zod';
import type { Notice } from '../../../shared/doctor/notices.ts';
import { failureAt, logError, NewerVersionError } from '../log/errors.ts';
import { readJson, writeJson } from './disk.ts';
import { type Loaded, readAndRepair, readLastGood, saveLastGood } from './repair.ts';
import { createSaver, TRY_AGAIN_MS } from './saver.ts';

/** During a long outage, this many edits wait for the disk. Past that, the file gets the value that is in memory. */
const MAX_UNSAVED_EDITS = 1000;

/**
 * Who opens a file that has a last good copy. A command repairs nothing and stops at any fault, but reads the copy of a
 * missing file. A running table repairs the file and keeps the copy up to date. A kiosk does so whatever the fault.
 */
export type Opener = 'command' | 'table' | 'kiosk';

type Edit<T> = (value: T) => T;

/** A JSON file that is checked against a schema and written atomically. Its reads and writes run one at a time. */
export interface JsonFile<T> {
  read(): Promise<T>;
  /** Edits the file as it is on disk now, so that changes made by hand are kept. Rejects if it cannot be saved. */
  update(edit: Edit<T>): Promise<void>;
  /** What `read` last returned, with every `change` since, saved or not. */
  readonly value: T;
  /** Edits `value` at once, and updates the file in the background for as long as that takes. */
  change(edit: Edit<T>): void;
  /** False while the disk refuses a `change`. */
  readonly isSaved: boolean;
  /** Tries the unsaved changes again, and resolves when no save is under way. */
  settled(): Promise<void>;
  /** What staff should know: the last repair, and why the file is not being saved. */
  notices(): Notice[];
}

const laterVersion = z.object({ version: z.int().min(2) });

/** Makes a schema check the version first, since a later version's new fields would otherwise be called mistakes. */
export const unlessNewer = <T>(schema: z.ZodType<T>): z.ZodType<T> =>
  z.preprocess((json) => {
    if (laterVersion.safeParse(json).success) throw new NewerVersionError();
    return json;
  }, schema);

/** A file that does not exist reads as `initial`. Without an `opener`, it has no last good copy and any fault throws. */
export function jsonFile<T>(path: string, schema: z.ZodType<T>, initial: T, opener?: Opener): JsonFile<T> {
  const spec = { path, schema, initial };
  const isRepaired = opener === 'table' || opener === 'kiosk';
  const queue = pLimit(1);
  let value = initial;
  let unsaved: Edit<T>[] = [];
  let lastRepair: Notice | undefined;
  let obstacle: Loaded<T>['obstacle'];
  let nextTry: NodeJS.Timeout | undefined;

  async function load(): Promise<T> {
    if (!isRepaired) return opener && !existsSync(path) ? readLastGood(spec) : readJson(spec);
    clearTimeout(nextTry);
    const loaded = await readAndRepair(spec, opener === 'kiosk');
    // A restore that the disk refuses comes round every few seconds, and so does an obstacle. Each is logged once.
    const isRepeated = loaded.repair?.notice.kind === 'restored' && lastRepair?.kind === 'restored';
    if (loaded.repair && !isRepeated) logError(loaded.repair.message);
    if (loaded.obstacle && loaded.obstacle.kind !== obstacle?.kind) logError(loaded.obstacle.error);
    lastRepair = loaded.repair?.notice ?? lastRepair;
    obstacle = loaded.obstacle;
    if (obstacle) nextTry = setTimeout(() => queue(load).catch(logError), TRY_AGAIN_MS).unref();
    return loaded.value;
  }

  async function save(edit: Edit<T>): Promise<void> {
    const stored = await load();
    if (obstacle) throw obstacle.error;
    const edited = edit(stored);
    try {
      const checked = schema.parse(edited);
      await writeJson(path, checked);
      if (isRepaired) await saveLastGood(spec, checked);
    } catch (error) {
      throw failureAt(path, error);
    }
  }

  const saver = createSaver(async () => {
    const latest = value;
    if (unsaved.length >= MAX_UNSAVED_EDITS) unsaved = [() => latest];
    const edits = [...unsaved];
    await queue(save, (stored) => edits.reduce((edited, edit) => edit(edited), stored));
    unsaved.splice(0, edits.length);
  });

  return {
    async read() {
      value = await queue(load);
      return value;
    },
    update: (edit) => queue(save, edit),
    get value() {
      return value;
    },
    change(edit) {
      value = edit(value);
      unsaved.push(edit);
      saver.request();
    },
    get isSaved() {
      return saver.isSaved;
    },
    settled: saver.settled,
    notices() {
      const kind = obstacle?.kind ?? (saver.isSaved ? undefined : 'not-saved');
      return [...(lastRepair ? [lastRepair] : []), ...(kind ? [{ kind, file: basename(path) }] : [])];
    },
  };
}
