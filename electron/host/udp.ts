import { createSocket, type RemoteInfo, type Socket } from 'node:dgram';
import { once } from 'node:events';
import type { Origin } from '../../shared/tracking/pipeline.ts';
import { complain, failureAt } from './errors.ts';

export const LOOPBACK = '127.0.0.1';
const RETRY_MS = 1000;

export type OnDatagram = (bytes: Buffer, origin: Origin) => void;

/** Binds without address reuse: two listeners on one port would each miss frames, with no sign of it. */
export async function bindUdp(wantedPort: number, onDatagram: OnDatagram): Promise<Socket> {
  const socket = createSocket('udp4');
  try {
    await once(socket.bind(wantedPort, LOOPBACK), 'listening');
  } catch (error) {
    socket.close();
    throw failureAt(`UDP port ${wantedPort}`, error);
  }
  const { port } = socket.address();
  socket.on('message', (bytes, from: RemoteInfo) => onDatagram(bytes, { port, peer: `${from.address}:${from.port}` }));
  socket.on('error', complain);
  return socket;
}

/** Listens on a port, and keeps trying while another program has it. Returns how to stop. */
export async function listenUdp(
  port: number,
  onDatagram: OnDatagram,
  onTaken: (taken: boolean) => void,
): Promise<() => void> {
  let socket: Socket | undefined;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  async function attempt(): Promise<void> {
    try {
      socket = await bindUdp(port, onDatagram);
      console.error(`Listening for TUIO on UDP port ${socket.address().port}`);
      if (stopped) socket.close();
    } catch (error) {
      if (!retry) complain(error);
      if (!stopped) retry = setTimeout(attempt, RETRY_MS);
    }
    onTaken(!socket);
  }

  await attempt();
  return () => {
    stopped = true;
    clearTimeout(retry);
    socket?.close();
  };
}
