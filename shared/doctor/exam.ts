import type { ExposureTally } from '../camera/exposure.ts';
import type { Report } from '../tracking/pipeline.ts';
import type { Profile } from '../tracking/profile.ts';
import type { RawFrame } from '../tracking/raw.ts';
import { MAX_STREAMS } from '../tuio/limits.ts';
import { cameraLights, cameraSymptoms, exposureFindings, isCamera } from './camera.ts';
import type { Diagnosis, Finding } from './findings.ts';
import { addFrame, createHistory, HISTORY_MS, type StreamHistory, tallySince } from './history.ts';
import type { Notice } from './notices.ts';
import { bySender, figuresOf, isBlinded, timingFindings } from './senders.ts';
import { type Conditions, hasSizelessToken, lightsOf, type StreamSummary, symptomsOf } from './symptoms.ts';
import { share, sumTallies } from './tally.ts';

export type { Diagnosis, Finding } from './findings.ts';

/** Damage is a fault from this many datagrams, if they are also this share of all. */
const DAMAGE = { count: 5, share: 0.1 };
/** A tracker that sends more frames a second than this is streaming, and not just sending heartbeats. */
const STREAMING_HZ = 5;

type Counters = Pick<Report, 'damagedDatagrams' | 'unknownDatagrams' | 'roomDatagrams'>;

/** What the doctor has seen so far. */
export interface Exam {
  /** Each stream's history by its id, ordered from the least to the most recently heard. */
  histories: Map<number, StreamHistory>;
  hasSeenPoints: boolean;
  /** The report's counters as earlier diagnoses found them, to tell what is recent. */
  counters: (Counters & { tMs: number })[];
}

export interface Circumstances {
  report: Report;
  /** The inputs' notices. Those of other kinds are ignored. */
  notices: readonly Notice[];
  profile: Profile;
  tMs: number;
  /** Judges only this much of the past, up to 30 s. */
  windowMs?: number;
  /** How bright the camera's pictures were, if they could be seen. */
  exposure?: ExposureTally;
}

export const createExam = (tMs: number): Exam => ({
  histories: new Map(),
  hasSeenPoints: false,
  counters: [{ tMs, damagedDatagrams: 0, unknownDatagrams: 0, roomDatagrams: 0 }],
});

export function examine(exam: Exam, frame: RawFrame): void {
  const { histories } = exam;
  const history = histories.get(frame.stream) ?? createHistory(frame);
  histories.delete(frame.stream);
  histories.set(frame.stream, history);
  const [quietest] = histories.keys();
  if (histories.size > MAX_STREAMS && quietest !== undefined) histories.delete(quietest);
  addFrame(history, frame);
  exam.hasSeenPoints ||= frame.points.length > 0;
}

function countedSince(exam: Exam, report: Counters, fromMs: number, tMs: number) {
  const { damagedDatagrams, unknownDatagrams, roomDatagrams } = report;
  const before = exam.counters.findLast((counters) => counters.tMs <= fromMs);
  const expired = exam.counters.findLastIndex((counters) => counters.tMs <= tMs - HISTORY_MS);
  exam.counters = [
    ...exam.counters.slice(Math.max(0, expired)),
    { tMs, damagedDatagrams, unknownDatagrams, roomDatagrams },
  ];
  return {
    damaged: damagedDatagrams - (before?.damagedDatagrams ?? 0),
    unknown: unknownDatagrams - (before?.unknownDatagrams ?? 0),
    room: roomDatagrams - (before?.roomDatagrams ?? 0),
  };
}

const faultIf = (isFault: boolean): Finding['severity'] => (isFault ? 'fault' : 'hint');

function inputFindings(notice: Notice, isHeard: boolean): Finding[] {
  switch (notice.kind) {
    case 'port-taken':
    case 'not-this-computer':
    case 'camera':
      return [{ ...notice, severity: 'fault' }];
    case 'unreachable':
    case 'not-tuio':
      return [{ ...notice, severity: faultIf(!isHeard) }];
    default:
      return [];
  }
}

