import { connect } from 'node:net';
import { WebSocket } from 'ws';
import type { Input } from '../../../shared/stored/settings.ts';
import { MAX_PACKET_BYTES } from '../../../shared/tuio/limits.ts';
import { failureAt } from '../log/errors.ts';
import type { Attempt } from './input.ts';
import { KEEP_ALIVE_MS, readPackets, streamOrigin } from './stream.ts';

/** A connection attempt is given up after this long. The system would wait minutes for a computer that is off. */
const CONNECT_MS = 3000;
const HUNG_UP = 'the tracker closed the connection';

const failing =
  ({ address }: Input, { failed }: Attempt, kind: 'unreachable' | 'not-tuio') =>
  (cause: unknown): void =>
    failed({ notice: { kind, address }, error: failureAt(address, cause) });

export function connectTcp(input: Input, attempt: Attempt): void {
  const { sink, signal } = attempt;
  const lose = failing(input, attempt, 'unreachable');
  const socket = connect({ host: input.host, port: input.port, timeout: CONNECT_MS });
  signal.addEventListener('abort', () => socket.destroy());
  socket.on('error', lose);
  socket.on('timeout', () => lose('no answer'));
  socket.on('close', () => lose(HUNG_UP));
  socket.on('connect', () => {
    const origin = streamOrigin('tcp', input.port, socket);
    socket.setTimeout(0).on('close', () => sink.disconnect(origin));
    readPackets(socket, (bytes) => sink.receive(bytes, origin), failing(input, attempt, 'not-tuio'));
    attempt.working(`Connected to ${input.address}`);
  });
}

export function connectWebSocket(input: Input, attempt: Attempt): void {
  const { sink, signal } = attempt;
  const lose = failing(input, attempt, 'unreachable');
  const socket = new WebSocket(input.address, {
    handshakeTimeout: CONNECT_MS,
    maxPayload: MAX_PACKET_BYTES,
    perMessageDeflate: false,
  });
  signal.addEventListener('abort', () => socket.terminate());
  socket.on('error', (error) => {
    const isNonsense = (error as NodeJS.ErrnoException).code?.startsWith('WS_ERR_');
    failing(input, attempt, isNonsense ? 'not-tuio' : 'unreachable')(error);
  });
  socket.on('close', () => lose(HUNG_UP));
  socket.on('upgrade', (response) => {
    // A dead connection is detected by TCP keep-alive, because reacTIVision does not answer WebSocket pings.
    const origin = streamOrigin('ws', input.port, response.socket.setKeepAlive(true, KEEP_ALIVE_MS));
    socket.on('open', () => {
      socket.on('message', (bytes: Buffer) => sink.receive(bytes, origin));
      socket.on('close', () => sink.disconnect(origin));
      attempt.working(`Connected to ${input.address}`);
    });
  });
}
