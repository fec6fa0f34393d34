import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import * as z from 'zod';
import { failureAt, logError } from '../log/errors.ts';
import { writeAtomically } from './disk.ts';
import { jsonFile } from './json-file.ts';

const HASH_BYTES = 32;
const FREE_TRIES = 2;
/** The wait doubles from one second. At its longest, trying every four digits takes over a month. */
const MAX_WAIT_MS = 300_000;
const OWNER_ONLY = 0o600;

const storedPinSchema = z.strictObject({
  version: z.literal(1),
  salt: z.hex(),
  scrypt: z.hex().length(2 * HASH_BYTES),
  /** Counts the wrong tries in a row. It is stored, so that pulling the plug does not reset the wait. */
  failures: z.int().min(0),
});

type StoredPin = z.infer<typeof storedPinSchema>;

export interface Pin {
  isSet(): Promise<boolean>;
  /** Returns whether the new PIN was stored. If not, it does not take effect, as it would be gone after a restart. */
  set(pin: string): Promise<boolean>;
  /** Gives `too-soon`, without comparing the PIN, during the wait that follows wrong tries. */
  check(pin: string): Promise<'right' | 'wrong' | 'too-soon'>;
  /** How long until the next try counts. */
  waitMs(): Promise<number>;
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
  const pinFile = jsonFile<StoredPin | undefined>(path, storedPinSchema, undefined);
  /** The count of wrong tries is also held in memory, so that it works on a full disk. The salt ties it to one PIN. */
  let counted: Pick<StoredPin, 'salt' | 'failures'> | undefined;
  let lastTryMs = performance.now();

  async function read(): Promise<StoredPin | undefined> {
    const file = await pinFile.read();
    return file && counted?.salt === file.salt ? { ...file, ...counted } : file;
  }

  async function write(file: StoredPin): Promise<boolean> {
    try {
      await writeAtomically(path, JSON.stringify(file), OWNER_ONLY);
      return true;
    } catch (error) {
      logError(failureAt(path, error));
      return false;
    }
  }

  const waitLeft = (file?: StoredPin): number =>
    Math.max(0, lastTryMs + waitAfter(file?.failures ?? 0) - performance.now());

  return {
    // A file that cannot be read keeps the table locked.
    isSet: () => read().then(Boolean, () => true),
    async set(pin) {
      const salt = randomBytes(16).toString('hex');
      return write({ version: 1, salt, scrypt: (await hash(pin, salt)).toString('hex'), failures: 0 });
    },
    async check(pin) {
      const file = await read();
      if (!file) return 'wrong';
      if (waitLeft(file) > 0) return 'too-soon';
      const isRight = timingSafeEqual(await hash(pin, file.salt), Buffer.from(file.scrypt, 'hex'));
      lastTryMs = performance.now();
      counted = { salt: file.salt, failures: isRight ? 0 : file.failures + 1 };
      if (counted.failures !== file.failures) await write({ ...file, ...counted });
      return isRight ? 'right' : 'wrong';
    },
    waitMs: () => read().then(waitLeft, () => 0),
  };
}
