import type { Settings } from '../../shared/settings.ts';
import { settingsStore } from '../host/data-dir.ts';

/** The settings as stored now. Telling of a file with a mistake is the host's job. */
export const storedSettings = (dataDir: string): Promise<Partial<Settings>> =>
  settingsStore(dataDir)
    .read()
    .catch(() => ({}));
