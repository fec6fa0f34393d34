// The file by which guests get their seats back from a host that has been started again.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { DEVICES } from '../../../shared/game-kit/guests.ts';
import { SEATS } from '../../../shared/game-kit/pose.ts';
import { credentialsSchema } from '../../../shared/protocol/guest.ts';
import { MAX_PORT } from '../../../shared/stored/settings.ts';
import { OWNER_ONLY, readJson, writeAtomically } from '../storage/disk.ts';
import { createSaver, type Saver } from '../storage/saver.ts';

/** After a longer gap the visit is over. While there are guests, the file is written often enough to stay fresh. */
const FRESH_MS = 180_000;
export const REFRESH_MS = 30_000;

const port = z.int().min(0).max(MAX_PORT);
const memorySchema = z.object({
  version: z.literal(1),
  savedAt: z.iso.datetime(),
  ports: z.tuple([port, port]).readonly(),
  guests: z.array(z.object({ seat: z.literal(SEATS), id: credentialsSchema.shape.id, device: z.enum(DEVICES) })),
});

export type GuestMemory = Pick<z.infer<typeof memorySchema>, 'ports' | 'guests'>;

const pathIn = (dataDir: string): string => join(dataDir, 'guests.json');

/** A file that is old or damaged holds nothing worth telling of: its guests scan a new code. */
export async function recallGuests(dataDir: string): Promise<GuestMemory | undefined> {
  const spec = { path: pathIn(dataDir), schema: memorySchema.optional(), initial: undefined };
  const memory = await readJson(spec).catch(() => undefined);
  return memory && Math.abs(Date.now() - Date.parse(memory.savedAt)) < FRESH_MS ? memory : undefined;
}

/** The file exists only while `current` gives guests. */
export const createGuestSaver = (dataDir: string, current: () => GuestMemory): Saver =>
  createSaver(async () => {
    const memory = current();
    const text = JSON.stringify({ version: 1, savedAt: new Date(), ...memory });
    await (memory.guests.length > 0
      ? writeAtomically(pathIn(dataDir), text, OWNER_ONLY)
      : rm(pathIn(dataDir), { force: true }));
  });
