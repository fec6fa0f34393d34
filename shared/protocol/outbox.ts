import { type Change, coalesce } from '../table.ts';

/** Enough to keep a healthy link busy, and too few to build up lag behind a stalled reader. */
const MAX_UNANSWERED = 3;

export interface Outbox {
  /** Sends at once, unless the reader is behind; then it sends when the reader catches up. */
  post(changes: readonly Change[]): void;
  /** The reader has handled one message. */
  ack(): void;
}

/** Back-pressure for a stream of changes: a slow reader gets the newest positions, and every down and up. */
export function createOutbox(send: (changes: Change[]) => void): Outbox {
  let unanswered = 0;
  let waiting: Change[] | null = null;

  function flush(): void {
    if (!waiting || unanswered >= MAX_UNANSWERED) return;
    const changes = waiting;
    waiting = null;
    unanswered++;
    send(changes);
  }

  return {
    post(changes) {
      waiting = waiting ? coalesce([...waiting, ...changes]) : [...changes];
      flush();
    },
    ack() {
      unanswered = Math.max(0, unanswered - 1);
      flush();
    },
  };
}
