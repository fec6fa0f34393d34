import type { Notice } from '../../../shared/doctor/notices.ts';
import type { Origin } from '../../../shared/tracking/pipeline.ts';

/** Takes what the inputs hear: the live table, or a recording. */
export interface Sink {
  receive(bytes: Uint8Array, origin: Origin): void;
  disconnect(origin: Origin): void;
}

/** Why an input does not work, for the screen and for the terminal. */
export interface Fault {
  notice: Notice;
  error: Error;
}

export interface UdpAddress {
  host: string;
  port: number;
}

/** One try at keeping an input open. */
export interface Attempt {
  sink: Sink;
  /** Aborts when the attempt is over, and all that it opened must close. */
  signal: AbortSignal;
  /** The input works. `news` is a line for the terminal. `localUdp` is where this computer can send to it. */
  working(news: string, localUdp?: UdpAddress): void;
  /** Ends this attempt. The next one starts after a delay. */
  failed(fault: Fault): void;
}
