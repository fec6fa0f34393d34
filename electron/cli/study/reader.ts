// Reads the study log for a command, one game at a time. The reads block, which is several times as fast.
import { readFileSync, statSync } from 'node:fs';
import type { Summary } from '../../../shared/study/records.ts';
import { actionSchema, type Legend, type LoggedAction, legendSchema } from '../../../shared/study/seats.ts';
import { failureAt, hasCode, logError, parseJson } from '../../host/log/errors.ts';
import { unlessNewer } from '../../host/storage/json-file.ts';
import { storedSummarySchema, studyIds, studyPath } from '../../host/storage/study-log.ts';
import { clearProgress, withProgress } from '../common/progress.ts';

const storedLegendSchema = unlessNewer(legendSchema);

/** A damaged file is named, and the command goes on but ends with the exit code 1. */
export function reportDamage(error: unknown): void {
  clearProgress();
  logError(error);
  process.exitCode = 1;
}

/** A mistyped data folder must not pass for an empty log. */
export function checkDataDir(dataDir: string): void {
  if (!statSync(dataDir, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`there is no folder ${dataDir}`);
}

/** Lists the logged games, oldest first, and says so if there are none. */
export async function gameIdsIn(dataDir: string): Promise<string[]> {
  const ids = await studyIds(dataDir, 'games');
  if (ids.length === 0) console.error(`No games are logged in ${dataDir}. "tumtris start --study" logs them.`);
  return ids;
}

/** Gives a file's text without a byte order mark, or nothing if the file has gone since it was listed. */
export function readText(path: string): string | undefined {
  try {
    const text = readFileSync(path, 'utf8');
    return text.startsWith('\uFEFF') ? text.slice(1) : text;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined;
    throw error;
  }
}

type OnDamage = (error: unknown) => void;

export function readSummary(dataDir: string, id: string, onDamage: OnDamage = reportDamage): Summary | undefined {
  const path = studyPath(dataDir, 'games', id);
  try {
    const text = readText(path);
    return text === undefined ? undefined : parseJson(storedSummarySchema, text);
  } catch (error) {
    onDamage(failureAt(path, error));
    return undefined;
  }
}

export function* summariesOf(dataDir: string, ids: string[], label: string, isPrinting = false): Generator<Summary> {
  for (const id of withProgress(label, ids, isPrinting)) {
    const summary = readSummary(dataDir, id);
    if (summary) yield summary;
  }
}

export interface GameActions {
  /** A game that has no watcher has none. */
  legend?: Legend;
  actions: LoggedAction[];
}

/** Games of one kind nearly always have the same legend, which is then checked once and is one object. */
const legends = new Map<string, Legend>();

export function parseLegend(line: string): Legend {
  const legend = legends.get(line) ?? parseJson(storedLegendSchema, line);
  legends.set(line, legend);
  return legend;
}

/** The lines of a game's file of actions, of which the first is its legend. */
export function actionLinesOf(dataDir: string, { id, actionCount }: Pick<Summary, 'id' | 'actionCount'>): string[] {
  if (actionCount === undefined) return [];
  const text = readText(studyPath(dataDir, 'actions', id));
  if (text === undefined) throw new Error('the file is missing');
  return text.split('\n');
}

/** Gives the actions that the summary counts, each once. A damaged line is reported and skipped. */
export function readActions(dataDir: string, summary: Summary): GameActions {
  const path = studyPath(dataDir, 'actions', summary.id);
  const actions: LoggedAction[] = [];
  try {
    const [first, ...lines] = actionLinesOf(dataDir, summary);
    if (first === undefined) return { actions };
    const legend = parseLegend(first);
    for (const [index, line] of lines.entries()) {
      if (line.trim() === '') continue;
      try {
        const action = parseJson(actionSchema, line);
        // A game that went on from a checkpoint plays its last moments again, and those replace the first attempt.
        while ((actions.at(-1)?.number ?? 0) >= action.number) actions.pop();
        actions.push(action);
      } catch (error) {
        // A last line with no end is being written, or was when the power failed. The summary does not count it.
        if (index < lines.length - 1) reportDamage(failureAt(`${path}, line ${index + 2}`, error));
      }
    }
    const counted = actions.filter(({ number }) => number <= (summary.actionCount ?? 0));
    const missing = (summary.actionCount ?? 0) - counted.length;
    if (missing > 0 && !summary.seatFigures?.includes(null))
      reportDamage(`${path}: ${missing} of its ${summary.actionCount} actions are missing`);
    return { legend, actions: counted };
  } catch (error) {
    reportDamage(failureAt(path, error));
    return { actions };
  }
}
