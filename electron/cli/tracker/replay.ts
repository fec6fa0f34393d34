import { createSocket, type Socket } from 'node:dgram';
import { setTimeout as sleep } from 'node:timers/promises';
import { CAMERA_SOURCE, type CameraFrame, LIGHTS } from '../../../shared/camera/frame.ts';
import { LOOPBACK, TUIO_PORT } from '../../../shared/stored/settings.ts';
import { encodeFrame, type Sighting } from '../../../shared/tuio/encode.ts';
import { isStreamPeer } from '../../host/inputs/stream.ts';
import { failureAt } from '../../host/log/errors.ts';
import { openCapture } from './capture.ts';

/** Each sender takes a socket. This is far more than a table has trackers, and far fewer than a system allows. */
const MAX_SENDERS = 200;
/** The longest delay that Node's timers accept. A longer one would fire at once. */
const MAX_SLEEP_MS = 2 ** 31 - 1;

/** A camera's frame as a tracker would send it. Its lengths are shares already, so the table is one unit wide. */
function asTuio({ sequence, blobs, markers }: CameraFrame): Uint8Array {
  const sightings: Sighting[] = [
    ...blobs.map(({ sessionId, size, area, ...blob }) => ({
      profile: '2Dblb' as const,
      id: sessionId,
      sizeMm: size,
      areaMm2: area,
      ...blob,
    })),
    ...markers.map(({ sessionId, ...marker }) => ({ profile: '2Dobj' as const, id: sessionId, ...marker })),
  ];
  return encodeFrame({ fseq: sequence, tableMm: [1, 1], sightings, source: CAMERA_SOURCE });
}

/** Sends a capture's datagrams to loopback with their recorded timing. A camera's frames go as TUIO. */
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

  function hangUp(name: string): void {
    senders.get(name)?.close();
    senders.delete(name);
  }

  function send(name: string, bytes: Uint8Array, port: number, t: number): Promise<void> {
    const socket = senderFor(name);
    return new Promise((resolve, reject) => {
      socket.send(bytes, options.tuioPort ?? port, LOOPBACK, (error) =>
        error ? reject(failureAt(`${path}, at ${t} ms`, error)) : resolve(),
      );
    });
  }

  for await (const event of events) {
    const { t } = event;
    zeroMs ??= performance.now() - t;
    const waitMs = zeroMs + t - performance.now();
    if (waitMs > 0) await sleep(Math.min(waitMs, MAX_SLEEP_MS));
    if ('camera' in event) {
      // Each light is a sender of its own.
      if (event.camera) await send(event.camera.light, asTuio(event.camera), TUIO_PORT, t);
      else LIGHTS.forEach(hangUp);
      continue;
    }
    const { port, peer, osc } = event;
    const name = `${peer} ${port}`;
    if (osc === undefined) hangUp(name);
    // The port of a TCP or WebSocket connection means nothing in UDP.
    else await send(name, Buffer.from(osc, 'base64'), isStreamPeer(peer) ? TUIO_PORT : port, t);
  }
}
