import { type Change, coalesce } from '../table.ts';

/** Enough to keep a healthy link busy, and too few to build up lag behind a stalled reader. */
const MAX_UNANSWERED = 3;
/** Some minutes of events, downs and ups. A reader that is further behind is better off starting afresh. */
const MAX_BACKLOG = 5000;

/** A `snapshot` message in parts. Its game is turned into JSON once, however many subscribers there are. */
export interface Update {
  gameKey: string;
  snapshotJson: string;
  eventsJson: string[];
  changes: Change[];
}

export interface Outbox {
  /** Sends at once, unless the reader is behind; then it sends when the reader catches up. */
  post(update: Update): void;
  /** The reader has handled one message. */
  ack(): void;
}

const textOf = ({ snapshotJson, eventsJson, changes }: Update): string =>
  `{"type":"snapshot","changes":${JSON.stringify(changes)},"events":[${eventsJson.join()}],"snapshot":${snapshotJson}}`;

/** Back-pressure for one subscriber: a slow one gets the newest snapshot and positions, and every event, down and up. */
export function createOutbox(send: (text: string) => void, onOverflow: () => void): Outbox {
  let unanswered = 0;
  /** One for each game, since events make sense only with their own game's snapshot. */
  const waiting: Update[] = [];

  function flush(): void {
    for (; unanswered < MAX_UNANSWERED && waiting.length > 0; unanswered++) send(textOf(waiting.shift() as Update));
  }

  return {
    post(update) {
      const last = waiting.at(-1);
      if (last?.gameKey === update.gameKey) {
        last.snapshotJson = update.snapshotJson;
        last.eventsJson.push(...update.eventsJson);
        if (update.changes.length > 0) last.changes = coalesce([...last.changes, ...update.changes]);
      } else waiting.push({ ...update, eventsJson: [...update.eventsJson] });
      flush();
      const backlog = waiting.reduce((sum, { eventsJson, changes }) => sum + 1 + eventsJson.length + changes.length, 0);
      if (backlog > MAX_BACKLOG) onOverflow();
    },
    ack() {
      unanswered = Math.max(0, unanswered - 1);
      flush();
    },
  };
}
