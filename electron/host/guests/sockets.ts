// The guests' socket.io server, and the limits that hold from a session's first packet.
import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server } from 'socket.io';
import type { ToGuest } from '../../../shared/protocol/guest.ts';
import type { GuestSocket } from './connection.ts';
import { BYTES, createAllowance, createQuota, MAX_MESSAGE_BYTES, MAX_UNSEATED, MESSAGES } from './limits.ts';

/** A device that has lost the network is missed after these two together. */
const PING = { pingInterval: 2000, pingTimeout: 5000 };

type Session = GuestSocket['conn'];

interface SocketListener {
  /** Returns whether the socket has been given a seat. */
  onSocket(socket: GuestSocket): boolean;
  onOverLimit(session: Session): void;
}

/** Another site's page must not use up the guesses of a browser that can reach us. */
const isOwnPage = ({ headers: { origin, host } }: IncomingMessage): boolean =>
  origin === undefined || (URL.canParse(origin) && new URL(origin).host === host?.toLowerCase());

/** The two transports have no code for a message that is too large, only these words. */
const isTooLarge = (error?: Error): boolean => /payload too large|Max payload size exceeded/.test(error?.message ?? '');

/** Returns the function that adds the guests' sockets to a server. They end with its connections. */
export function createSockets({ onSocket, onOverLimit }: SocketListener): (server: HttpServer) => void {
  const admit = createQuota(MAX_UNSEATED);
  const endWaits = new WeakMap<Session, () => void>();

  function guard(session: Session): void {
    // Otherwise a session that ends between two polls waits 30 s for the next, and keeps the program from ending.
    session.transport.discard();
    const endWait = admit(session.remoteAddress);
    if (!endWait) return void session.close(true);
    endWaits.set(session, endWait);
    const [messages, bytes] = [createAllowance(MESSAGES), createAllowance(BYTES)];
    session.on('packet', ({ data = '' }) => {
      const isText = typeof data === 'string';
      if (isText && messages.tryRemoveTokens(1) && bytes.tryRemoveTokens(Buffer.byteLength(data))) return;
      onOverLimit(session);
      session.close();
    });
    // This has to be heard before socket.io takes the end for a lost connection, which keeps the seat.
    session.prependListener('close', (_reason, error) => {
      endWait();
      if (isTooLarge(error)) onOverLimit(session);
    });
  }

  return (server) => {
    const io = new Server<Record<string, never>, ToGuest>(server, {
      ...PING,
      serveClient: false,
      connectTimeout: MAX_UNSEATED.ms,
      maxHttpBufferSize: MAX_MESSAGE_BYTES,
      allowRequest: (request, answer) => answer(null, isOwnPage(request)),
    });
    io.engine.on('connection', guard);
    io.on('connection', (socket) => {
      if (onSocket(socket)) endWaits.get(socket.conn)?.();
    });
  };
}
