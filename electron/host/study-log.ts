import { appendFile, mkdir, readdir, rm, stat, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { GAME_ID, type Report, type Summary, summarySchema } from '../../shared/study/records.ts';
import { complain, failureAt, hasCode } from './errors.ts';
import { createStore } from './store.ts';

export const STUDY_FOLDER = 'study';
const MAX_REPLAY_BYTES = 1024 ** 3;
/** Rows are a study's results, so none is deleted: past this, no more games are logged. */
const MAX_GAMES = 100_000;
/** A disk that hangs must not fill the memory. */
const MAX_WAITING_REPORTS = 500;

const ENDINGS = { games: '.json', replays: '.jsonl' };
type Kind = keyof typeof ENDINGS;

const folderOf = (dataDir: string, kind: Kind): string => join(dataDir, STUDY_FOLDER, kind);

export const studyPath = (dataDir: string, kind: Kind, id: string): string =>
  join(folderOf(dataDir, kind), id + ENDINGS[kind]);

/** Oldest first. */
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

/** Oldest first. A damaged file does not hold back the others. */
export async function* readSummaries(dataDir: string, onDamage: (error: unknown) => void): AsyncGenerator<Summary> {
  for (const id of await studyIds(dataDir, 'games')) {
    const store = createStore(studyPath(dataDir, 'games', id), summarySchema.optional(), undefined);
    const summary = await store.read().catch(onDamage);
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

/** A full disk takes half a line, which would spoil the replay's end. */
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
  /** Returns at once. Play goes on whether or not the report can be written. */
  add(report: Report): void;
  settled(): Promise<void>;
}

export function createStudyLog(dataDir: string, maxReplayBytes = MAX_REPLAY_BYTES, maxGames = MAX_GAMES): StudyLog {
  let writing = Promise.resolve();
  let waiting = 0;
  let isSaved = true;
  /** The game that was last found room for, so that the folder is not counted for every report. */
  let admittedId: string | undefined;

  async function admit(id: string): Promise<void> {
    if (id === admittedId) return;
    const others = (await studyIds(dataDir, 'games')).filter((other) => other !== id);
    if (others.length >= maxGames) {
      throw new Error(`${folderOf(dataDir, 'games')} holds ${maxGames} games; move them away to log more`);
    }
    admittedId = id;
  }

  async function saveSummary({ head, part: { standing }, lostTokens, play }: Report): Promise<void> {
    if (!standing) return;
    const summary = { ...head, standing, lostTokens, play };
    await createStore(studyPath(dataDir, 'games', head.id), summarySchema, summary).update(() => summary);
  }

  async function savePart({ head, part }: Report): Promise<void> {
    const path = studyPath(dataDir, 'replays', head.id);
    const lines = part.index === 0 ? [head, part] : [part];
    try {
      if (part.index === 0) await dropOldestReplays(dataDir, maxReplayBytes);
      await mkdir(folderOf(dataDir, 'replays'), { recursive: true });
      await appendWhole(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
    } catch (error) {
      throw failureAt(path, error);
    }
  }

  async function save(report: Report): Promise<void> {
    const admitted = admit(report.head.id);
    const results = await Promise.allSettled(
      [saveSummary, savePart].map((write) => admitted.then(() => write(report))),
    );
    const failure = results.find((result) => result.status === 'rejected');
    if (failure && isSaved) complain(failure.reason);
    isSaved = !failure;
    waiting--;
  }

  return {
    get isSaved() {
      return isSaved && waiting < MAX_WAITING_REPORTS;
    },
    add(report) {
      if (waiting >= MAX_WAITING_REPORTS) return;
      waiting++;
      writing = writing.then(() => save(report));
    },
    settled: () => writing,
  };
}
