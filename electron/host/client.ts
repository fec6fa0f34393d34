import type { WebSocket } from 'ws';
import { createOutbox } from '../../shared/outbox.ts';
import { type HostMessage, type PageMessage, pageMessageSchema } from '../../shared/protocol.ts';
import type { Change } from '../../shared/table.ts';
import { complain, failureAt, parseJson } from './errors.ts';

const POLICY_VIOLATION = 1008;

export type Request = Exclude<PageMessage, { type: 'ack' }>;

/** One connected page. */
export interface Client {
  send(message: HostMessage): void;
  post(changes: readonly Change[]): void;
}

/** Speaks the protocol on a socket, and hangs up on the first message that breaks it. */
export function createClient(socket: WebSocket, onRequest: (request: Request) => void): Client {
  const send = (message: HostMessage): void => socket.send(JSON.stringify(message));
  const outbox = createOutbox((changes) => send({ type: 'changes', changes }));

  function refuse(error: unknown): void {
    complain(failureAt('refused a message from the page', error));
    socket.close(POLICY_VIOLATION);
  }

  socket.on('error', refuse);
  socket.on('message', (data) => {
    if (socket.readyState !== socket.OPEN) return;
    let message: PageMessage;
    try {
      message = parseJson(pageMessageSchema, data.toString());
    } catch (error) {
      return refuse(error);
    }
    if (message.type === 'ack') outbox.ack();
    else onRequest(message);
  });

  return { send, post: outbox.post };
}