/** Explains why no point has come. An empty table is no fault, but a tracker that could not report a point is. */
function emptinessOf(
  exam: Exam,
  summaries: readonly StreamSummary[],
  { camera }: Profile,
  isRoomHeard: boolean,
): Finding {
  if (summaries.some(isCamera)) return { kind: 'empty', severity: 'hint' };
  if (camera && summaries.length === 0) return { kind: 'camera', trouble: 'silent', severity: 'fault' };
  // A room's tracker has no points. In TUIO 2 its frames also look like those of an empty table.
  if (isRoomHeard && summaries.every(({ history }) => history.last.dialect === 'TUIO 2.0'))
    return { kind: 'room', severity: 'hint' };
  const isStreaming = ({ history, tally }: StreamSummary) =>
    history.last.kind !== 'marker' && tally.intervals > 0 && tally.intervalsMs / tally.intervals < 1000 / STREAMING_HZ;
  if (exam.hasSeenPoints || summaries.some(isStreaming)) return { kind: 'empty', severity: 'hint' };
  return { kind: summaries.length > 0 ? 'blobs-off' : 'silence', severity: 'fault' };
}

/**
 * Reports a tracker that sends no blobs. It is a fault only if a token is seen, since fingers and markers need none.
 */
function blobFindings(
  summaries: readonly StreamSummary[],
  conditions: Conditions,
  lights: Diagnosis['lights'],
): Finding[] {
  const hasBlobs = summaries.some(({ history, tally }) => history.last.kind !== 'marker' && tally.described > 0);
  if (lights === 'alternating' || conditions.profile.lights === 'alternating' || hasBlobs) return [];
  return summaries.some((summary) => hasSizelessToken(summary, conditions))
    ? [{ kind: 'no-sizes', severity: 'fault' }]
    : [{ kind: 'blobs-off', severity: 'hint' }];
}

/** Sorts faults before hints, and lists a finding once even if several streams show it. */
function ranked(findings: readonly Finding[]): Finding[] {
  const nameOf = (finding: Finding) =>
    'port' in finding || 'address' in finding ? JSON.stringify(finding) : finding.kind;
  const sorted = findings.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return sorted.filter((finding, i) => sorted.findIndex((other) => nameOf(other) === nameOf(finding)) === i);
}

export function diagnose(exam: Exam, circumstances: Circumstances): Diagnosis {
  const { report, notices, profile, tMs, windowMs = Infinity, exposure } = circumstances;
  const fromMs = tMs - windowMs;
  const conditions = { profile, fromMs, noisy: report.noisy };
  const summaries = [...exam.histories.values()]
    .map((history) => ({ history, tally: tallySince(history, fromMs) }))
    .filter(({ tally }) => tally.frames > 0);
  const { frames, points } = sumTallies(summaries.map(({ tally }) => tally));
  const senders = bySender(summaries);
  const trackers = summaries.filter((one) => !isCamera(one));
  const seen = [cameraLights(summaries), ...trackers.map(({ tally }) => lightsOf(tally))];
  const lights = (['alternating', 'steady'] as const).find((kind) => seen.includes(kind)) ?? 'unknown';
  const { damaged, unknown, room } = countedSince(exam, report, fromMs, tMs);
  const isRoomHeard = room > 0;

  const findings = notices.flatMap((notice) => inputFindings(notice, frames > 0 || isRoomHeard));
  for (const address of unknown > 0 ? report.unknownAddresses : []) {
    findings.push({ kind: 'unknown-profile', severity: faultIf(points === 0 && !isRoomHeard), address });
  }
  if (damaged > 0 && report.lastFlaw) {
    const isHeavy = damaged >= DAMAGE.count && share(damaged, damaged + frames + room) >= DAMAGE.share;
    findings.push({
      kind: 'damaged',
      severity: faultIf(isHeavy || (frames === 0 && !isRoomHeard)),
      count: damaged,
      flaw: report.lastFlaw,
    });
  }
  if (report.overloaded) findings.push({ kind: 'overloaded', severity: 'fault' });
  if (senders.some(isBlinded)) findings.push({ kind: 'blinded', severity: 'fault' });
  if (exposure) findings.push(...exposureFindings(exposure, points > 0));

  if (points > 0) {
    const symptoms = summaries.flatMap((one) => (isCamera(one) ? cameraSymptoms : symptomsOf)(one, conditions));
    // With positions in pixels, nothing maps onto the table, so tokens cannot be judged.
    if (trackers.length > 0 && !symptoms.some(({ kind }) => kind === 'pixels'))
      findings.push(...blobFindings(summaries, conditions, lights));
    findings.push(...symptoms);
    findings.push(...senders.flatMap(timingFindings));
  } else if (findings.every(({ severity }) => severity === 'hint'))
    findings.push(emptinessOf(exam, summaries, profile, isRoomHeard));
  if (trackers.length === 0 && summaries.length > 0) for (const finding of findings) finding.isOfCamera = true;
  return { senders: senders.map(figuresOf), lights, findings: ranked(findings) };
}
