import type { Socket } from 'node:net';
import type { Origin } from '../../../shared/tracking/pipeline.ts';
import { createSplitter } from '../../../shared/tuio/framing.ts';

/** Silence is normal for a tracker, so only TCP keep-alive probes, sent after this long, can detect a pulled cable. */
export const KEEP_ALIVE_MS = 5000;

/** The scheme keeps a connection apart from a UDP sender with the same numbers. */
export const streamOrigin = (scheme: 'tcp' | 'ws', port: number, socket: Socket): Origin => ({
  port,
  peer: `${scheme}://${socket.remoteAddress}:${socket.remotePort}`,
});

export const isStreamPeer = (peer: string): boolean => peer.includes('://');

/** Passes on the packets of a TCP connection, until bytes arrive that cannot be split into packets. */
export function readPackets(
  socket: Socket,
  onPacket: (bytes: Uint8Array) => void,
  onNonsense: (error: unknown) => void,
): void {
  const split = createSplitter();
  socket.setKeepAlive(true, KEEP_ALIVE_MS).on('data', (chunk) => {
    let packets: Uint8Array[];
    try {
      packets = split(chunk);
    } catch (error) {
      socket.destroy();
      return onNonsense(error);
    }
    for (const packet of packets) onPacket(packet);
  });
}
