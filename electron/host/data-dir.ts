import { join } from 'node:path';
import { type Settings, settingsSchema } from '../../shared/settings.ts';
import { DEFAULT_PROFILE, type Profile, profileSchema } from '../../shared/tracking/profile.ts';
import { createStore, type Store } from './store.ts';

export const SETTINGS_FILE = 'settings.json';

export const settingsStore = (dataDir: string): Store<Settings> =>
  createStore(join(dataDir, SETTINGS_FILE), settingsSchema, settingsSchema.parse({ version: 1 }));

export const readProfile = (dataDir: string): Promise<Profile> =>
  createStore(join(dataDir, 'profile.json'), profileSchema, DEFAULT_PROFILE).read();
