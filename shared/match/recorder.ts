import type { GameState, Setup } from '../game-kit/game.ts';
import { gameOf } from '../games/list.ts';
import type { BlockTag } from '../playtest/tag.ts';
import { seatFiguresOf } from '../study/action-watch.ts';
import { MAX_PART_CHARACTERS, MAX_PART_INPUTS } from '../study/limits.ts';
import type { Head, LoggedInput, Participant, Report, Standing } from '../study/records.ts';
import { playOf } from '../study/spans.ts';
import type { Session } from './session.ts';

export interface Recorder {
  head: Head;
  parts: number;
  /** The game's ticks as of the last report. */
  ticks: number | null;
}

/** How a game stands, with its own figures summed up into the columns that all games' reports share. */
export function standingOf({ timeMs, setup, score, figures, firstCountedMs, outcome }: GameState): Standing {
  const tally: Standing['tally'] = { score, clears: 0, firstClearMs: null, grabs: 0, placements: 0 };
  for (const [figure, { column }] of Object.entries(gameOf(setup.mode).figures)) {
    const firstMs = firstCountedMs[figure];
    if (column) tally[column] += figures[figure] ?? 0;
    if (column === 'clears' && firstMs !== undefined)
      tally.firstClearMs = Math.min(firstMs, tally.firstClearMs ?? firstMs);
  }
  return { timeMs, options: setup.options, seats: setup.seats, tally, figures: { ...figures }, outcome };
}

/** `startedAt` is an ISO time in UTC. */
export function createRecorder(setup: Setup, startedAt: string, participant?: Participant, block?: BlockTag): Recorder {
  const stamp = startedAt.slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  const id = `${stamp}-${(setup.seed >>> 0).toString(16).padStart(8, '0')}`;
  const { rulesVersion } = gameOf(setup.mode);
  return { head: { version: 1, id, startedAt, rulesVersion, setup, participant, block }, parts: 0, ticks: null };
}

/** Takes as many of the first inputs as one part holds, and at least one if there is any. */
function takeInputs(log: LoggedInput[]): LoggedInput[] {
  let characters = 0;
  const firstBeyond = log.findIndex((input, index) => {
    characters += JSON.stringify(input).length;
    return index === MAX_PART_INPUTS || (index > 0 && characters > MAX_PART_CHARACTERS);
  });
  return log.splice(0, firstBeyond < 0 ? log.length : firstBeyond);
}

function takeActions({ game: { watcher }, state, actionWatch }: Session): Report['actions'] {
  if (!watcher) return undefined;
  const { label, meaning, columns, seatColumns } = watcher;
  const legend = { version: 1, game: gameOf(state.setup.mode).id, label, meaning, columns, seatColumns } as const;
  return { legend, ended: actionWatch.finished.splice(0), count: actionWatch.count };
}

/** Empties the session's log into messages. There are none if nothing has happened since the last. */
export function takeReports(recorder: Recorder, session: Session): Report[] {
  const { log, ticks, state, lostTokens, spanWatch } = session;
  const reports: Report[] = [];
  while (log && (log.length > 0 || recorder.ticks !== ticks)) {
    const inputs = takeInputs(log);
    const [next] = log;
    recorder.ticks = next ? next[0] : ticks;
    const part = { index: recorder.parts++, inputs, ticks: recorder.ticks };
    const report: Report = { type: 'study', head: recorder.head, part, lostTokens, play: playOf(spanWatch) };
    if (next) reports.push(report);
    else {
      const seats = { seatFigures: seatFiguresOf(session), actions: takeActions(session) };
      reports.push({ ...report, ...seats, part: { ...part, standing: standingOf(state) } });
    }
  }
  return reports;
}
