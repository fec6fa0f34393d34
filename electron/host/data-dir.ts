import { join } from 'node:path';
import type { ScoreTables } from '../../shared/ranking.ts';
import { scoresSchema } from '../../shared/scores.ts';
import { type Settings, settingsSchema } from '../../shared/settings.ts';
import { DEFAULT_PROFILE, type Profile } from '../../shared/tracking/profile.ts';
import { createProfiles } from './profiles.ts';
import { createStore, type Store } from './store.ts';

export const SETTINGS_FILE = 'settings.json';

export const SCORES_FILE = 'scores.json';

export const scoresStore = (dataDir: string): Store<{ version: 1; tables: ScoreTables }> =>
  createStore(join(dataDir, SCORES_FILE), scoresSchema, { version: 1, tables: {} });

export const settingsStore = (dataDir: string): Store<Settings> =>
  createStore(join(dataDir, SETTINGS_FILE), settingsSchema, settingsSchema.parse({ version: 1 }));

export const readProfile = async (dataDir: string): Promise<Profile> =>
  (await createProfiles(dataDir).read()) ?? DEFAULT_PROFILE;
