// Keeps large folders within their limits. Each is read in small batches, so that tracking never waits for it.
import { opendir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { failureAt, hasCode } from '../log/errors.ts';

/** A survey remembers this many of the oldest files, which is few enough to sort without delay. */
const MAX_OLDEST = 500;

/** Some file systems give two changes within this time the same time stamp. */
const TIME_STAMP_MS = 2000;

type NameTest = (name: string) => boolean;

const unlessMissing = (path: string) => (error: unknown) => {
  if (!hasCode(error, 'ENOENT')) throw failureAt(path, error);
  return undefined;
};

/** Yields the names in a folder that pass a test, in no order. A folder that does not exist has none. */
export async function* namesIn(folder: string, isWanted: NameTest): AsyncGenerator<string> {
  for await (const { name } of (await opendir(folder).catch(unlessMissing(folder))) ?? [])
    if (isWanted(name)) yield name;
}

export interface FileCount {
  /** Whether there is room for one more file. If so, that file is counted from now on. */
  claim(): Promise<boolean>;
}

/** Counts a folder once, and again only if it is full and has changed since, as when staff have moved files away. */
export function limitFileCount(folder: string, isCounted: NameTest, maxFiles: number): FileCount {
  let count = Infinity;
  let countedAtMs: number | undefined;
  return {
    async claim() {
      const changedAtMs = (await stat(folder).catch(unlessMissing(folder)))?.mtimeMs ?? 0;
      if (count >= maxFiles && changedAtMs !== countedAtMs) {
        let found = 0;
        for await (const _ of namesIn(folder, isCounted)) found++;
        [count, countedAtMs] = [found, Date.now() - changedAtMs > TIME_STAMP_MS ? changedAtMs : undefined];
      }
      if (count >= maxFiles) return false;
      [count, countedAtMs] = [count + 1, undefined];
      return true;
    },
  };
}

interface Sized {
  name: string;
  bytes: number;
}

const oldestOf = (files: Sized[]): Sized[] => files.sort((a, b) => (a.name < b.name ? -1 : 1)).slice(0, MAX_OLDEST);

async function survey(folder: string, isCounted: NameTest): Promise<{ bytes: number; oldest: Sized[] }> {
  let bytes = 0;
  let oldest: Sized[] = [];
  for await (const name of namesIn(folder, isCounted)) {
    const { size = 0 } = (await stat(join(folder, name)).catch(unlessMissing(folder))) ?? {};
    bytes += size;
    if (oldest.push({ name, bytes: size }) > 2 * MAX_OLDEST) oldest = oldestOf(oldest);
  }
  return { bytes, oldest: oldestOf(oldest) };
}

/** Deletes files, in the order of their names, until the rest have at most `maxBytes`. Gives the size of the rest. */
export async function dropOldest(folder: string, isCounted: NameTest, maxBytes: number): Promise<number> {
  let { bytes, oldest } = await survey(folder, isCounted);
  for (const file of oldest) {
    if (bytes <= maxBytes) return bytes;
    await rm(join(folder, file.name), { force: true });
    bytes -= file.bytes;
  }
  return bytes <= maxBytes ? bytes : dropOldest(folder, isCounted, maxBytes);
}
