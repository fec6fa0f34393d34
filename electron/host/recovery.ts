// What the running table does about a file that it cannot use. Commands use the plain store, and stop with its message.
import { createHash } from 'node:crypto';
import { readdir, readFile, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { ZodType } from 'zod';
import type { Notice } from '../../shared/protocol.ts';
import { complain, describe, FieldError, failureAt, NewerVersionError } from './errors.ts';
import { TRY_AGAIN_MS } from './kept.ts';
import { createStore, type Store, writeWhole } from './store.ts';

export const LAST_GOOD_FOLDER = 'last-good';
export const DAMAGED_FOLDER = 'damaged';

/** Of each file. They may hold somebody's typing, so none is dropped: past this, a damaged file stays where it is. */
const MAX_KEPT_ASIDE = 20;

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

/** A store with a last good copy. Outside a kiosk somebody is there to mend a field, so that is still an error. */
export function createRecoveringStore<T>(
  path: string,
  schema: ZodType<T>,
  initial: T,
  kiosk: boolean,
): RecoveringStore<T> {
  const file = basename(path);
  const goodPath = join(dirname(path), LAST_GOOD_FOLDER, file);
  const main = createStore(path, schema, initial);
  const readGood = (): Promise<T> =>
    createStore(goodPath, schema, initial)
      .read()
      .catch(() => initial);
  let keptAs: string | undefined;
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
  async function recover(damage: unknown, good: T): Promise<void> {
    const copy = await copyAside(path);
    await (good === initial ? rm(path) : put(path, good));
    keptAs = copy;
    complain(`${describe(damage)}. Kept as ${copy}; using ${good === initial ? 'the defaults' : 'the last good copy'}`);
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
      obstacle = undefined;
      if (value !== initial) await rememberGood(value);
      return value;
    } catch (error) {
      const { cause } = error as Error;
      if (cause instanceof NewerVersionError) {
        doWithout('newer-version', error);
        return initial;
      }
      if (!kiosk && !(cause instanceof SyntaxError)) throw error;
      const good = await readGood();
      if (!(cause instanceof SyntaxError || cause instanceof FieldError)) doWithout('not-saved', error);
      else {
        try {
          await recover(error, good);
          obstacle = undefined;
        } catch (failure) {
          doWithout('not-saved', failureAt(`${describe(error)}. It cannot be kept aside`, failure));
        }
      }
      return good;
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
    notices: () => [
      ...(keptAs ? [{ kind: 'recovered', file, keptAs } as const] : []),
      ...(obstacle ? [{ kind: obstacle.kind, file }] : []),
    ],
  };
}
