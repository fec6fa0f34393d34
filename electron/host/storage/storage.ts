import { join } from 'node:path';
import type { ZodType } from 'zod';
import type { Notice } from '../../../shared/doctor/notices.ts';
import { type Settings, unknownGamesIn } from '../../../shared/stored/settings.ts';
import type { Profile } from '../../../shared/tracking/profile.ts';
import { complain } from '../log/errors.ts';
import { SCORES_FILE, type Scores, SETTINGS_FILE, scoresStore, settingsStore } from './data-dir.ts';
import { type Kept, keep } from './kept.ts';
import { LANDSCAPES_FOLDER, VISITORS_FOLDER } from './landscapes.ts';
import { createProfiles, type Profiles } from './profiles.ts';
import { createRecoveringStore, DAMAGED_FOLDER, LAST_GOOD_FOLDER, type RecoveringStore } from './recovery.ts';
import { type Store, sweepTempFiles } from './store.ts';
import { STUDY_FOLDER } from './study-log.ts';

export interface Storage {
  settings: Kept<Settings>;
  scores: Kept<Scores>;
  profiles: Profiles;
  /** The one that was in use at the start. */
  profile: Profile | undefined;
  notices(): Notice[];
  /** The files whose changes are only in memory. */
  unsaved(): string[];
  settled(): Promise<void>;
}

/** The files of a running table. In a kiosk, nothing that they hold or lack makes this fail. */
export async function openStorage(dataDir: string, { kiosk }: { kiosk: boolean }): Promise<Storage> {
  const folders = [
    '.',
    LAST_GOOD_FOLDER,
    DAMAGED_FOLDER,
    join(STUDY_FOLDER, 'games'),
    LANDSCAPES_FOLDER,
    VISITORS_FOLDER,
  ];
  await Promise.all(folders.map((folder) => sweepTempFiles(join(dataDir, folder))));

  const stores: Pick<RecoveringStore<unknown>, 'notices'>[] = [];
  function open<T>(path: string, schema: ZodType<T>, initial: T): Store<T> {
    const store = createRecoveringStore(path, schema, initial, kiosk);
    stores.push(store);
    return store;
  }

  const settings = await keep(settingsStore(dataDir, open));
  const scores = await keep(scoresStore(dataDir, open));
  const profiles = createProfiles(dataDir, open);

  for (const id of unknownGamesIn(settings.value.preferences))
    complain(`${SETTINGS_FILE}: preferences.games.${id}: no game has this id. Its options are kept, and not used`);

  const unsaved = (): string[] =>
    Object.entries({ [SETTINGS_FILE]: settings, [SCORES_FILE]: scores }).flatMap(([file, { isSaved }]) =>
      isSaved ? [] : file,
    );

  function notices(): Notice[] {
    const told = stores.flatMap((store) => store.notices());
    const isExplained = (file: string): boolean =>
      told.some((notice) => (notice.kind === 'not-saved' || notice.kind === 'newer-version') && notice.file === file);
    const unexplained = unsaved().filter((file) => !isExplained(file));
    return [...told, ...unexplained.map((file): Notice => ({ kind: 'not-saved', file }))];
  }

  return {
    settings,
    scores,
    profiles,
    profile: await profiles.read(),
    notices,
    unsaved,
    settled: async () => void (await Promise.all([settings.settled(), scores.settled()])),
  };
}
