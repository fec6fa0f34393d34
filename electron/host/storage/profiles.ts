import { join } from 'node:path';
import pLimit from 'p-limit';
import * as z from 'zod';
import type { Notice } from '../../../shared/doctor/notices.ts';
import { DEFAULT_PROFILE, type Profile, profileSchema } from '../../../shared/tracking/profile.ts';
import { jsonFile, type Opener, unlessNewer } from './json-file.ts';

export const PROFILE_FILE = 'profile.json';

const MAX_NAME_LENGTH = 100;

export interface Profiles {
  /** Returns the profile in use, if one is stored. */
  read(): Promise<Profile | undefined>;
  /** Returns the profile in use, or else the default profile. */
  current(): Promise<Profile>;
  /** Puts a profile in use, and keeps the one it replaces. */
  save(profile: Profile): Promise<void>;
  /** Swaps the one in use with the one it replaced. */
  restore(): Promise<Profile>;
  list(): Promise<{ names: string[]; canRestore: boolean }>;
  /** The names whose profile is the one in use. */
  namesInUse(): Promise<string[]>;
  /** Keeps the one in use, or `profile`, under a name. A name that another profile has needs `replace`. */
  saveAs(name: string, options?: { profile?: Profile; replace?: boolean }): Promise<void>;
  named(name: string): Promise<Profile>;
  use(name: string): Promise<Profile>;
  /** Forgets a named profile. The one in use stays in use, even if it is the same. */
  delete(name: string): Promise<void>;
  notices(): Notice[];
}

// The names are values in one file, never file names, so no file system's rules touch them.
const archiveSchema = z.strictObject({
  version: z.literal(1),
  /** The replaced profiles, newest first. Two are kept, so that a power cut in the middle of a swap loses neither. */
  replaced: z.array(profileSchema).default([]),
  named: z.array(z.strictObject({ name: z.string().min(1), profile: profileSchema })).default([]),
});
const EMPTY_ARCHIVE = archiveSchema.parse({ version: 1 });

/** Compares two profiles as they would be saved: as JSON, with the fields in the schema's order. */
const isSame = (a: Profile, b: Profile): boolean =>
  JSON.stringify(profileSchema.parse(a)) === JSON.stringify(profileSchema.parse(b));

export const isDefault = (profile: Profile): boolean => isSame(profile, DEFAULT_PROFILE);

const lastOther = (replaced: Profile[], current: Profile): Profile | undefined =>
  replaced.find((profile) => !isSame(profile, current));

/** Names are compared in this form, since systems encode an umlaut differently and nobody sees a trailing space. */
const normalized = (name: string): string => name.normalize().trim();

function checkedName(text: string): string {
  const name = normalized(text);
  if (name !== '' && [...name].length <= MAX_NAME_LENGTH && !/\p{Cc}/u.test(name)) return name;
  throw new Error(`a profile's name is one line of 1 to ${MAX_NAME_LENGTH} characters`);
}

/** The profile in use, in profile.json, and the named and replaced ones, in profiles.json. */
export function createProfiles(dataDir: string, opener: Opener): Profiles {
  const inUse = jsonFile<Profile | undefined>(
    join(dataDir, PROFILE_FILE),
    unlessNewer(profileSchema),
    undefined,
    opener,
  );
  const archive = jsonFile(join(dataDir, 'profiles.json'), unlessNewer(archiveSchema), EMPTY_ARCHIVE, opener);
  const current = async (): Promise<Profile> => (await inUse.read()) ?? DEFAULT_PROFILE;
  const previous = async (): Promise<Profile | undefined> =>
    lastOther((await archive.read()).replaced, await current());

  // A change spans both files, so it must end before the next begins.
  const queue = pLimit(1);

  async function putInUse(profile: Profile): Promise<Profile> {
    const old = await current();
    if (!isSame(old, profile)) {
      await archive.update((stored) => {
        const older = lastOther(stored.replaced, old);
        return { ...stored, replaced: older ? [old, older] : [old] };
      });
    }
    await inUse.update(() => profile);
    return profile;
  }

  async function named(name: string): Promise<Profile> {
    const entry = (await archive.read()).named.find((other) => normalized(other.name) === normalized(name));
    if (!entry) throw new Error(`no profile is named ${JSON.stringify(name)}`);
    return entry.profile;
  }

  return {
    read: inUse.read,
    current,
    notices: () => [...inUse.notices(), ...archive.notices()],
    named,
    save: (profile) => queue(async () => void (await putInUse(profile))),
    use: (name) => queue(async () => putInUse(await named(name))),
    restore: () =>
      queue(async () => {
        const profile = await previous();
        if (!profile) throw new Error('there is no earlier profile to restore');
        return putInUse(profile);
      }),
    list: async () => ({
      names: (await archive.read()).named.map(({ name }) => name).sort((a, b) => a.localeCompare(b)),
      canRestore: (await previous()) !== undefined,
    }),
    async namesInUse() {
      const profile = await current();
      return (await archive.read()).named.filter((entry) => isSame(entry.profile, profile)).map(({ name }) => name);
    },
    delete: (name) =>
      queue(async () => {
        await named(name);
        await archive.update((stored) => ({
          ...stored,
          named: stored.named.filter((other) => normalized(other.name) !== normalized(name)),
        }));
      }),
    saveAs: (text, options = {}) =>
      queue(async () => {
        const name = checkedName(text);
        const profile = options.profile ?? (await current());
        await archive.update((stored) => {
          const holder = stored.named.find((other) => normalized(other.name) === name);
          if (holder && !options.replace && !isSame(holder.profile, profile)) {
            throw new Error(`a different profile is already named ${JSON.stringify(name)}`);
          }
          return { ...stored, named: [...stored.named.filter((other) => other !== holder), { name, profile }] };
        });
      }),
  };
}
