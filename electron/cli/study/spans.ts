import { chartOf } from '../../../shared/study/chart.ts';
import { visitsOf } from '../../../shared/study/visits.ts';
import { printCsv, summariesIn } from './export.ts';

const COLUMNS = ['participant', 'visit', 'id', 'startedAt', 'mode', 'seats', 'span', 'startS', 'durationS', 'maxGapS'];

async function* rowsIn(dataDir: string): AsyncGenerator<object> {
  for await (const { id, startedAt, setup, participant, play } of summariesIn(dataDir)) {
    if (play.omittedSpans > 0) console.error(`${id} had ${play.omittedSpans} more spans than a game keeps.`);
    yield* play.spans.map(([startMs, endMs], index) => ({
      participant: participant?.code,
      visit: participant?.visit,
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
}

export const exportSpans = ({ dataDir }: { dataDir: string }): Promise<void> => printCsv(rowsIn(dataDir), COLUMNS);

export async function printChart(code: number, { dataDir }: { dataDir: string }): Promise<void> {
  const visits = await visitsOf(code, summariesIn(dataDir));
  if (visits.length === 0)
    throw new Error(`no game of participant ${code} is logged. "tumtris study export" lists them`);
  process.stdout.write(chartOf(code, visits));
}
