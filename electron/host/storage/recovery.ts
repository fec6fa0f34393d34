// What the running table does about a file that is missing or that it cannot use.

import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Notice } from '../../../shared/doctor/notices.ts';
import { complain, describe, FieldError, failureAt, NewerVersionError } from '../log/errors.ts';
import { salvage } from './salvage.ts';
import { TRY_AGAIN_MS } from './saver.ts';
import { createStore, type Store, writeWhole } from './store.ts';

export const LAST_GOOD_FOLDER = 'last-good';
export const DAMAGED_FOLDER = 'damaged';

/** Of each file. They may hold somebody's typing, so none is dropped: past this, a damaged file stays where it is. */
const MAX_KEPT_ASIDE = 20;

/** A notice has room for this many. */
const MAX_NAMED_FIELDS = 3;

export interface RecoveringStore<T> extends Store<T> {
  notices(): Notice[];
}

/** Names the copy by its content, so that a recovery that is cut short and repeated leaves one. */
async function copyAside(path: string): Promise<string> {
  const bytes = await readFile(path);
  const prefix = `${basename(path, '.json')}-`;
  const name = `${prefix}${createHash('sha256').update(bytes).digest('hex').slice(0, 12)}.json`;
  const folder = join(dirname(path), DAMAGED_FOLDER);
  const earlier = (await readdir(folder).catch(() => [])).filter((other) => other.startsWith(prefix) && other !== name);
  if (earlier.length >= MAX_KEPT_ASIDE) throw new Error(`${folder} holds ${MAX_KEPT_ASIDE} copies; clear it out`);
  await writeWhole(join(folder, name), bytes);
  return `${DAMAGED_FOLDER}/${name}`;
}

const goodPathOf = (path: string): string => join(dirname(path), LAST_GOOD_FOLDER, basename(path));

/** For commands, which mend nothing and stop at any fault. Where the file is missing, they build on its last good copy. */
export function createCommandStore<T>(path: string, schema: z.ZodType<T>, initial: T): Store<T> {
  const [main, lastGood] = [createStore(path, schema, initial), createStore(goodPathOf(path), schema, initial)];
  const read = (): Promise<T> => (existsSync(path) ? main.read() : lastGood.read().catch(() => initial));
  return {
    read,
    async update(change) {
      const standIn = await read();
      await main.update((stored) => change(stored === initial ? standIn : stored));
    },
  };
}

/** A store with a last good copy. Outside a kiosk somebody is there to mend a field, so that is still an error. */
export function createRecoveringStore<T>(
  path: string,
  schema: z.ZodType<T>,
  initial: T,
  kiosk: boolean,
): RecoveringStore<T> {
  const file = basename(path);
  const goodPath = goodPathOf(path);
  const main = createStore(path, schema, initial);
  const readGood = (): Promise<T> =>
    createStore(goodPath, schema, initial)
      .read()
      .catch(() => initial);
  /** The last mending, which is reported for as long as the program runs. */
  let mended: Notice | undefined;
  /** Why the file is not in use. */
  let obstacle: { kind: 'newer-version' | 'not-saved'; error: unknown } | undefined;
  let nextTry: NodeJS.Timeout | undefined;

  let lastTask: Promise<unknown> = Promise.resolve();
  function inTurn<R>(task: () => Promise<R>): Promise<R> {
    const result = lastTask.then(task, task);
    lastTask = result;
    return result;
  }

  const put = (target: string, value: T): Promise<void> => writeWhole(target, `${JSON.stringify(value, null, 2)}\n`);

  /** The file itself is whole, so a copy that fails costs nothing yet, and the next save makes up for it. */
  async function rememberGood(value: T): Promise<void> {
    if (!isDeepStrictEqual(value, await readGood())) await put(goodPath, value).catch(() => undefined);
  }

  /** The copy comes first, so that at no moment is the text or the file missing. */
  async function replaceDamaged(damage: unknown, value: T, fields?: string[]): Promise<void> {
    const keptAs = await copyAside(path);
    await (value === initial ? rm(path) : put(path, value));
    obstacle = undefined;
    mended = { kind: 'recovered', file, keptAs, ...(fields && { fields: fields.slice(0, MAX_NAMED_FIELDS) }) };
    const source = fields ? 'its other fields' : value === initial ? 'the defaults' : 'the last good copy';
    complain(`${describe(damage)}. Kept as ${keptAs}; using ${source}`);
  }

  async function mend(damage: unknown, isJson: boolean): Promise<T> {
    const good = await readGood();
    const salvaged = isJson ? salvage(schema, await createStore(path, z.unknown(), null).read(), good) : undefined;
    const value = salvaged ? salvaged.value : good;
    await replaceDamaged(damage, value, salvaged?.fields).catch((failure) =>
      doWithout('not-saved', failureAt(`${describe(damage)}. It cannot be kept aside`, failure)),
    );
    return value;
  }

  /** A file that never existed has no last good copy. One that has a copy was lost. */
  async function restoreMissing(): Promise<T> {
    const good = await createStore(goodPath, schema, initial)
      .read()
      .catch((error) => (error.cause instanceof NewerVersionError ? Promise.reject(error) : initial));
    try {
      if (good !== initial) {
        if (mended?.kind !== 'restored') complain(`${path} is missing; using the last good copy`);
        mended = { kind: 'restored', file };
        await put(path, good);
      }
      obstacle = undefined;
    } catch (error) {
      doWithout('not-saved', failureAt(path, error));
    }
    return good;
  }

  function doWithout(kind: 'newer-version' | 'not-saved', error: unknown): void {
    if (obstacle?.kind !== kind) complain(error);
    obstacle = { kind, error };
    nextTry = setTimeout(() => inTurn(load).catch(complain), TRY_AGAIN_MS).unref();
  }

  async function load(): Promise<T> {
    clearTimeout(nextTry);
    try {
      const value = await main.read();
      if (value === initial) return await restoreMissing();
      obstacle = undefined;
      await rememberGood(value);
      return value;
    } catch (error) {
      const { cause } = error as Error;
      if (cause instanceof NewerVersionError) {
        doWithout('newer-version', error);
        return initial;
      }
      if (!kiosk && !(cause instanceof SyntaxError)) throw error;
      if (cause instanceof SyntaxError || cause instanceof FieldError) return mend(error, cause instanceof FieldError);
      doWithout('not-saved', error);
      return readGood();
    }
  }

  return {
    read: () => inTurn(load),
    update: (change) =>
      inTurn(async () => {
        await load();
        if (obstacle) throw obstacle.error;
        await main.update(change);
        await rememberGood(await main.read());
      }),
    notices: () => [...(mended ? [mended] : []), ...(obstacle ? [{ kind: obstacle.kind, file }] : [])],
  };
}
