// Hands each snapshot to the first-person view, and keeps the newest for a headset's frames.
import type { HeadsetAction } from '../../../../shared/games/arena/actions.ts';
import { hallWithin } from '../../../../shared/games/arena/hall.ts';
import type { Wearer } from '../../../../shared/games/arena/headset/wearer.ts';
import type { ArenaEvent } from '../../../../shared/games/arena/state.ts';
import type { GuestWorld, WorldState } from '../../../../shared/games/arena/world-state.ts';
import type { Guest } from '../../../game-kit/index.ts';
import { createFirstPerson, type FirstPerson } from '../first-person.ts';

export type ArenaGuest = Guest<GuestWorld, ArenaEvent>;

export interface MatchFeed {
  arena: FirstPerson;
  world: WorldState;
  close(): void;
}

function completed(world: WorldState, guest: ArenaGuest, { footing }: Wearer): WorldState {
  // A paused or finished game takes no poses. The host still passes them on, as people go on walking about the room.
  const idle = guest.idleActions() as Record<number, HeadsetAction | undefined>;
  const avatars = world.avatars.map((avatar, seat) => {
    const action = idle[seat];
    return action ? { ...avatar, eye: action.head, muzzle: action.wand, inRoom: action.inRoom, sentMs: null } : avatar;
  });
  // A new match has the full hall until it hears of the play area, which would flash a pillar into the real room.
  return { ...world, avatars, hall: footing?.area && !world.hall.isFitted ? hallWithin([footing.area]) : world.hall };
}

export function openMatchFeed(guest: ArenaGuest, wearer: Wearer, onEvent: (event: ArenaEvent) => void): MatchFeed {
  const feed: MatchFeed = {
    arena: createFirstPerson(guest.seat, { hasWeapon: false }),
    world: guest.state(),
    close: guest.onSnapshot(receive),
  };
  function receive(state: GuestWorld, events: ArenaEvent[]): void {
    feed.world = completed(state, guest, wearer);
    feed.arena.receive(feed.world, events, performance.now());
    for (const event of events) onEvent(event);
  }
  receive(guest.state(), []);
  return feed;
}
