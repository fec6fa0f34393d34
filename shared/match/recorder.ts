import type { GameState, Setup } from '../game-kit/game.ts';
import { gameOf } from '../games/list.ts';
import { MAX_PART_INPUTS } from '../study/limits.ts';
import type { Head, Participant, Report, Standing } from '../study/records.ts';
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
export function createRecorder(setup: Setup, startedAt: string, participant?: Participant): Recorder {
  const stamp = startedAt.slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  const id = `${stamp}-${(setup.seed >>> 0).toString(16).padStart(8, '0')}`;
  const { rulesVersion } = gameOf(setup.mode);
  return { head: { version: 1, id, startedAt, rulesVersion, setup, participant }, parts: 0, ticks: null };
}

/** Empties the session's log into messages. There are none if nothing has happened since the last. */
export function takeReports(recorder: Recorder, { log, ticks, state, lostTokens, spanWatch }: Session): Report[] {
  const reports: Report[] = [];
  while (log && (log.length > 0 || recorder.ticks !== ticks)) {
    const inputs = log.splice(0, MAX_PART_INPUTS);
    const [next] = log;
    recorder.ticks = next ? next[0] : ticks;
    const part = { index: recorder.parts++, inputs, ticks: recorder.ticks };
    reports.push({
      type: 'study',
      head: recorder.head,
      part: next ? part : { ...part, standing: standingOf(state) },
      lostTokens,
      play: playOf(spanWatch),
    });
  }
  return reports;
}
