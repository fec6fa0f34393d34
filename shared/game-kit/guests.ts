// A guest plays one seat on a phone or in a headset.
import type { Ownership } from '../table.ts';

export const DEVICES = ['phone', 'headset'] as const;
export type Device = (typeof DEVICES)[number];

export interface Guest {
  device: Device;
  /** The device sleeps, reloads or has lost the network. The seat is kept for it. */
  isAway: boolean;
}

/** The guests, by their seats. */
export type Guests = Record<number, Guest>;

/** Something that a seat does in the game's own terms. The match has checked it against the entry's `actions`. */
export interface ActionInput<Action = unknown> extends Ownership {
  phase: 'action';
  seat: number;
  action: Action;
}

/** A guest has come, gone away, come back or changed devices. Null is one who has left for good. */
export interface GuestChange {
  phase: 'guest';
  seat: number;
  guest: Guest | null;
}
