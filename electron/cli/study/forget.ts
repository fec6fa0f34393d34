// Removes one participant from the study's files. If it is interrupted, running it again finishes the work.
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { forgetParticipant } from '../../../shared/playtest/group.ts';
import { codesOf, type Summary } from '../../../shared/study/records.ts';
import { failureAt } from '../../host/log/errors.ts';
import { groupsFolder, progressPath, readGroups, writeGroup } from '../../host/playtest/group-files.ts';
import { tempFilesIn, writeAtomically, writeJson } from '../../host/storage/disk.ts';
import {
  lineOf,
  STUDY_FOLDER,
  type StudyFileKind,
  studyFolder,
  studyIds,
  studyPath,
} from '../../host/storage/study-log.ts';
import { withProgress } from '../common/progress.ts';
import { NoTableError, withTable } from '../common/remote.ts';
import { linesOf } from '../tracker/capture.ts';
import { checkDataDir, readActions, readSummary, readText, reportDamage } from './reader.ts';

/** What is counted, in the singular and the plural, in the order in which it is told. */
const THINGS = {
  consents: ['consent, with its code', 'consents, with their code'],
  answers: ['answer', 'answers'],
  games: ["game that was nobody else's", "games that were nobody else's"],
  seats: ['seat in a game with a partner', 'seats in games with a partner'],
  actions: ['action', 'actions'],
  replays: ['replay', 'replays'],
  copies: ['working file', 'working files'],
} as const;

type Counts = Record<keyof typeof THINGS, number>;

interface Job {
  dataDir: string;
  code: number;
  /** Finds the code in the text of any of the study's files, even one that is cut off. */
  mention: RegExp;
  removed: Counts;
}

async function remove(path: string): Promise<number> {
  if (!existsSync(path)) return 0;
  await rm(path).catch((error) => {
    throw failureAt(path, error);
  });
  return 1;
}

async function mentionsInFirstLine({ mention }: Job, path: string): Promise<boolean> {
  if (!existsSync(path)) return false;
  for await (const line of linesOf(path)) return mention.test(line);
  return false;
}

/** The summary goes last, as it is what a second run would find the rest by. */
async function forgetInGame({ dataDir, code, removed }: Job, summary: Summary): Promise<void> {
  const pathOf = (kind: StudyFileKind): string => studyPath(dataDir, kind, summary.id);
  const { block, seatFigures } = summary;
  const { legend, actions } = existsSync(pathOf('actions')) ? readActions(dataDir, summary) : { actions: [] };
  // A replay holds everybody's movements, which cannot be told apart.
  removed.replays += await remove(pathOf('replays'));
  if (!block || codesOf(summary).length === 1) {
    await remove(pathOf('actions'));
    removed.actions += actions.length;
    removed.games += await remove(pathOf('games'));
    return;
  }
  const seat = block.codes.indexOf(code);
  const kept = actions.filter((action) => action.seat !== seat);
  if (legend) await writeAtomically(pathOf('actions'), [legend, ...kept].map(lineOf).join(''));
  else if (existsSync(pathOf('actions'))) throw new Error('it cannot be read, so it may still hold their actions');
  const without = <T>(bySeat: T[]): (T | null)[] => bySeat.map((one, index) => (index === seat ? null : one));
  const rest = { block: { ...block, codes: without(block.codes) }, seatFigures: seatFigures && without(seatFigures) };
  await writeJson(pathOf('games'), { ...summary, ...rest });
  removed.actions += actions.length - kept.length;
  removed.seats++;
}

/** A game's summary may have been moved away or damaged. Its replay then still tells whose game it was. */
async function forgetGame(job: Job, id: string): Promise<void> {
  const { dataDir, code, mention, removed } = job;
  let damage: unknown;
  const summary = readSummary(dataDir, id, (error) => {
    damage = error;
  });
  if (summary) return codesOf(summary).includes(code) ? forgetInGame(job, summary) : undefined;
  const isTheirs = await mentionsInFirstLine(job, studyPath(dataDir, 'replays', id));
  if (isTheirs) {
    await remove(studyPath(dataDir, 'actions', id));
    removed.replays += await remove(studyPath(dataDir, 'replays', id));
  }
  if (damage && (isTheirs || mention.test(readText(studyPath(dataDir, 'games', id)) ?? ''))) reportDamage(damage);
}

async function forgetInVisits({ dataDir, code, removed }: Job): Promise<void> {
  for await (const group of readGroups(dataDir, reportDamage)) {
    const rest = forgetParticipant(group, code);
    if (!rest) continue;
    await writeGroup(dataDir, rest.group);
    removed.consents++;
    removed.answers += rest.answers;
  }
}

/** These are the checkpoint of a block that was under way, and what saves that were killed have left behind. */
async function removeWorkingFiles({ dataDir, mention, removed }: Job): Promise<void> {
  const paths = [progressPath(dataDir)];
  for (const folder of [join(dataDir, STUDY_FOLDER), studyFolder(dataDir, 'games'), groupsFolder(dataDir)])
    for await (const name of tempFilesIn(folder)) paths.push(join(folder, name));
  for (const path of paths) if (mention.test(readText(path) ?? '')) removed.copies += await remove(path);
}

function tell({ code, removed }: Job): void {
  const lines = Object.entries(THINGS).flatMap(([thing, [one, several]]) => {
    const count = removed[thing as keyof Counts];
    return count === 0 ? [] : `  ${count} ${count === 1 ? one : several}`;
  });
  if (lines.length > 0) console.log([`Removed of participant ${code}:`, ...lines].join('\n'));
  if (removed.seats > 0)
    console.log("Kept: the partners' own answers, seats and actions, and the shared games' totals.");
  if (lines.length > 0) console.log('Tables, reports and backups that were made before still hold the participant.');
  if (process.exitCode)
    throw new Error(`the files above may still hold participant ${code}. Mend or delete them, and run this again`);
  if (lines.length === 0) throw new Error(`nothing of participant ${code} is stored`);
}

export async function forget(code: number, { dataDir }: { dataDir: string }): Promise<void> {
  checkDataDir(dataDir);
  // A running table first lets go of the participant, so that it writes nothing of theirs afterwards.
  await withTable(dataDir, (table) => table.forget(code)).catch((error) => {
    if (!(error instanceof NoTableError)) throw error;
  });
  const job: Job = {
    dataDir,
    code,
    mention: new RegExp(`"code":\\s*${code}\\b|"codes":\\s*\\[[^\\]]*\\b${code}\\b`),
    removed: { consents: 0, answers: 0, games: 0, seats: 0, actions: 0, replays: 0, copies: 0 },
  };
  await removeWorkingFiles(job);
  await forgetInVisits(job);
  const ids = [...new Set([...(await studyIds(dataDir, 'games')), ...(await studyIds(dataDir, 'replays'))])];
  for (const id of withProgress('Searching the games', ids))
    await forgetGame(job, id).catch((error) => reportDamage(failureAt(`game ${id}`, error)));
  tell(job);
}
