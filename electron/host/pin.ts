import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import * as z from 'zod';
import { complain, failureAt } from './errors.ts';
import { createStore, writeWhole } from './store.ts';

const HASH_BYTES = 32;
const FREE_TRIES = 2;
/** The wait doubles from one second. At its longest, trying every four digits takes over a month. */
const MAX_WAIT_MS = 300_000;
const OWNER_ONLY = 0o600;

const pinFileSchema = z.strictObject({
  version: z.literal(1),
  salt: z.hex(),
  scrypt: z.hex().length(2 * HASH_BYTES),
  /** Wrong tries in a row. They are stored, so pulling the plug does not wipe the slate. */
  failures: z.int().min(0),
});

type PinFile = z.infer<typeof pinFileSchema>;

export interface Pin {
  isSet(): Promise<boolean>;
  /** Gives whether it could be stored. */
  set(pin: string): Promise<boolean>;
  /** Gives 0 for the right PIN, and otherwise how long until the next try counts, at least 1 ms. */
  check(pin: string): Promise<number>;
}

const pathIn = (dataDir: string): string => join(dataDir, 'pin.json');
const hash = (pin: string, salt: string): Promise<Buffer> =>
  promisify(scrypt)(pin, salt, HASH_BYTES) as Promise<Buffer>;
const waitAfter = (failures: number): number =>
  failures <= FREE_TRIES ? 0 : Math.min(MAX_WAIT_MS, 1000 * 2 ** (failures - FREE_TRIES));

export const resetPin = (dataDir: string): Promise<void> => rm(pathIn(dataDir), { force: true });

/** The file is read for each question, so a reset from the command line acts at once. Calls must not overlap. */
export function openPin(dataDir: string): Pin {
  const path = pathIn(dataDir);
  const store = createStore<PinFile | undefined>(path, pinFileSchema, undefined);
  /** What could not be written. It holds until the program ends. */
  let unsaved: PinFile | undefined;
  let lastTryMs = performance.now();
  const read = async (): Promise<PinFile | undefined> => unsaved ?? store.read();

  async function write(file: PinFile): Promise<void> {
    try {
      await writeWhole(path, JSON.stringify(file), OWNER_ONLY);
      unsaved = undefined;
    } catch (error) {
      complain(failureAt(path, error));
      unsaved = file;
    }
  }

  return {
    // A file that cannot be read keeps the table locked.
    isSet: () => read().then(Boolean, () => true),
    async set(pin) {
      const salt = randomBytes(16).toString('hex');
      await write({ version: 1, salt, scrypt: (await hash(pin, salt)).toString('hex'), failures: 0 });
      return !unsaved;
    },
    async check(pin) {
      const file = await read();
      const leftMs = lastTryMs + waitAfter(file?.failures ?? 0) - performance.now();
      if (!file || leftMs > 0) return Math.max(1, leftMs);
      lastTryMs = performance.now();
      const isRight = timingSafeEqual(await hash(pin, file.salt), Buffer.from(file.scrypt, 'hex'));
      const failures = isRight ? 0 : file.failures + 1;
      if (failures !== file.failures) await write({ ...file, failures });
      return isRight ? 0 : Math.max(1, waitAfter(failures));
    },
  };
}
