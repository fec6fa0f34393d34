import { quantile } from '../statistics.ts';
import { codesOf, type Summary, visitOf } from './records.ts';

/** The spans of one participant's visit, over all its games. The figures are 0 if it had none. */
export interface VisitSpans {
  startedAt: string;
  spans: number;
  medianMs: number;
  longestMs: number;
}

/** Sums up each of a participant's visits, oldest first. */
export async function visitsOf(
  code: number,
  summaries: Iterable<Summary> | AsyncIterable<Summary>,
): Promise<VisitSpans[]> {
  const lengths = new Map<string, number[]>();
  for await (const summary of summaries) {
    const visit = visitOf(summary);
    if (!visit || !codesOf(summary).includes(code)) continue;
    const lengthsMs = lengths.get(visit) ?? [];
    lengthsMs.push(...summary.play.spans.map(([startMs, endMs]) => endMs - startMs));
    lengths.set(visit, lengthsMs);
  }
  return [...lengths]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([startedAt, lengthsMs]) => {
      // Of an even number, the median is halfway between the two in the middle.
      const upperMs = lengthsMs.toSorted((a, b) => a - b)[Math.floor(lengthsMs.length / 2)];
      const medianMs = upperMs === undefined ? 0 : (quantile(lengthsMs, 0.5) + upperMs) / 2;
      return { startedAt, spans: lengthsMs.length, medianMs, longestMs: quantile(lengthsMs, 1) || 0 };
    });
}
