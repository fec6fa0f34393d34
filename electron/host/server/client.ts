import type { WebSocket } from 'ws';
import type { ZodType } from 'zod';
import { type HostMessage, type PageMessage, pageMessageSchema } from '../../../shared/protocol/messages.ts';
import { createOutbox } from '../../../shared/protocol/outbox.ts';
import type { Change } from '../../../shared/table.ts';
import { complain, failureAt, parseJson } from '../log/errors.ts';

const POLICY_VIOLATION = 1008;

export type Request = Exclude<PageMessage, { type: 'ack' }>;

/** One connected page. */
export interface Client {
  send(message: HostMessage): void;
  post(changes: readonly Change[]): void;
  /** What was sent is piling up unread. */
  isBehind(): boolean;
}

/** Hangs up on the first message that breaks the protocol. */
export function readMessages<T>(
  socket: WebSocket,
  schema: ZodType<T>,
  sender: string,
  hear: (message: T) => void,
): void {
  function refuse(error: unknown): void {
    complain(failureAt(`refused a message from ${sender}`, error));
    socket.close(POLICY_VIOLATION);
  }

  socket.on('error', refuse);
  socket.on('message', (data) => {
    if (socket.readyState !== socket.OPEN) return;
    let message: T;
    try {
      message = parseJson(schema, data.toString());
    } catch (error) {
      return refuse(error);
    }
    hear(message);
  });
}

export function createClient(socket: WebSocket, onRequest: (request: Request) => void): Client {
  const send = (message: HostMessage): void => socket.send(JSON.stringify(message));
  const outbox = createOutbox((changes) => send({ type: 'changes', changes }));
  readMessages(socket, pageMessageSchema, 'the page', (message) =>
    message.type === 'ack' ? outbox.ack() : onRequest(message),
  );
  return { send, post: outbox.post, isBehind: () => socket.bufferedAmount > 0 };
}
