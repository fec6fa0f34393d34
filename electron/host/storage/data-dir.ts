import { join } from 'node:path';
import type { ScoreTables } from '../../../shared/stored/ranking.ts';
import { scoresSchema } from '../../../shared/stored/scores.ts';
import { type Settings, settingsSchema } from '../../../shared/stored/settings.ts';
import { DEFAULT_PROFILE, type Profile } from '../../../shared/tracking/profile.ts';
import { createProfiles, unlessNewer } from './profiles.ts';
import { createCommandStore } from './recovery.ts';
import type { Store } from './store.ts';

export const SETTINGS_FILE = 'settings.json';

export const SCORES_FILE = 'scores.json';

export interface Scores {
  version: 1;
  tables: ScoreTables;
}

export const scoresStore = (dataDir: string, open = createCommandStore): Store<Scores> =>
  open<Scores>(join(dataDir, SCORES_FILE), unlessNewer(scoresSchema), { version: 1, tables: {} });

export const settingsStore = (dataDir: string, open = createCommandStore): Store<Settings> =>
  open(join(dataDir, SETTINGS_FILE), unlessNewer(settingsSchema), settingsSchema.parse({ version: 1 }));

export const readProfile = async (dataDir: string): Promise<Profile> =>
  (await createProfiles(dataDir).read()) ?? DEFAULT_PROFILE;
