import { appendFile, mkdir, readdir, rm, stat, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { GAME_ID, type Report, type Summary, summarySchema } from '../../../shared/study/records.ts';
import { failureAt, hasCode } from '../log/errors.ts';
import { jsonFile } from './json-file.ts';
import { createSaver } from './saver.ts';

export const STUDY_FOLDER = 'study';

const LIMITS = {
  replayBytes: 1024 ** 3,
  /** Rows are a study's results, so none is deleted: past this, no more games are logged. */
  games: 100_000,
  /** What may wait in memory for a disk that refuses it. That is some hours of replays, and weeks of rows. */
  waitingReplayBytes: 64 * 1024 ** 2,
  waitingGames: 5000,
};
const ENDINGS = { games: '.json', replays: '.jsonl' };
type Kind = keyof typeof ENDINGS;

const folderOf = (dataDir: string, kind: Kind): string => join(dataDir, STUDY_FOLDER, kind);

export const studyPath = (dataDir: string, kind: Kind, id: string): string =>
  join(folderOf(dataDir, kind), id + ENDINGS[kind]);

/** Lists the ids of the logged games or replays, oldest first. */
export async function studyIds(dataDir: string, kind: Kind): Promise<string[]> {
  const names = await readdir(folderOf(dataDir, kind)).catch((error) => {
    if (hasCode(error, 'ENOENT')) return [];
    throw failureAt(folderOf(dataDir, kind), error);
  });
  return names
    .flatMap((name) => (name.endsWith(ENDINGS[kind]) ? name.slice(0, -ENDINGS[kind].length) : []))
    .filter((id) => GAME_ID.test(id))
    .sort();
}

/** Yields the games' summaries, oldest first. A damaged file is reported and skipped. */
export async function* readSummaries(dataDir: string, onDamage: (error: unknown) => void): AsyncGenerator<Summary> {
  for (const id of await studyIds(dataDir, 'games')) {
    const file = jsonFile(studyPath(dataDir, 'games', id), summarySchema.optional(), undefined);
    const summary = await file.read().catch(onDamage);
    if (summary) yield summary;
  }
}

async function dropOldestReplays(dataDir: string, maxBytes: number): Promise<void> {
  let bytes = 0;
  for (const id of (await studyIds(dataDir, 'replays')).reverse()) {
    const path = studyPath(dataDir, 'replays', id);
    bytes += (await stat(path)).size;
    if (bytes > maxBytes) await rm(path);
  }
}

/** Appends all of the text or none, since half a line on a full disk would spoil the replay's end. */
async function appendWhole(path: string, text: string): Promise<void> {
  await appendFile(path, '');
  const { size } = await stat(path);
  await appendFile(path, text).catch(async (error) => {
    await truncate(path, size);
    throw error;
  });
}

export interface StudyLog {
  readonly isSaved: boolean;
  /** Returns at once. Play goes on whether or not the report can be written, and it is tried until it can. */
  add(report: Report): void;
  /** Gives what is waiting another try, and resolves when no write is under way. */
  settled(): Promise<void>;
}

/** What has not been written of one game. */
interface Waiting {
  summary: Summary | undefined;
  replayLines: string[];
  /** Whether `replayLines` starts with the first line of the replay. */
  isNew: boolean;
}

export function createStudyLog(dataDir: string, changedLimits: Partial<typeof LIMITS> = {}): StudyLog {
  const limits = { ...LIMITS, ...changedLimits };
  const waiting = new Map<string, Waiting>();
  let waitingBytes = 0;
  /** The last game that passed the check against `limits.games`. It saves counting the folder for every report. */
  let admittedId: string | undefined;

  async function admit(id: string): Promise<void> {
    if (id === admittedId) return;
    const others = (await studyIds(dataDir, 'games')).filter((other) => other !== id);
    if (others.length >= limits.games) {
      throw new Error(`${folderOf(dataDir, 'games')} holds ${limits.games} games; move them away to log more`);
    }
    admittedId = id;
  }

  async function saveSummary(id: string, game: Waiting): Promise<void> {
    const { summary } = game;
    if (!summary) return;
    await admit(id);
    await jsonFile(studyPath(dataDir, 'games', id), summarySchema, summary).update(() => summary);
    if (game.summary === summary) game.summary = undefined;
  }

  async function saveReplay(id: string, game: Waiting): Promise<void> {
    const path = studyPath(dataDir, 'replays', id);
    const [count, text] = [game.replayLines.length, game.replayLines.join('')];
    if (count === 0) return;
    await admit(id);
    try {
      if (game.isNew) await dropOldestReplays(dataDir, limits.replayBytes);
      await mkdir(folderOf(dataDir, 'replays'), { recursive: true });
      await appendWhole(path, text);
    } catch (error) {
      throw failureAt(path, error);
    }
    game.isNew = false;
    game.replayLines.splice(0, count);
    waitingBytes -= text.length;
  }

  const saver = createSaver(async () => {
    const failures: unknown[] = [];
    // Every row is tried before any replay, as rows matter more and may still fit. One bad file holds up no other.
    for (const save of [saveSummary, saveReplay])
      for (const [id, game] of waiting) await save(id, game).catch((error) => failures.push(error));
    for (const [id, game] of waiting) if (!game.summary && game.replayLines.length === 0) waiting.delete(id);
    if (failures.length > 0) throw failures[0];
  });

  return {
    get isSaved() {
      return saver.isSaved && waitingBytes < limits.waitingReplayBytes;
    },
    add({ head, part, lostTokens, play }) {
      const game = waiting.get(head.id) ?? { summary: undefined, replayLines: [], isNew: part.index === 0 };
      if (waiting.size < limits.waitingGames) waiting.set(head.id, game);
      if (!waiting.has(head.id)) return;
      if (part.standing) game.summary = { ...head, standing: part.standing, lostTokens, play };
      if (waitingBytes < limits.waitingReplayBytes) {
        const text = (part.index === 0 ? [head, part] : [part]).map((line) => `${JSON.stringify(line)}\n`).join('');
        game.replayLines.push(text);
        waitingBytes += text.length;
      }
      saver.request();
    },
    settled: saver.settled,
  };
}
