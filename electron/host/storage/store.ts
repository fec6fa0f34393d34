import { isUtf8 } from 'node:buffer';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import type { ZodType } from 'zod';
import { failureAt, hasCode, parseJson } from '../log/errors.ts';

/** Long enough to outwait a virus scanner's hold on the file, and short enough not to delay quitting. */
const RETRY_MS = 1000;

const TEMP_FILE = /\.tmp-\d{10}[\da-f]{6}$/;
/** A younger temp file may belong to a command that is saving right now. */
const ABANDONED_MS = 60_000;

export interface Store<T> {
  read(): Promise<T>;
  /** Changes the file as it is now, so an edit by hand is built upon, and one with a mistake is left alone. */
  update(change: (stored: T) => T): Promise<void>;
}

function textOf(bytes: Buffer): string {
  if (!isUtf8(bytes)) throw new SyntaxError('this is not UTF-8 text; save it with the encoding utf-8');
  return new TextDecoder().decode(bytes);
}

/** Whatever happens, the file is afterwards the old one or the new one. */
export async function writeWhole(path: string, content: string | Buffer, mode?: number): Promise<void> {
  // Given anything but a stream, it overlooks a short write to a full disk, and puts the stump in the file's place.
  await writeFile(path, Readable.from([content]), { timeout: RETRY_MS, ...(mode && { mode }) });
}

/** Removes what killed saves have left in a folder. What cannot go now gets another try at the next start. */
export async function sweepTempFiles(folder: string): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  const sweep = async (path: string): Promise<void> => {
    if (Math.abs(Date.now() - (await stat(path)).mtimeMs) > ABANDONED_MS) await rm(path);
  };
  await Promise.allSettled(names.filter((name) => TEMP_FILE.test(name)).map((name) => sweep(join(folder, name))));
}

/** One checked JSON file, which holds `initial` for as long as it does not exist. */
export function createStore<T>(path: string, schema: ZodType<T>, initial: T): Store<T> {
  let lastUpdate: Promise<void> = Promise.resolve();

  async function read(): Promise<T> {
    try {
      return parseJson(schema, textOf(await readFile(path)));
    } catch (error) {
      if (hasCode(error, 'ENOENT')) return initial;
      throw failureAt(path, error);
    }
  }

  async function write(value: T): Promise<void> {
    try {
      await writeWhole(path, `${JSON.stringify(schema.parse(value), null, 2)}\n`);
    } catch (error) {
      throw failureAt(path, error);
    }
  }

  return {
    read,
    update(change) {
      const run = async (): Promise<void> => write(change(await read()));
      lastUpdate = lastUpdate.then(run, run);
      return lastUpdate;
    },
  };
}
