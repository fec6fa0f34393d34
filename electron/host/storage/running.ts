// The file by which a command finds the running table.
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { complain, failureAt } from '../log/errors.ts';
import { jsonFile } from './json-file.ts';

/** The file holds the keys. */
const OWNER_ONLY = 0o600;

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

/** Returns its own undo. A table that cannot write the file plays on without it. */
export async function announce(dataDir: string, { address, staffKey }: RunningTable): Promise<() => Promise<void>> {
  const path = pathIn(dataDir);
  const report = (error: unknown): void => complain(failureAt(path, error));
  try {
    await mkdir(dataDir, { recursive: true });
    // A file that is left from a crash would keep its own permissions.
    await rm(path, { force: true });
    await writeFile(path, JSON.stringify({ version: 1, address, staffKey }), { mode: OWNER_ONLY, flag: 'wx' });
  } catch (error) {
    report(error);
  }
  return async () => {
    // A table that was started later has put its own address there.
    if ((await runningAddress(dataDir).catch(() => undefined)) === address) await rm(path).catch(report);
  };
}
