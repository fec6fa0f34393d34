import { chartOf } from '../../../shared/study/chart.ts';
import { codesOf, type Summary, visitOf } from '../../../shared/study/records.ts';
import { visitsOf } from '../../../shared/study/visits.ts';
import { clearProgress } from '../common/progress.ts';
import { SPAN_COLUMNS } from './codebook.ts';
import { printCsv } from './csv.ts';
import { gameIdsIn, summariesOf } from './reader.ts';

export function spanRows(summary: Summary): object[] {
  const { id, startedAt, setup, play } = summary;
  if (play.omittedSpans > 0) {
    clearProgress();
    console.error(`${id} had ${play.omittedSpans} more spans than a game keeps.`);
  }
  return play.spans.map(([startMs, endMs], index) => ({
    participant: codesOf(summary).join(' '),
    visit: visitOf(summary),
    id,
    startedAt,
    mode: setup.mode,
    seats: setup.seats.join(' '),
    span: index + 1,
    startS: startMs / 1000,
    durationS: (endMs - startMs) / 1000,
    maxGapS: play.maxGapMs / 1000,
  }));
}

export async function exportSpans({ dataDir }: { dataDir: string }): Promise<void> {
  const ids = await gameIdsIn(dataDir);
  function* rows(): Generator<object> {
    for (const summary of summariesOf(dataDir, ids, 'Exporting', true)) yield* spanRows(summary);
  }
  await printCsv(rows(), Object.keys(SPAN_COLUMNS));
}

export async function printChart(code: number, { dataDir }: { dataDir: string }): Promise<void> {
  const visits = await visitsOf(code, summariesOf(dataDir, await gameIdsIn(dataDir), 'Reading'));
  if (visits.length === 0)
    throw new Error(`no game of participant ${code} is logged. "tumtris study export" lists them`);
  process.stdout.write(chartOf(code, visits));
}
