import { readFile } from 'node:fs/promises';
import type { ZodType } from 'zod';
import { failureAt, hasCode, parseJson } from './errors.ts';

/** Long enough to outwait a virus scanner's hold on the file, and short enough not to delay quitting. */
const RETRY_MS = 1000;

export interface Store<T> {
  read(): Promise<T>;
  /** Changes the file as it is now, so an edit by hand is built upon, and one with a mistake is left alone. */
  update(change: (stored: T) => T): Promise<void>;
}

/** One checked JSON file, which holds `initial` for as long as it does not exist. */
export function createStore<T>(path: string, schema: ZodType<T>, initial: T): Store<T> {
  let lastUpdate: Promise<void> = Promise.resolve();

  async function read(): Promise<T> {
    try {
      return parseJson(schema, new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path)));
    } catch (error) {
      if (hasCode(error, 'ENOENT')) return initial;
      throw failureAt(path, error);
    }
  }

  async function write(value: T): Promise<void> {
    try {
      // Loaded late, because it takes over Ctrl-C, which on Windows would cut short a command that only reads.
      const { writeFile } = await import('atomically');
      await writeFile(path, `${JSON.stringify(schema.parse(value), null, 2)}\n`, { timeout: RETRY_MS });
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
