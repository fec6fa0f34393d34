import { createSocket } from 'node:dgram';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { ANY_ADDRESS, explainDirection, type Input, isLoopback, LOOPBACK } from '../../../shared/stored/settings.ts';
import { failureAt, logError } from '../log/errors.ts';
import type { Attempt, Fault } from './input.ts';
import { readPackets, streamOrigin } from './stream.ts';

/** A TCP listener takes this many connections, as each may hold an unfinished packet in memory. */
const MAX_CONNECTIONS = 16;

const accepts = ({ from }: Input, sender = ''): boolean => from.length === 0 || from.includes(sender);

/** Fails the attempt unless this computer has the address. That can change, as a table may start before its network. */
function isOwnAddress({ host, port }: Input, { failed }: Attempt): boolean {
  const interfaces = () => Object.values(networkInterfaces()).flat();
  if (host === ANY_ADDRESS || isLoopback(host) || interfaces().some((own) => own?.address === host)) return true;
  const error = new Error(`${host} is not an address of this computer. ${explainDirection(port)}`);
  failed({ notice: { kind: 'not-this-computer', address: host }, error });
  return false;
}

const portFault = (protocol: string, port: number, cause: unknown): Fault => ({
  notice: { kind: 'port-taken', port },
  error: failureAt(`${protocol} port ${port}`, cause),
});

/** Binds without address reuse: two listeners on one port would each miss frames, with no sign of it. */
export function listenUdp(input: Input, attempt: Attempt): void {
  if (!isOwnAddress(input, attempt)) return;
  const socket = createSocket({ type: 'udp4', signal: attempt.signal });
  socket.on('error', (error) => attempt.failed(portFault('UDP', input.port, error)));
  socket.bind(input.port, input.host, () => {
    const { port } = socket.address();
    socket.on('message', (bytes, sender) => {
      if (accepts(input, sender.address))
        attempt.sink.receive(bytes, { port, peer: `${sender.address}:${sender.port}` });
    });
    const host = input.host === ANY_ADDRESS ? LOOPBACK : input.host;
    const isLocal = isLoopback(host) && accepts(input, LOOPBACK);
    attempt.working(`Listening for TUIO on UDP port ${port}`, isLocal ? { host, port } : undefined);
  });
}

export function listenTcp(input: Input, attempt: Attempt): void {
  if (!isOwnAddress(input, attempt)) return;
  const { sink, signal } = attempt;
  const connections = new Set<Socket>();
  let hasLogged = false;

  const server = createServer((socket) => {
    // An error is always followed by `close`, which does the clearing up.
    socket.on('error', () => {});
    if (!accepts(input, socket.remoteAddress) || connections.size === MAX_CONNECTIONS) return void socket.destroy();
    const origin = streamOrigin('tcp', boundPort(), socket);
    connections.add(socket);
    socket.on('close', () => {
      connections.delete(socket);
      sink.disconnect(origin);
    });
    readPackets(
      socket,
      (bytes) => sink.receive(bytes, origin),
      (error) => {
        // Log only the first error, so that a sender that keeps coming back cannot fill the log.
        if (!hasLogged) logError(failureAt(`hung up on ${origin.peer}`, error));
        hasLogged = true;
      },
    );
  });
  const boundPort = (): number => (server.address() as AddressInfo).port;

  signal.addEventListener('abort', () => {
    for (const socket of connections) socket.destroy();
  });
  server.on('error', (error) => attempt.failed(portFault('TCP', input.port, error)));
  server.listen({ port: input.port, host: input.host, signal }, () =>
    attempt.working(`Listening for TUIO on TCP port ${boundPort()}`),
  );
}
