import type { Vec } from '../../shared/geometry.ts';
import type { Guest } from '../game-kit/guest.ts';

/** A phone may report a finger more often than the host takes messages, so its moves are thinned to this pace. */
const MOVE_EVERY_MS = 15;

let lastId = 0;

export interface TableTouch {
  move(at: Vec): void;
  end(phase: 'up' | 'cancel'): void;
}

/** Puts one of the seat's fingers on the table, at a place in mm. */
export function touchTable(guest: Pick<Guest, 'send'>, from: Vec): TableTouch {
  const id = ++lastId;
  let [at, sentAt] = [from, from];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function sendMove(): void {
    timer = undefined;
    if (at === sentAt) return;
    sentAt = at;
    guest.send({ type: 'touch', phase: 'move', id, at });
    timer = setTimeout(sendMove, MOVE_EVERY_MS);
  }

  guest.send({ type: 'touch', phase: 'down', id, at });
  return {
    move(to) {
      at = to;
      if (timer === undefined) sendMove();
    },
    end(phase) {
      sendMove();
      clearTimeout(timer);
      guest.send({ type: 'touch', phase, id, at });
    },
  };
}
