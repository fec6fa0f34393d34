import { join } from 'node:path';
import * as z from 'zod';
import { DEFAULT_PROFILE, type Profile, profileSchema } from '../../../shared/tracking/profile.ts';
import { NewerVersionError } from '../log/errors.ts';
import { createCommandStore } from './recovery.ts';

export const PROFILE_FILE = 'profile.json';

const MAX_NAME_LENGTH = 100;

export interface Profiles {
  /** The one in use, if there is one. */
  read(): Promise<Profile | undefined>;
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
}

const laterVersion = z.object({ version: z.int().min(2) });

/** Looks at the version first, since a later one's new fields would otherwise be called mistakes. */
export const unlessNewer = <T>(schema: z.ZodType<T>): z.ZodType<T> =>
  z.preprocess((file) => {
    if (laterVersion.safeParse(file).success) throw new NewerVersionError();
    return file;
  }, schema);

// The names are values in one file, never file names, so no file system's rules touch them.
const shelfSchema = z.strictObject({
  version: z.literal(1),
  /** Newest first. There are two, so that a power cut in the middle of a swap loses neither. */
  replaced: z.array(profileSchema).default([]),
  named: z.array(z.strictObject({ name: z.string().min(1), profile: profileSchema })).default([]),
});

/** By their text once the fields are in the schema's order, which is all that a file can tell apart. */
const isSame = (a: Profile, b: Profile): boolean =>
  JSON.stringify(profileSchema.parse(a)) === JSON.stringify(profileSchema.parse(b));

export const isDefault = (profile: Profile): boolean => isSame(profile, DEFAULT_PROFILE);

const lastOther = (replaced: Profile[], current: Profile): Profile | undefined =>
  replaced.find((profile) => !isSame(profile, current));

/** Systems differ in how they spell an umlaut, and nobody sees a space at the end. */
const tidy = (name: string): string => name.normalize().trim();

function checkedName(text: string): string {
  const name = tidy(text);
  if (name !== '' && [...name].length <= MAX_NAME_LENGTH && !/\p{Cc}/u.test(name)) return name;
  throw new Error(`a profile's name is one line of 1 to ${MAX_NAME_LENGTH} characters`);
}

/** The profile in use, in profile.json, and the named and replaced ones, in profiles.json. */
export function createProfiles(dataDir: string, open = createCommandStore): Profiles {
  const inUse = open<Profile | undefined>(join(dataDir, PROFILE_FILE), unlessNewer(profileSchema), undefined);
  const shelf = open(join(dataDir, 'profiles.json'), unlessNewer(shelfSchema), shelfSchema.parse({ version: 1 }));
  const current = async (): Promise<Profile> => (await inUse.read()) ?? DEFAULT_PROFILE;
  const previous = async (): Promise<Profile | undefined> => lastOther((await shelf.read()).replaced, await current());

  // A change spans both files, so it must end before the next begins.
  let lastChange: Promise<unknown> = Promise.resolve();
  function inTurn<T>(change: () => Promise<T>): Promise<T> {
    const result = lastChange.then(change, change);
    lastChange = result;
    return result;
  }

  async function putInUse(profile: Profile): Promise<Profile> {
    const old = await current();
    if (!isSame(old, profile)) {
      await shelf.update((stored) => {
        const older = lastOther(stored.replaced, old);
        return { ...stored, replaced: older ? [old, older] : [old] };
      });
    }
    await inUse.update(() => profile);
    return profile;
  }

  async function named(name: string): Promise<Profile> {
    const entry = (await shelf.read()).named.find((other) => tidy(other.name) === tidy(name));
    if (!entry) throw new Error(`no profile is named ${JSON.stringify(name)}`);
    return entry.profile;
  }

  return {
    read: inUse.read,
    named,
    save: (profile) => inTurn(async () => void (await putInUse(profile))),
    use: (name) => inTurn(async () => putInUse(await named(name))),
    restore: () =>
      inTurn(async () => {
        const profile = await previous();
        if (!profile) throw new Error('there is no earlier profile to restore');
        return putInUse(profile);
      }),
    list: async () => ({
      names: (await shelf.read()).named.map(({ name }) => name).sort((a, b) => a.localeCompare(b)),
      canRestore: (await previous()) !== undefined,
    }),
    async namesInUse() {
      const profile = await current();
      return (await shelf.read()).named.filter((entry) => isSame(entry.profile, profile)).map(({ name }) => name);
    },
    delete: (name) =>
      inTurn(async () => {
        await named(name);
        await shelf.update((stored) => ({
          ...stored,
          named: stored.named.filter((other) => tidy(other.name) !== tidy(name)),
        }));
      }),
    saveAs: (text, options = {}) =>
      inTurn(async () => {
        const name = checkedName(text);
        const profile = options.profile ?? (await current());
        await shelf.update((stored) => {
          const holder = stored.named.find((other) => tidy(other.name) === name);
          if (holder && !options.replace && !isSame(holder.profile, profile)) {
            throw new Error(`a different profile is already named ${JSON.stringify(name)}`);
          }
          return { ...stored, named: [...stored.named.filter((other) => other !== holder), { name, profile }] };
        });
      }),
  };
}
