import { createSocket, type Socket } from 'node:dgram';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOOPBACK, TUIO_PORT } from '../../../shared/stored/settings.ts';
import { isStreamPeer } from '../../host/inputs/stream.ts';
import { failureAt } from '../../host/log/errors.ts';
import { openCapture } from './capture.ts';

/** Each sender takes a socket. This is far more than a table has trackers, and far fewer than a system allows. */
const MAX_SENDERS = 200;
/** The longest delay that Node's timers accept. A longer one would fire at once. */
const MAX_SLEEP_MS = 2 ** 31 - 1;

/** Sends a capture's datagrams to loopback with their recorded timing. */
export async function replay(path: string, options: { tuioPort?: number }): Promise<void> {
  const { events } = await openCapture(path);
  // A socket for each recorded sender, so that the receiver can still tell them apart.
  const senders = new Map<string, Socket>();
  let zeroMs: number | undefined;

  function senderFor(name: string): Socket {
    const known = senders.get(name);
    if (known) return known;
    if (senders.size === MAX_SENDERS) throw new Error(`${path}: more than ${MAX_SENDERS} senders`);
    const socket = createSocket('udp4').bind(0, LOOPBACK).unref();
    senders.set(name, socket);
    return socket;
  }

  for await (const { t, port, peer, osc } of events) {
    zeroMs ??= performance.now() - t;
    const waitMs = zeroMs + t - performance.now();
    if (waitMs > 0) await sleep(Math.min(waitMs, MAX_SLEEP_MS));
    const name = `${peer} ${port}`;
    if (osc === undefined) {
      senders.get(name)?.close();
      senders.delete(name);
      continue;
    }
    const socket = senderFor(name);
    // The port of a TCP or WebSocket connection means nothing in UDP.
    const target = options.tuioPort ?? (isStreamPeer(peer) ? TUIO_PORT : port);
    await new Promise<void>((resolve, reject) => {
      socket.send(Buffer.from(osc, 'base64'), target, LOOPBACK, (error) =>
        error ? reject(failureAt(`${path}, at ${t} ms`, error)) : resolve(),
      );
    });
  }
}
