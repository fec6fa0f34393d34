import type { Vec } from '../geometry.ts';
import type { Change } from '../table.ts';
import type { Profile } from './profile.ts';

/** Where a datagram came from: our port, and the sender's `address:port`. */
export interface Origin {
  port: number;
  peer: string;
}

export interface Report {
  trackerHeard: boolean;
  damagedDatagrams: number;
  /** OSC addresses that arrived and that no dialect reads. */
  unknownAddresses: string[];
}

/** Bytes in, changes of the table state out. Times are in ms on one clock that never runs backwards. */
export interface Pipeline {
  receive(bytes: Uint8Array, origin: Origin, tMs: number): void;
  /** One frame of the virtual table: the centres of its cubes, in mm. */
  receiveCubes(cubes: readonly Vec[], tMs: number): void;
  /** Fires the timers that are due, each at its own time. */
  advance(tMs: number): void;
  /** When `advance` next has something to do. */
  nextDeadline(): number | null;
  report(): Report;
}

export function createPipeline(_profile: Profile, _onChanges: (t: number, changes: Change[]) => void): Pipeline {
  return {
    receive() {},
    receiveCubes() {},
    advance() {},
    nextDeadline: () => null,
    report: () => ({ trackerHeard: false, damagedDatagrams: 0, unknownAddresses: [] }),
  };
}
