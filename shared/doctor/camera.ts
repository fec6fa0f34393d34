// What the doctor makes of the table's own camera. It has none of a tracker's settings, and so none of their faults.
import { type ExposureTally, judgeExposure } from '../camera/exposure.ts';
import type { Diagnosis, Finding } from './findings.ts';
import { type Conditions, flickerOf, hasStrays, type StreamSummary } from './symptoms.ts';

/** Two lights take turns if their last frames are no more than this many periods apart. */
const TURN_PERIODS = 3;

export const isCamera = ({ history }: StreamSummary): boolean => history.last.dialect === 'camera';

/** The detector has told the lights apart already, and gives each a stream of its own. */
export function cameraLights(summaries: readonly StreamSummary[]): Diagnosis['lights'] {
  const [newest, next] = summaries
    .filter(isCamera)
    .map(({ history }) => history.last)
    .filter(({ kind }) => kind === 'blob')
    .sort((a, b) => b.tMs - a.tMs);
  if (!newest) return 'unknown';
  if (next && newest.tMs - next.tMs <= TURN_PERIODS * newest.periodMs) return 'alternating';
  // Both lights may look alike on a bare table.
  return summaries.some((one) => isCamera(one) && one.tally.points > 0) ? 'steady' : 'unknown';
}

export function cameraSymptoms({ history, tally }: StreamSummary, { noisy }: Conditions): Finding[] {
  if (history.last.kind === 'marker') return [];
  if (hasStrays(tally, noisy)) return [{ kind: 'sunlight', severity: 'fault' }];
  // Parts of a hand come and go too, so flicker counts only where tokens lie.
  return history.last.tokens.length > 0 ? flickerOf(tally) : [];
}

/** A bare FTIR table is black, and shadows show well on white, so only a white picture with nothing in it is a fault. */
export function exposureFindings(exposure: ExposureTally, hasSeenPoints: boolean): Finding[] {
  return judgeExposure(exposure, 0).flatMap((kind): Finding[] =>
    kind === 'slow' ? [] : [{ kind, severity: kind === 'blown-out' && !hasSeenPoints ? 'fault' : 'hint' }],
  );
}
