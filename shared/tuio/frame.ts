import type { Vec } from '../geometry.ts';

/** Where a datagram came from: our port, and the sender's `address:port`. */
export interface Origin {
  port: number;
  peer: string;
}

/** What tells one tracker from another across restarts: our port, and the name that it gives itself. */
export interface Sender {
  port: number;
  source?: string;
}

/** `labelled` contacts come from libTISCH, which says for each one under which light it was seen. */
export type ReadingKind = 'cursor' | 'blob' | 'marker' | 'labelled';

export type DialectName = 'TUIO 1.1' | 'TUIO 2.0' | 'CCV binary' | 'libTISCH' | 'libTISCH text' | 'camera';

/** What a sender says about one contact. Lengths are shares of the sensor's width and height. */
export interface Reading {
  sessionId: number;
  at: Vec;
  angle: number;
  size?: Vec;
  /** The share of the sensor's area that the contact covers. */
  area?: number;
  symbol?: number;
  /** libTISCH's label: a word in its text format, or else a type id whose meaning the lab has chosen. */
  label?: 'finger' | 'shadow' | number;
}

/** What a dialect makes of a datagram: a frame of one kind of contact, or a part of one. */
export interface Update {
  dialect: DialectName;
  kind: ReadingKind;
  source?: string;
  /** The ids of all live contacts. It is absent if they are unchanged. */
  alive?: number[];
  readings: readonly Reading[];
  /**
   * The frame's number. It is 0 or -1 for an unnumbered frame, and `current` for a part that does not name its frame.
   */
  sequence: number | 'current';
  /** Its packet had no `fseq`, so the rest of the frame may follow in others. */
  lacksFseq?: boolean;
  /** How the frame's end is known. If absent, it is whole once every live id has a reading. */
  ending?: 'last part' | 'more to come' | 'unmarked';
}

export interface Message {
  address: string;
  args: unknown[];
}

/** One way of writing frames in OSC. `read` skips the addresses it does not know, and throws at a flaw. */
export interface Dialect {
  knows(address: string): boolean;
  read(messages: readonly Message[]): Update[];
}

export interface Point extends Reading {
  /** Identifies the contact among those of all senders. Unlike a session id, it is never reused. */
  key: number;
  /** For how many frames it has not moved at all. A tracker repeats a contact that it has just lost. */
  stillFrames: number;
}

/** All that one stream, which is one kind of contact from one sender, sees at one moment. */
export interface Frame {
  stream: number;
  sender: Sender;
  dialect: DialectName;
  kind: ReadingKind;
  sequence: number;
  /** The time from one of this stream's frames to the next, as learned so far. 60 Hz is assumed at first. */
  periodMs: number;
  /** Frames since this stream's last, by the sender's counter: usually 1, and 0 if this is more of the same frame. */
  framesPassed: number;
  /** The sender may fall silent over things that rest. This is assumed until it has shown otherwise. */
  changesOnly: boolean;
  /** The sender has shown that it skips no frame while things rest, which is more than a heartbeat. */
  sendsEveryFrame: boolean;
  /** The sender has shown that it goes on sending over an empty table. */
  sendsWhenEmpty: boolean;
  points: Point[];
}
