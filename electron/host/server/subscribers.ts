import type { HostMessage } from '../../../shared/protocol/messages.ts';
import type { Update } from '../../../shared/protocol/outbox.ts';
import { maySee } from '../../../shared/protocol/roles.ts';
import type { Subscriber } from './client.ts';

export interface Subscribers {
  /** Returns its own undo. */
  add(subscriber: Subscriber): () => void;
  /** Sends to all whose role may see it, except the one that it came from. */
  broadcast(message: HostMessage, except?: Subscriber): void;
  post(update: Update): void;
  /** How many of the table's pages are connected. */
  readonly pages: number;
}

const isPage = ({ grant }: Subscriber): boolean => grant.role === 'table';

export function createSubscribers(): Subscribers {
  let all: Subscriber[] = [];
  return {
    add(subscriber) {
      // The table's page comes first, as a piece must stay under its token however many are watching.
      all = isPage(subscriber) ? [subscriber, ...all] : [...all, subscriber];
      return () => {
        all = all.filter((other) => other !== subscriber);
      };
    },
    broadcast(message, except) {
      for (const one of all) if (one !== except && maySee(one.grant.role, message.type)) one.send(message);
    },
    post(update) {
      for (const one of all) one.post?.(update);
    },
    get pages() {
      return all.filter(isPage).length;
    },
  };
}
