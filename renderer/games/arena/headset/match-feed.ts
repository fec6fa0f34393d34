// Hands each snapshot to the first-person view, and keeps the newest for a headset's frames.
import type { HeadsetAction } from '../../../../shared/games/arena/actions.ts';
import { completeWorld } from '../../../../shared/games/arena/headset/sightings.ts';
import type { Wearer } from '../../../../shared/games/arena/headset/wearer.ts';
import type { ArenaEvent } from '../../../../shared/games/arena/state.ts';
import type { GuestWorld, WorldState } from '../../../../shared/games/arena/world-state.ts';
import type { Guest } from '../../../game-kit/index.ts';
import { createFirstPerson, type FirstPerson } from '../first-person.ts';

export type ArenaGuest = Guest<GuestWorld, ArenaEvent>;

export interface MatchFeed {
  arena: FirstPerson;
  world: WorldState;
  /** When the newest snapshot came. */
  heardMs: number;
  close(): void;
}

export function openMatchFeed(guest: ArenaGuest, wearer: Wearer, onEvent: (event: ArenaEvent) => void): MatchFeed {
  const feed: MatchFeed = {
    arena: createFirstPerson(guest.seat, { hasWeapon: false }),
    world: guest.state(),
    heardMs: 0,
    close: guest.onSnapshot(receive),
  };
  function receive(state: GuestWorld, events: ArenaEvent[]): void {
    const idle = guest.idleActions() as Record<number, HeadsetAction>;
    feed.world = completeWorld(state, feed.world, idle, wearer.footing?.area ?? null);
    feed.heardMs = performance.now();
    feed.arena.receive(feed.world, events, feed.heardMs);
    for (const event of events) onEvent(event);
  }
  receive(guest.state(), []);
  return feed;
}
