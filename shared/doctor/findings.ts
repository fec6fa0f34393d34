import type { Profile } from '../tracking/profile.ts';
import type { Flaw } from '../tuio/flaws.ts';
import type { DialectName, ReadingKind, Sender } from '../tuio/frame.ts';
import type { Notice } from './notices.ts';

type InputNotice = Extract<
  Notice,
  { kind: 'port-taken' | 'not-this-computer' | 'unreachable' | 'not-tuio' | 'camera' }
>;

/** A `fault` is a mistake in the set-up that keeps people from playing. A table plays in spite of a `hint`. */
export type Finding = {
  severity: 'fault' | 'hint';
  /** It is about the table's own camera, so its cure names no tracker. */
  isOfCamera?: true;
} & (
  | InputNotice
  | { kind: 'silence' | 'empty' | 'blobs-off' | 'no-sizes' | 'blob-filter' | 'blinded' | 'sunlight' | 'overloaded' }
  | { kind: 'blob-cap' | 'stuck'; count: number }
  | { kind: 'damaged'; count: number; flaw: Flaw }
  | { kind: 'room' | 'pixels' | 'too-dark' | 'blown-out' }
  | { kind: 'flicker' | 'dropouts'; percent: number }
  | { kind: 'slow'; rateHz: number }
  | { kind: 'unknown-profile'; address: string }
  | { kind: 'wrong-lights'; seen: Profile['lights'] }
);

export interface SenderFigures extends Sender {
  dialect: DialectName;
  kinds: ReadingKind[];
  /** The camera's frames a second, under one light if it is the table's own. 0 until two frames have come. */
  rateHz: number;
  /** How far from its beat a frame arrives, as a root mean square. */
  jitterMs: number;
  /** The percentage of frames that did not arrive while something lay on the table. */
  dropoutPercent: number;
}

export interface Diagnosis {
  senders: SenderFigures[];
  lights: Profile['lights'] | 'unknown';
  /** Faults come first. */
  findings: Finding[];
}
