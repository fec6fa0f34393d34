// The file by which a command finds the running table.
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { failureAt, logError } from '../log/errors.ts';
import { OWNER_ONLY } from './disk.ts';
import { jsonFile } from './json-file.ts';

const runningSchema = z.object({
  version: z.literal(1),
  address: z.string().regex(/^http:\/\/127\.0\.0\.1:\d+\/\?key=\w+$/),
  staffKey: z.hex(),
});

type RunningTable = Omit<z.infer<typeof runningSchema>, 'version'>;

const pathIn = (dataDir: string): string => join(dataDir, 'running.json');

export const runningTable = (dataDir: string): Promise<RunningTable | undefined> =>
  jsonFile(pathIn(dataDir), runningSchema.optional(), undefined).read();

export const runningAddress = async (dataDir: string): Promise<string | undefined> =>
  (await runningTable(dataDir))?.address;

/** Writes running.json, and returns the function that removes it. If the write fails, the table plays on. */
export async function announce(dataDir: string, { address, staffKey }: RunningTable): Promise<() => Promise<void>> {
  const path = pathIn(dataDir);
  const report = (error: unknown): void => logError(failureAt(path, error));
  try {
    await mkdir(dataDir, { recursive: true });
    // A file that is left from a crash would keep its own permissions.
    await rm(path, { force: true });
    await writeFile(path, JSON.stringify({ version: 1, address, staffKey }), { mode: OWNER_ONLY, flag: 'wx' });
  } catch (error) {
    report(error);
  }
  return async () => {
    // Leave the file alone if a table that was started later has put its own address there.
    if ((await runningAddress(dataDir).catch(() => undefined)) === address) await rm(path).catch(report);
  };
}
