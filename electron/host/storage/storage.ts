// The way into the data folder: commands call `dataFiles`, and the running table calls `openStorage`.
import { join } from 'node:path';
import type { Notice } from '../../../shared/doctor/notices.ts';
import { GAMES } from '../../../shared/games/list.ts';
import { DEFAULT_ROOM, type Room, roomSchema } from '../../../shared/room/calibration.ts';
import type { ScoreTables } from '../../../shared/stored/ranking.ts';
import { scoresSchema } from '../../../shared/stored/scores.ts';
import { type Settings, settingsSchema, unknownGames } from '../../../shared/stored/settings.ts';
import type { Profile } from '../../../shared/tracking/profile.ts';
import { logError } from '../log/errors.ts';
import { sweepTempFiles } from './disk.ts';
import { type JsonFile, jsonFile, type Opener, unlessNewer } from './json-file.ts';
import { LANDSCAPES_FOLDER, VISITORS_FOLDER } from './landscapes.ts';
import { createProfiles, type Profiles } from './profiles.ts';
import { DAMAGED_FOLDER, LAST_GOOD_FOLDER } from './repair.ts';
import { STUDY_FOLDER } from './study-log.ts';

const SETTINGS_FILE = 'settings.json';
const SCORES_FILE = 'scores.json';

interface Scores {
  version: 1;
  tables: ScoreTables;
}

interface DataFiles {
  settings: JsonFile<Settings>;
  scores: JsonFile<Scores>;
  room: JsonFile<Room>;
  profiles: Profiles;
}

/** Nothing is read until it is asked for, so a fault in one file does not stop a command that needs another. */
export function dataFiles(dataDir: string, opener: Opener = 'command'): DataFiles {
  const settings = settingsSchema.parse({ version: 1 });
  const scores: Scores = { version: 1, tables: {} };
  return {
    settings: jsonFile(join(dataDir, SETTINGS_FILE), unlessNewer(settingsSchema), settings, opener),
    scores: jsonFile<Scores>(join(dataDir, SCORES_FILE), unlessNewer(scoresSchema), scores, opener),
    room: jsonFile(join(dataDir, 'room.json'), unlessNewer(roomSchema), DEFAULT_ROOM),
    profiles: createProfiles(dataDir, opener),
  };
}

export interface Storage extends DataFiles {
  /** The profile that was in use at the start, if one is stored. */
  profile: Profile | undefined;
  notices(): Notice[];
  /** Names the files whose changes are only in memory. */
  unsaved(): string[];
  /** Tries the unsaved changes again, and resolves when no save is under way. */
  settled(): Promise<void>;
}

/** An unknown id is no fault, as it may be that of another release's game. But it may as well be a typing mistake. */
function logUnknownGames({ preferences, hiddenGames }: Settings): void {
  for (const id of unknownGames(Object.keys(preferences.games)))
    logError(`${SETTINGS_FILE}: preferences.games.${id}: no game has this id. Its options are kept, and not used`);
  const ids = GAMES.map(({ id }) => id).join(', ');
  for (const id of unknownGames(hiddenGames))
    logError(`${SETTINGS_FILE}: hiddenGames: "${id}" hides nothing. The games' ids are: ${ids}`);
}

/** Reads the settings, scores and profile, and repairs them if need be. In a kiosk, no fault in them makes this fail. */
export async function openStorage(dataDir: string, { kiosk }: { kiosk: boolean }): Promise<Storage> {
  const folders = [
    '.',
    LAST_GOOD_FOLDER,
    DAMAGED_FOLDER,
    STUDY_FOLDER,
    join(STUDY_FOLDER, 'games'),
    join(STUDY_FOLDER, 'groups'),
    LANDSCAPES_FOLDER,
    VISITORS_FOLDER,
  ];
  await Promise.all(folders.map((folder) => sweepTempFiles(join(dataDir, folder))));

  const files = dataFiles(dataDir, kiosk ? 'kiosk' : 'table');
  const { settings, scores, profiles } = files;
  await settings.read();
  await scores.read();
  logUnknownGames(settings.value);

  return {
    ...files,
    profile: await profiles.read(),
    notices: () => [settings, scores, profiles].flatMap((file) => file.notices()),
    unsaved: () => [...(settings.isSaved ? [] : [SETTINGS_FILE]), ...(scores.isSaved ? [] : [SCORES_FILE])],
    settled: async () => void (await Promise.all([settings.settled(), scores.settled()])),
  };
}
