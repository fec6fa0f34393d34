import type { Device } from '../../shared/game-kit/guests.ts';
import type { Farewell, GuestRequest, GuestView, GuestWelcome } from '../../shared/protocol/guest.ts';

export type LinkStatus =
  /** The first connection is being made, or a lost one is being made again. */
  | { is: 'connecting' }
  | ({ is: 'seated' } & GuestWelcome)
  /** The device has no seat and no code, so the page asks for one to be typed. */
  | { is: 'codeless' }
  | { is: 'ended'; why: Farewell };

export interface GuestListener {
  onStatus(status: LinkStatus): void;
  /** `events` are those since the last view. A view is never changed later, and shares unchanged parts with the next. */
  onView(view: GuestView, events: unknown[]): void;
}

/** A guest's way to the host. It connects again by itself for as long as the seat is kept. */
export interface GuestLink {
  /** What is sent while the connection is down is dropped. */
  send(request: Exclude<GuestRequest, { type: 'presence' }>): void;
  /** Tries a code that was typed. Spaces in it do not matter. */
  join(typedCode: string): void;
  /** A device starts as a phone that is there. What is set here is repeated after each new connection. */
  setPresence(presence: { device?: Device; isAway?: boolean }): void;
  /** The address that opens this same seat over HTTPS, or null before the first connection. */
  secureAddress(): string | null;
  close(): void;
}
