// All that the table stores while it runs, and the subscriber that stores what the match leaves behind.
import type { HostMessage } from '../../shared/protocol/messages.ts';
import { withScore } from '../../shared/stored/ranking.ts';
import type { Subscriber } from './server/client.ts';
import { LANDSCAPES_FOLDER, type Landscapes, openLandscapes } from './storage/landscapes.ts';
import type { Storage } from './storage/storage.ts';
import { createStudyLog, STUDY_FOLDER, type StudyLog } from './storage/study-log.ts';

export interface Records {
  studyLog: StudyLog;
  landscapes: Landscapes;
  recorder: Subscriber;
  /** The folders whose changes are only in memory. */
  unsavedFolders(): string[];
  /** Tries once more to save everything, and gives the files and folders for which that failed. */
  saveAll(): Promise<string[]>;
}

/** In local time, as 2010-11-15. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function openRecords(
  dataDir: string,
  storage: Storage,
  onChange: (what: 'scores' | 'memories') => void,
): Records {
  const [studyLog, landscapes] = [createStudyLog(dataDir), openLandscapes(dataDir)];

  function record(message: HostMessage): void {
    if (message.type === 'study') studyLog.add(message);
    else if (message.type === 'score') {
      const [{ table }, score] = [message, { ...message.score, day: today() }];
      storage.scores.change(({ tables, ...stored }) => ({
        ...stored,
        tables: { ...tables, [table]: withScore(tables[table] ?? [], score) },
      }));
      onChange('scores');
    } else if (message.type === 'memory') {
      storage.settings.change(({ preferences, ...stored }) => ({
        ...stored,
        preferences: { ...preferences, memories: { ...preferences.memories, [message.gameId]: message.memory } },
      }));
      onChange('memories');
    }
  }

  const unsavedFolders = (): string[] => [
    ...(studyLog.isSaved ? [] : [STUDY_FOLDER]),
    ...(landscapes.isSaved ? [] : [LANDSCAPES_FOLDER]),
  ];

  return {
    studyLog,
    landscapes,
    recorder: { grant: { role: 'recorder' }, send: record },
    unsavedFolders,
    async saveAll() {
      await Promise.all([storage.settled(), studyLog.settled(), landscapes.settled()]);
      return [...storage.unsaved(), ...unsavedFolders()];
    },
  };
}
