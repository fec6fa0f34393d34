// The files of groups' visits: one for each visit, which is kept, and one for the game of the block that is under way.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { consentedPart, type Group, groupSchema } from '../../../shared/playtest/group.ts';
import { VISIT_ID } from '../../../shared/playtest/tag.ts';
import { failureAt, hasCode } from '../log/errors.ts';
import { readJson, writeJson } from '../storage/disk.ts';
import { unlessNewer } from '../storage/json-file.ts';
import { STUDY_FOLDER } from '../storage/study-log.ts';

export const groupsFolder = (dataDir: string): string => join(dataDir, STUDY_FOLDER, 'groups');

export const groupPath = (dataDir: string, id: string): string => join(groupsFolder(dataDir), `${id}.json`);

/** This file exists only while a block is being played. It holds the participants' codes. */
export const progressPath = (dataDir: string): string => join(dataDir, STUDY_FOLDER, 'progress.json');

/** The names of a folder's JSON files without their ending, in order. A folder that does not exist has none. */
export async function jsonNamesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error) => {
    if (hasCode(error, 'ENOENT')) return [];
    throw failureAt(folder, error);
  });
  return names.flatMap((name) => (name.endsWith('.json') ? name.slice(0, -'.json'.length) : [])).sort();
}

const storedSchema = unlessNewer(groupSchema).optional();

/** Yields the groups' visits, oldest first. A damaged file is reported and skipped. */
export async function* readGroups(dataDir: string, onDamage: (error: unknown) => void): AsyncGenerator<Group> {
  for (const id of (await jsonNamesIn(groupsFolder(dataDir))).filter((name) => VISIT_ID.test(name))) {
    const spec = { path: groupPath(dataDir, id), schema: storedSchema, initial: undefined };
    const group = await readJson(spec).catch(onDamage);
    if (group) yield group;
  }
}

export async function writeGroup(dataDir: string, group: Group): Promise<void> {
  const path = groupPath(dataDir, group.id);
  await writeJson(path, consentedPart(group)).catch((error) => {
    throw failureAt(path, error);
  });
}
