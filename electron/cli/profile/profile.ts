import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Vec } from '../../../shared/geometry.ts';
import { DEFAULT_PROFILE, type Profile, profileSchema } from '../../../shared/tracking/profile.ts';
import { failureAt } from '../../host/log/errors.ts';
import { jsonFile, unlessNewer } from '../../host/storage/json-file.ts';
import { PROFILE_FILE } from '../../host/storage/profiles.ts';
import { dataFiles } from '../../host/storage/storage.ts';
import { dataDirOption } from '../common/options.ts';

export interface ProfileChoice {
  /** The path of a profile file, or else the name of a stored profile. */
  profile?: string;
  dataDir?: string;
  lights?: Profile['lights'];
}

interface Place {
  dataDir: string;
}

/** A profile as it was written: `tableMm` is absent if the file does not state it. */
type Written = Omit<Profile, 'tableMm'> & { tableMm?: Vec };
const writtenSchema = profileSchema.extend({ tableMm: profileSchema.shape.tableMm.unwrap().optional() });

/** A larger file is refused unread. A profile with the most masks allowed takes under a tenth of this. */
const MAX_FILE_BYTES = 1024 * 1024;

async function readIfThere(path: string): Promise<Written | undefined> {
  const found = await stat(path).catch(() => undefined);
  if (found && found.size > MAX_FILE_BYTES) throw new Error(`${path}: too large to be a profile`);
  return jsonFile<Written | undefined>(path, unlessNewer(writtenSchema), undefined).read();
}

async function readChoice({ profile, dataDir }: ProfileChoice): Promise<Written | undefined> {
  if (profile === undefined) return dataDir === undefined ? undefined : readIfThere(join(dataDir, PROFILE_FILE));
  const found = await stat(profile).catch(() => undefined);
  if (found && !found.isDirectory()) return readIfThere(profile);
  return dataFiles(dataDir ?? dataDirOption().defaultValue)
    .profiles.named(profile)
    .catch((error) => Promise.reject(failureAt(`${profile} is no file`, error)));
}

/** Returns the profile that the options name. `tableMm` is used if that profile has no alignment and states no size. */
export async function chosenProfile(choice: ProfileChoice, tableMm: Vec = DEFAULT_PROFILE.tableMm): Promise<Profile> {
  const written = (await readChoice(choice)) ?? writtenSchema.parse({ version: 1 });
  return {
    ...written,
    tableMm: written.tableMm ?? (written.alignments.length > 0 ? DEFAULT_PROFILE.tableMm : tableMm),
    lights: choice.lights ?? written.lights,
  };
}

const sayInUse = (what: string): void =>
  console.error(`${what} is in use from the table's next start. "tumtris profile restore" undoes this.`);

export async function listProfiles({ dataDir }: Place): Promise<void> {
  const { profiles } = dataFiles(dataDir);
  const { names } = await profiles.list();
  for (const name of names) console.log(name);
  for (const name of await profiles.namesInUse()) console.error(`${JSON.stringify(name)} is in use.`);
  if (names.length === 0) console.error('No profile has a name yet. "tumtris profile save NAME" names the one in use.');
}

export async function saveProfile(name: string, { dataDir, replace }: Place & { replace?: boolean }): Promise<void> {
  await dataFiles(dataDir).profiles.saveAs(name, { replace });
  console.error(`Saved as ${JSON.stringify(name)}.`);
}

export async function useProfile(name: string, { dataDir }: Place): Promise<void> {
  await dataFiles(dataDir).profiles.use(name);
  sayInUse(JSON.stringify(name));
}

export async function deleteProfile(name: string, { dataDir }: Place): Promise<void> {
  await dataFiles(dataDir).profiles.delete(name);
  console.error(`Deleted ${JSON.stringify(name)}. The profile in use is unchanged.`);
}

export async function restoreProfile({ dataDir }: Place): Promise<void> {
  await dataFiles(dataDir).profiles.restore();
  sayInUse('The earlier profile');
}

export async function exportProfile(name: string | undefined, { dataDir }: Place): Promise<void> {
  const { profiles } = dataFiles(dataDir);
  const profile = await (name === undefined ? profiles.current() : profiles.named(name));
  console.log(JSON.stringify(profile, null, 2));
}

export async function importProfile(
  path: string,
  options: Place & { name?: string; replace?: boolean },
): Promise<void> {
  const { dataDir, name, replace } = options;
  const written = await readIfThere(path);
  if (!written) throw new Error(`${path}: no such file or directory`);
  const profile = profileSchema.parse(written);
  if (name === undefined) {
    await dataFiles(dataDir).profiles.save(profile);
    return sayInUse(path);
  }
  await dataFiles(dataDir).profiles.saveAs(name, { profile, replace });
  console.error(`Saved as ${JSON.stringify(name)}. "tumtris profile use" puts it in use.`);
}
