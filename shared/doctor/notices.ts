import type { Flaw } from '../tuio/flaws.ts';

/** Why the table's own camera gives no frames. One that is `silent` has opened, but no pictures come. */
export const CAMERA_TROUBLES = ['missing', 'denied', 'busy', 'silent'] as const;
export type CameraTrouble = (typeof CAMERA_TROUBLES)[number];

/** Something that the people at the table should know. The page puts it into words. */
export type Notice =
  | { kind: 'port-taken'; port: number }
  | { kind: 'not-this-computer'; address: string }
  | { kind: 'unreachable'; address: string }
  | { kind: 'not-tuio'; address: string }
  | { kind: 'damaged'; flaw: Flaw }
  | { kind: 'overloaded' }
  | { kind: 'noisy' }
  | { kind: 'unknown-profile'; address: string }
  | { kind: 'tracker-gone' }
  /** The table is set up for a tracker, and none has been heard since the start. */
  | { kind: 'tracker-missing' }
  | { kind: 'camera'; trouble: CameraTrouble }
  | { kind: 'not-saved'; file: string }
  /**
   * The file was damaged, and its copy is at `keptAs`. With `fields`, only those were wrong, and the rest is in use.
   */
  | { kind: 'recovered'; file: string; keptAs: string; fields?: string[] }
  /** The file was missing, and has been put back from its last good copy. */
  | { kind: 'restored'; file: string }
  | { kind: 'newer-version'; file: string };

export const isTrackerSilent = (notices: readonly Notice[]): boolean =>
  notices.some(({ kind }) => kind === 'tracker-gone' || kind === 'tracker-missing');
