import type { Notice } from '../protocol.ts';
import type { Report } from '../tracking/pipeline.ts';
import type { Profile } from '../tracking/profile.ts';
import type { RawFrame } from '../tracking/raw.ts';
import type { Diagnosis } from './findings.ts';

export type { Diagnosis, Finding } from './findings.ts';

export interface Exam {
  startMs: number;
  heardMs: number;
}

export interface Circumstances {
  report: Report;
  notices: readonly Notice[];
  profile: Profile;
  tMs: number;
  windowMs?: number;
}

export const createExam = (tMs: number): Exam => ({ startMs: tMs, heardMs: -Infinity });

export function examine(exam: Exam, frame: RawFrame): void {
  exam.heardMs = frame.tMs;
}

export function diagnose(exam: Exam, { tMs, windowMs = Infinity }: Circumstances): Diagnosis {
  const isSilent = exam.heardMs < Math.max(exam.startMs, tMs - windowMs);
  return { senders: [], lights: 'unknown', findings: isSilent ? [{ kind: 'silence', severity: 'fault' }] : [] };
}
