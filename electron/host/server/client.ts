import type { WebSocket } from 'ws';
import { type HostMessage, type Request, requestSchema } from '../../../shared/protocol/messages.ts';
import { createOutbox, type Update } from '../../../shared/protocol/outbox.ts';
import { type Grant, maySee, maySend, seesContacts } from '../../../shared/protocol/roles.ts';
import { failureAt, logError, parseJson } from '../log/errors.ts';

const POLICY_VIOLATION = 1008;

/** Whoever the host pushes messages to. */
export interface Subscriber {
  grant: Grant;
  send(message: HostMessage): void;
  post?(update: Update): void;
}

/** A subscriber at the other end of a socket. It is sent only what its role may see. */
export interface Client extends Required<Subscriber> {
  /** What was sent is piling up unread. */
  isBehind(): boolean;
}

/** Hangs up on the first message that breaks the protocol or oversteps the role. */
export function createClient(socket: WebSocket, grant: Grant, onRequest: (request: Request) => void): Client {
  const { role } = grant;
  const outbox = createOutbox(
    (text) => socket.send(text),
    () => socket.terminate(),
  );

  function refuse(error: unknown): void {
    logError(failureAt(`refused a message from a ${role} subscriber`, error));
    socket.close(POLICY_VIOLATION);
  }

  function parse(text: string): Request | undefined {
    try {
      const request = parseJson(requestSchema, text);
      if (!maySend(grant, request)) throw new Error(`it may not send this ${request.type}`);
      return request;
    } catch (error) {
      refuse(error);
      return undefined;
    }
  }

  socket.on('error', refuse);
  socket.on('message', (data) => {
    const request = socket.readyState === socket.OPEN ? parse(data.toString()) : undefined;
    if (request?.type === 'ack') outbox.ack();
    else if (request) onRequest(request);
  });
  return {
    grant,
    send(message) {
      if (maySee(role, message.type)) socket.send(JSON.stringify(message));
    },
    post(update) {
      if (maySee(role, 'snapshot')) outbox.post(seesContacts(role) ? update : { ...update, changes: [] });
    },
    isBehind: () => socket.bufferedAmount > 0,
  };
}
