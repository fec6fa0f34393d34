import type { Report } from '../tracking/pipeline.ts';
import type { Profile } from '../tracking/profile.ts';
import type { RawFrame } from '../tracking/raw.ts';
import { MAX_STREAMS } from '../tuio/limits.ts';
import { addFrame, type Chart, createChart, KEPT_MS, tallySince } from './chart.ts';
import type { Diagnosis, Finding } from './findings.ts';
import type { Notice } from './notices.ts';
import { bySender, figuresOf, isBlinded, timingFindings } from './senders.ts';
import { type Case, hasSizelessToken, lightsOf, type Setting, symptomsOf } from './symptoms.ts';
import { share, sumTallies } from './tally.ts';

export type { Diagnosis, Finding } from './findings.ts';

/** Damage is a fault from this many datagrams, if they are also this share of all. */
const DAMAGE = { count: 5, share: 0.1 };
/** More than greetings and heartbeats make, in frames a second. */
const STREAMING_HZ = 5;

type Counters = Pick<Report, 'damagedDatagrams' | 'unknownDatagrams'>;

/** What the doctor has seen so far. */
export interface Exam {
  /** By stream, the one heard longest ago first. */
  charts: Map<number, Chart>;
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
}

export const createExam = (tMs: number): Exam => ({
  charts: new Map(),
  hasSeenPoints: false,
  counters: [{ tMs, damagedDatagrams: 0, unknownDatagrams: 0 }],
});

export function examine(exam: Exam, frame: RawFrame): void {
  const { charts } = exam;
  const chart = charts.get(frame.stream) ?? createChart(frame);
  charts.delete(frame.stream);
  charts.set(frame.stream, chart);
  const [quietest] = charts.keys();
  if (charts.size > MAX_STREAMS && quietest !== undefined) charts.delete(quietest);
  addFrame(chart, frame);
  exam.hasSeenPoints ||= frame.points.length > 0;
}

function countedSince(exam: Exam, { damagedDatagrams, unknownDatagrams }: Counters, fromMs: number, tMs: number) {
  const before = exam.counters.findLast((counters) => counters.tMs <= fromMs);
  const expired = exam.counters.findLastIndex((counters) => counters.tMs <= tMs - KEPT_MS);
  exam.counters = [...exam.counters.slice(Math.max(0, expired)), { tMs, damagedDatagrams, unknownDatagrams }];
  return {
    damaged: damagedDatagrams - (before?.damagedDatagrams ?? 0),
    unknown: unknownDatagrams - (before?.unknownDatagrams ?? 0),
  };
}

const faultIf = (isFault: boolean): Finding['severity'] => (isFault ? 'fault' : 'hint');

function inputFindings(notice: Notice, isHeard: boolean): Finding[] {
  switch (notice.kind) {
    case 'port-taken':
    case 'not-this-computer':
      return [{ ...notice, severity: 'fault' }];
    case 'unreachable':
    case 'not-tuio':
      return [{ ...notice, severity: faultIf(!isHeard) }];
    default:
      return [];
  }
}

/** Why no point has come. An empty table is no fault, so it takes a tracker that could not report one. */
function emptinessOf(exam: Exam, cases: readonly Case[]): Finding {
  const isStreaming = ({ chart, tally }: Case) =>
    chart.last.kind !== 'marker' && tally.intervals > 0 && tally.intervalsMs / tally.intervals < 1000 / STREAMING_HZ;
  if (exam.hasSeenPoints || cases.some(isStreaming)) return { kind: 'empty', severity: 'hint' };
  return { kind: cases.length > 0 ? 'blobs-off' : 'silence', severity: 'fault' };
}

/** Fingers or markers alone may be all that lies there. Only a token that cannot be read shows a fault. */
function blobFindings(cases: readonly Case[], setting: Setting, lights: Diagnosis['lights']): Finding[] {
  const hasBlobs = cases.some(({ chart, tally }) => chart.last.kind !== 'marker' && tally.described > 0);
  if (lights === 'alternating' || setting.profile.lights === 'alternating' || hasBlobs) return [];
  return cases.some((patient) => hasSizelessToken(patient, setting))
    ? [{ kind: 'no-sizes', severity: 'fault' }]
    : [{ kind: 'blobs-off', severity: 'hint' }];
}

/** Faults first, and what several streams show only once. */
function ranked(findings: readonly Finding[]): Finding[] {
  const nameOf = (finding: Finding) =>
    'port' in finding || 'address' in finding ? JSON.stringify(finding) : finding.kind;
  const sorted = findings.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return sorted.filter((finding, i) => sorted.findIndex((other) => nameOf(other) === nameOf(finding)) === i);
}

export function diagnose(exam: Exam, { report, notices, profile, tMs, windowMs = Infinity }: Circumstances): Diagnosis {
  const fromMs = tMs - windowMs;
  const setting = { profile, fromMs, noisy: report.noisy };
  const cases = [...exam.charts.values()]
    .map((chart) => ({ chart, tally: tallySince(chart, fromMs) }))
    .filter(({ tally }) => tally.frames > 0);
  const { frames, points } = sumTallies(cases.map(({ tally }) => tally));
  const senders = bySender(cases);
  const seen = cases.map(({ tally }) => lightsOf(tally));
  const lights = (['alternating', 'steady'] as const).find((kind) => seen.includes(kind)) ?? 'unknown';
  const { damaged, unknown } = countedSince(exam, report, fromMs, tMs);

  const findings = notices.flatMap((notice) => inputFindings(notice, frames > 0));
  for (const address of unknown > 0 ? report.unknownAddresses : []) {
    findings.push({ kind: 'unknown-profile', severity: faultIf(points === 0), address });
  }
  if (damaged > 0 && report.lastFlaw) {
    const isHeavy = damaged >= DAMAGE.count && share(damaged, damaged + frames) >= DAMAGE.share;
    findings.push({
      kind: 'damaged',
      severity: faultIf(isHeavy || frames === 0),
      count: damaged,
      flaw: report.lastFlaw,
    });
  }
  if (report.overloaded) findings.push({ kind: 'overloaded', severity: 'fault' });
  if (senders.some(isBlinded)) findings.push({ kind: 'blinded', severity: 'fault' });

  if (points > 0) {
    const symptoms = cases.flatMap((one) => symptomsOf(one, setting));
    // Nothing can be said of tokens while no position is on the table.
    if (!symptoms.some(({ kind }) => kind === 'pixels')) findings.push(...blobFindings(cases, setting, lights));
    findings.push(...symptoms);
    findings.push(...senders.flatMap(timingFindings));
  } else if (findings.every(({ severity }) => severity === 'hint')) findings.push(emptinessOf(exam, cases));
  return { senders: senders.map(figuresOf), lights, findings: ranked(findings) };
}
