// Single reads and writes, of which everything else in this folder is made.
import { isUtf8 } from 'node:buffer';
import { readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import type { ZodType } from 'zod';
import { failureAt, hasCode, parseJson } from '../log/errors.ts';
import { namesIn } from './folder-limits.ts';

/** How long a write is retried: enough to outwait a virus scanner's hold on the file, but not to delay quitting. */
const RETRY_MS = 1000;

/** The permissions of a file that holds a secret. */
export const OWNER_ONLY = 0o600;

const TEMP_FILE = /\.tmp-\d{10}[\da-f]{6}$/;
/** A temporary file that is younger than this may belong to a command that is saving right now. */
const ABANDONED_MS = 60_000;

export interface FileSpec<T> {
  path: string;
  schema: ZodType<T>;
  /** The value of a file that does not exist. */
  initial: T;
}

function decodeUtf8(bytes: Buffer): string {
  if (!isUtf8(bytes)) throw new SyntaxError('this is not UTF-8 text; save it with the encoding utf-8');
  return new TextDecoder().decode(bytes);
}

/** Reads and checks a file. The error names the file, and its `cause` tells the kind of fault. */
export async function readJson<T>({ path, schema, initial }: FileSpec<T>): Promise<T> {
  try {
    return parseJson(schema, decodeUtf8(await readFile(path)));
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return initial;
    throw failureAt(path, error);
  }
}

/** Whatever happens during the write, the file is afterwards the old one or the new one. */
export async function writeAtomically(path: string, content: string | Buffer, mode?: number): Promise<void> {
  // Given anything but a stream, the library overlooks a short write to a full disk, and keeps the cut-off file.
  await writeFile(path, Readable.from([content]), { timeout: RETRY_MS, ...(mode && { mode }) });
}

export const writeJson = (path: string, value: unknown): Promise<void> =>
  writeAtomically(path, `${JSON.stringify(value, null, 2)}\n`);

export const tempFilesIn = (folder: string): AsyncGenerator<string> => namesIn(folder, (name) => TEMP_FILE.test(name));

/** Removes the temporary files that killed saves have left in a folder. Failures wait for the next start. */
export async function sweepTempFiles(folder: string): Promise<void> {
  const sweep = async (path: string): Promise<void> => {
    if (Math.abs(Date.now() - (await stat(path)).mtimeMs) > ABANDONED_MS) await rm(path);
  };
  try {
    for await (const name of tempFilesIn(folder)) await sweep(join(folder, name)).catch(() => {});
  } catch {
    // A folder that cannot be listed is named by whatever needs its files.
  }
}
