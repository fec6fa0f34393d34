import { existsSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { GAME_ID, type Report, type Summary, summarySchema } from '../../../shared/study/records.ts';
import { logError } from '../log/errors.ts';
import { appendLines } from './append-lines.ts';
import { readJson } from './disk.ts';
import { dropOldest, limitFileCount, namesIn } from './folder-limits.ts';
import { jsonFile, unlessNewer } from './json-file.ts';
import { createSaver } from './saver.ts';

export const STUDY_FOLDER = 'study';

const LIMITS = {
  replayBytes: 1024 ** 3,
  /** Rows are a study's results, so none is deleted: past this, only the games of a protocol are still logged. */
  games: 100_000,
  /** What may wait in memory for a disk that refuses it. That is some hours of replays, and weeks of rows. */
  waitingReplayBytes: 64 * 1024 ** 2,
  waitingGames: 5000,
};
const ENDINGS = { games: '.json', actions: '.jsonl', replays: '.jsonl' };
export type StudyFileKind = keyof typeof ENDINGS;

export const storedSummarySchema = unlessNewer(summarySchema);

export const studyFolder = (dataDir: string, kind: StudyFileKind): string => join(dataDir, STUDY_FOLDER, kind);

export const studyPath = (dataDir: string, kind: StudyFileKind, id: string): string =>
  join(studyFolder(dataDir, kind), id + ENDINGS[kind]);

const idOf = (kind: StudyFileKind, name: string): string => name.slice(0, -ENDINGS[kind].length);

const isOfKind =
  (kind: StudyFileKind) =>
  (name: string): boolean =>
    name.endsWith(ENDINGS[kind]) && GAME_ID.test(idOf(kind, name));

/** Lists the ids of the logged games or replays, oldest first. Sorting a large log takes long, so a host must not. */
export async function studyIds(dataDir: string, kind: StudyFileKind): Promise<string[]> {
  const ids: string[] = [];
  for await (const name of namesIn(studyFolder(dataDir, kind), isOfKind(kind))) ids.push(idOf(kind, name));
  return ids.sort();
}

/** Yields the games' summaries, in no order and without blocking. A damaged file is reported and skipped. */
export async function* readSummaries(dataDir: string, onDamage: (error: unknown) => void): AsyncGenerator<Summary> {
  const folder = studyFolder(dataDir, 'games');
  for await (const name of namesIn(folder, isOfKind('games'))) {
    const file = { path: join(folder, name), schema: storedSummarySchema, initial: undefined };
    const summary = await readJson<Summary | undefined>(file).catch(onDamage);
    if (summary) yield summary;
  }
}

export interface StudyLog {
  readonly isSaved: boolean;
  /** Returns at once. Play goes on whether or not the report can be written, and it is tried until it can. */
  add(report: Report): void;
  /** Gives what is waiting another try, and resolves when no write is under way. */
  written(): Promise<void>;
  /** Like `written`, but it also waits until the oldest replays have been deleted, which takes seconds in a large log. */
  settled(): Promise<void>;
}

/** What has not been written of one game. */
interface Waiting {
  summary: Summary | undefined;
  /** The first line of the game's file of actions, while that file has yet to be made or added to. */
  legendLine: string | undefined;
  actionLines: string[];
  replayLines: string[];
  /** Whether `replayLines` starts with the first line of the replay. */
  isNew: boolean;
  isAdmitted: boolean;
}

export const lineOf = (value: object): string => `${JSON.stringify(value)}\n`;

export function createStudyLog(dataDir: string, changedLimits: Partial<typeof LIMITS> = {}): StudyLog {
  const limits = { ...LIMITS, ...changedLimits };
  const gameCount = limitFileCount(studyFolder(dataDir, 'games'), isOfKind('games'), limits.games);
  const pruning = pLimit(1);
  const waiting = new Map<string, Waiting>();
  let waitingBytes = 0;
  /** The size of all replays, as far as it is known without looking. */
  let replayBytes = Infinity;

  /** The game that starts keeps its replay, however large that is. */
  function pruneReplays(newId: string): void {
    if (replayBytes <= limits.replayBytes || pruning.pendingCount > 0) return;
    const isOlder = (name: string): boolean => isOfKind('replays')(name) && idOf('replays', name) !== newId;
    pruning(async () => {
      replayBytes = 0;
      const keptBytes = await dropOldest(studyFolder(dataDir, 'replays'), isOlder, limits.replayBytes);
      replayBytes += keptBytes;
    }).catch((error) => {
      replayBytes = Infinity;
      logError(error);
    });
  }

  async function saveRows(id: string, game: Waiting): Promise<void> {
    const { summary, legendLine, actionLines } = game;
    const count = actionLines.length;
    // The actions come first, so that a summary never counts one that is not on the disk.
    if (legendLine) await appendLines(studyPath(dataDir, 'actions', id), actionLines.join(''), legendLine);
    actionLines.splice(0, count);
    if (actionLines.length === 0) game.legendLine = undefined;
    if (!summary) return;
    await jsonFile(studyPath(dataDir, 'games', id), summarySchema, summary).update(() => summary);
    if (game.summary === summary) game.summary = undefined;
  }

  async function saveReplay(id: string, game: Waiting): Promise<void> {
    const [count, text] = [game.replayLines.length, game.replayLines.join('')];
    if (count === 0) return;
    await appendLines(studyPath(dataDir, 'replays', id), text);
    game.replayLines.splice(0, count);
    waitingBytes -= text.length;
    replayBytes += text.length;
  }

  async function admit(id: string, game: Waiting): Promise<void> {
    game.isAdmitted ||= existsSync(studyPath(dataDir, 'games', id)) || (await gameCount.claim());
    if (!game.isAdmitted)
      throw new Error(`${studyFolder(dataDir, 'games')} holds ${limits.games} games; move them away to log more`);
  }

  const saver = createSaver(async () => {
    const failures: unknown[] = [];
    const fail = (error: unknown): void => void failures.push(error);
    let hasRoom = true;
    // Every row is tried before any replay, as rows matter more and may still fit. One bad file holds up no other.
    for (const [id, game] of waiting) {
      if (hasRoom) await admit(id, game).catch(fail);
      if (game.isAdmitted) await saveRows(id, game).catch(fail);
      else hasRoom = false;
    }
    const admitted = [...waiting].filter(([, game]) => game.isAdmitted);
    for (const [id, game] of admitted) await saveReplay(id, game).catch(fail);
    const [newId] = admitted.findLast(([, game]) => game.isNew) ?? [];
    if (newId) pruneReplays(newId);
    for (const [id, game] of admitted) {
      game.isNew = false;
      if (!game.summary && !game.legendLine && game.replayLines.length === 0) waiting.delete(id);
    }
    if (failures.length > 0) throw failures[0];
  });

  return {
    get isSaved() {
      return saver.isSaved && waitingBytes < limits.waitingReplayBytes;
    },
    add({ head, part, lostTokens, play, seatFigures, actions }) {
      const isOfProtocol = head.block !== undefined;
      const blank = { summary: undefined, legendLine: undefined, actionLines: [], replayLines: [] };
      const game: Waiting = waiting.get(head.id) ?? { ...blank, isNew: part.index === 0, isAdmitted: isOfProtocol };
      if (isOfProtocol || waiting.size < limits.waitingGames) waiting.set(head.id, game);
      if (!waiting.has(head.id)) return;
      if (part.standing)
        game.summary = { ...head, standing: part.standing, lostTokens, play, seatFigures, actionCount: actions?.count };
      if (actions && (actions.ended.length > 0 || actions.count === 0)) game.legendLine = lineOf(actions.legend);
      for (const action of actions?.ended ?? []) game.actionLines.push(lineOf(action));
      if (waitingBytes < limits.waitingReplayBytes) {
        const text = (part.index === 0 ? [head, part] : [part]).map(lineOf).join('');
        game.replayLines.push(text);
        waitingBytes += text.length;
      }
      saver.request();
    },
    written: saver.settled,
    async settled() {
      await saver.settled();
      await pruning(() => {});
    },
  };
}
