import type { WebSocket } from 'ws';
import { type Greeting, remoteMessageSchema, type Sight, type ToRemote } from '../../shared/protocol/remote.ts';
import { type Client, readMessages } from './server/client.ts';

/** Joins one command at a time to one page. */
export interface Relay {
  welcome(socket: WebSocket, page: Client | undefined, greeting: Greeting): void;
  passOn(page: Client, sight: Sight): void;
  losePage(page: Client): void;
}

const send = (socket: WebSocket, message: ToRemote): void => socket.send(JSON.stringify(message));

function refuse(socket: WebSocket, reason: string): void {
  send(socket, { type: 'refused', reason });
  socket.close();
}

export function createRelay(): Relay {
  let joined: { socket: WebSocket; page: Client } | undefined;
  return {
    welcome(socket, page, greeting) {
      readMessages(socket, remoteMessageSchema, 'a command', (message) => page?.send(message));
      if (!page) return refuse(socket, 'the table is running, but no page is open. Open the address that it printed');
      if (joined) return refuse(socket, 'another command is playing on the table');
      joined = { socket, page };
      socket.on('close', () => {
        joined = undefined;
        page.send({ type: 'unstage' });
      });
      send(socket, greeting);
    },
    passOn(page, sight) {
      if (joined?.page === page) send(joined.socket, sight);
    },
    losePage(page) {
      if (joined?.page === page) refuse(joined.socket, "the table's page was closed");
    },
  };
}
