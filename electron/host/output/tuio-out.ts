import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';
import type { Vec } from '../../../shared/geometry.ts';
import { isLoopback } from '../../../shared/stored/settings.ts';
import type { Change } from '../../../shared/table.ts';
import {
  createOutput,
  emptyTableDatagrams,
  nextOutputDue,
  noteChanges,
  type Sending,
  takeDatagrams,
} from '../../../shared/tuio/output.ts';
import { describe, hasCode, logError } from '../log/errors.ts';
import { type Destination, resolveDestination } from './destination.ts';

const SOURCE_NAME = 'TUMtris';
/** Changes wait this long before they are encoded, so that the match's answer to them reaches the page first. */
const HOLD_MS = 2;
const RETRY_MS = 5000;
/** Frames are left out while this many datagrams wait for a slow network. The next refresh makes up for them. */
const MAX_QUEUED = 256;

export interface TuioOut {
  send(changes: readonly Change[]): void;
  /** Resolves once the receiver has been told that the table is empty. */
  close(): Promise<void>;
}

/** Sends the table state to another program. Nothing that happens to the receiver or the network reaches the caller. */
export function openTuioOut(destination: Destination, tableMm: () => Vec): TuioOut {
  const output = createOutput();
  let link: { socket: Socket; source: string } | undefined;
  let timer: NodeJS.Timeout | undefined;
  let isHolding = false;
  let isClosed = false;
  let lastFailure: string | undefined;

  function schedule(action: () => void, delayMs: number): void {
    clearTimeout(timer);
    if (!isClosed) timer = setTimeout(action, Math.max(1, Math.ceil(delayMs)));
  }

  function retry(error: unknown): void {
    link?.socket.close();
    link = undefined;
    const failure = describe(error);
    if (failure !== lastFailure) logError(`cannot send TUIO to ${destination.address}, and keeps trying: ${failure}`);
    lastFailure = failure;
    schedule(connect, RETRY_MS);
  }

  async function transmit(encode: (sending: Sending) => Uint8Array[]): Promise<void> {
    if (!link) return;
    const { socket, source } = link;
    const datagrams = encode({ source, tableMm: tableMm() });
    if (socket.getSendQueueCount() > MAX_QUEUED) return;
    const errors = await Promise.all(datagrams.map((bytes) => new Promise((resolve) => socket.send(bytes, resolve))));
    // A refusal only means that the receiver does not run at the moment.
    const error = errors.find((each) => each && !hasCode(each, 'ECONNREFUSED'));
    if (error && socket === link?.socket && !isClosed) retry(error);
  }

  function flush(): void {
    isHolding = false;
    void transmit((sending) => takeDatagrams(output, sending, performance.now()));
    schedule(flush, nextOutputDue(output) - performance.now());
  }

  async function connect(): Promise<void> {
    let socket: Socket | undefined;
    try {
      const { address, family } = await resolveDestination(destination);
      socket = createSocket(family === 6 ? 'udp6' : 'udp4').unref();
      // Errors that the network reports back come as events too, and the next send meets any that lasts.
      socket.on('error', () => {}).connect(destination.port, address);
      await once(socket, 'connect');
      if (isClosed) return void socket.close();
      const own = socket.address().address;
      link = { socket, source: isLoopback(own) || own === '::1' ? SOURCE_NAME : `${SOURCE_NAME}@${own}` };
    } catch (error) {
      socket?.close();
      return retry(error);
    }
    console.error(`Sending TUIO to ${destination.address}`);
    // The receiver may still hold the contacts of an earlier run, whose ids are now given out again.
    void transmit(emptyTableDatagrams);
    flush();
  }

  void connect();
  return {
    send(changes) {
      noteChanges(output, changes, tableMm(), performance.now());
      if (!link || isHolding) return;
      isHolding = true;
      schedule(flush, HOLD_MS);
    },
    async close() {
      isClosed = true;
      clearTimeout(timer);
      await transmit(emptyTableDatagrams);
      link?.socket.close();
      link = undefined;
    },
  };
}
