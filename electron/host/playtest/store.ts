// Keeps the disk up to date with the visit that is under way, so that it can go on after a power cut.
import { rm } from 'node:fs/promises';
import * as z from 'zod';
import { version as release } from '../../../package.json';
import { type Group, isOver } from '../../../shared/playtest/group.ts';
import { playableProtocolSchema } from '../../../shared/playtest/playable.ts';
import { failureAt, logError } from '../log/errors.ts';
import { readJson, writeAtomically } from '../storage/disk.ts';
import { createSaver, type Saver } from '../storage/saver.ts';
import { groupPath, progressPath, readGroups, writeGroup } from './group-files.ts';

/** A checkpoint holds the games' own state, which only the release that wrote it can be trusted to read. */
const progressSchema = z.object({ version: z.literal(1), release: z.string(), checkpointJson: z.string() });

export interface GroupStore extends Pick<Saver, 'isSaved' | 'settled'> {
  /** Returns at once. The visit goes on whether or not it can be written, and it is tried until it can. */
  save(group: Group): void;
  /** Keeps the match's checkpoint while a block is played, or for null removes it. */
  saveCheckpoint(json: string | null): void;
}

export function createGroupStore(dataDir: string): GroupStore {
  const unsaved = new Map<string, Group>();
  let checkpoint: { json: string | null } | undefined;

  async function writeProgress(checkpointJson: string | null): Promise<void> {
    const path = progressPath(dataDir);
    const text = JSON.stringify({ version: 1, release, checkpointJson });
    await (checkpointJson === null ? rm(path, { force: true }) : writeAtomically(path, text)).catch((error) => {
      throw failureAt(path, error);
    });
  }

  const saver = createSaver(async () => {
    for (const [id, group] of [...unsaved]) {
      await writeGroup(dataDir, group);
      if (unsaved.get(id) === group) unsaved.delete(id);
    }
    const due = checkpoint;
    if (due) await writeProgress(due.json);
    if (checkpoint === due) checkpoint = undefined;
  });

  return {
    get isSaved() {
      return saver.isSaved;
    },
    settled: saver.settled,
    save(group) {
      unsaved.set(group.id, structuredClone(group));
      saver.request();
    },
    saveCheckpoint(json) {
      checkpoint = { json };
      saver.request();
    },
  };
}

/** The newest visit that was neither finished nor ended, unless today's games cannot play its protocol. */
export async function readUnfinished(dataDir: string): Promise<Group | null> {
  let found: Group | null = null;
  for await (const group of readGroups(dataDir, logError)) found = isOver(group) ? null : group;
  if (!found || playableProtocolSchema.safeParse(found.protocol).success) return found;
  logError(`${groupPath(dataDir, found.id)}: the games have changed, so this visit cannot go on`);
  return null;
}

/** Without one, the block goes on from its stored time with a new game. */
export async function readCheckpoint(dataDir: string): Promise<string | undefined> {
  const spec = { path: progressPath(dataDir), schema: progressSchema.optional(), initial: undefined };
  const progress = await readJson(spec).catch(logError);
  return progress?.release === release ? progress.checkpointJson : undefined;
}
