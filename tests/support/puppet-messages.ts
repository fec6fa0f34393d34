import { hasTrait, MODES } from '../../shared/games/list.ts';
import { NEW_VISIT, optionsOf } from '../../shared/match/visit.ts';
import { MAX_NAME_LENGTH, tableName } from '../../shared/stored/ranking.ts';
import { preferencesSchema } from '../../shared/stored/settings.ts';
import { tableOf } from '../../shared/tracking/profile.ts';

const CAMERA = { kind: 'camera', hasTokens: true };
const TODAY = '2026-01-31';
const WIDEST_NAME = 'W'.repeat(MAX_NAME_LENGTH);
const SQUARE = [
  [0, 0],
  [100, 0],
  [100, 100],
  [0, 100],
];

export const FACTS = {
  version: '1.0.0',
  uptimeMinutes: 90,
  memoryMb: 200,
  dataDir: '/home/lab/tumtris',
  damagedDatagrams: 0,
};
export const DRAWINGS = [0, 1, 2].map((nth) => ({
  id: `${nth}`,
  name: WIDEST_NAME,
  outlines: [SQUARE],
  isOffered: nth > 0,
}));

/** Full lists of the widest names, in which the game of this seed has a place. */
export const scoresWith = (ownId) =>
  Object.fromEntries(
    MODES.filter((mode) => hasTrait(mode, 'scores')).map((mode) => [
      tableName({ mode, options: optionsOf(NEW_VISIT, {}, mode) }),
      [0, 1, 2, 3, 4, 5].map((nth) => ({ id: ownId + nth, name: WIDEST_NAME, score: 999_999 - nth, day: TODAY })),
    ]),
  );

export function welcomeFor(profile, status = {}, change = {}) {
  const names = [1, 2, 3, 4, 5].map((nth) => `${WIDEST_NAME} ${nth}`);
  const configuration = { study: true, hiddenGames: [], volumeLimit: 1 };
  return {
    type: 'welcome',
    profiles: {
      table: tableOf(profile),
      profile,
      isCalibrated: true,
      names,
      namesInUse: [],
      canRestore: true,
      ...change,
    },
    status: { table: CAMERA, trackerHeard: false, kiosk: false, configuration, today: TODAY, notices: [], ...status },
    scores: scoresWith(0),
  };
}

export const showing = (snapshot) => ({ type: 'snapshot', snapshot });
export const visiting = (change) => ({ type: 'visit', visit: { ...NEW_VISIT, ...change }, setAside: null });
export const speaking = (language) => ({
  type: 'preferences',
  volumeLimit: 1,
  preferences: preferencesSchema.parse({ language, reducedMotion: true }),
});
