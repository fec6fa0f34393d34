// Fills in what a snapshot leaves out, so that a headset never loses sight of the real room and the people in it.
import type { Vec } from '../../../game-kit/index.ts';
import type { HeadsetAction } from '../actions.ts';
import { hallWithin } from '../hall.ts';
import type { GuestWorld, WorldState } from '../world-state.ts';

/**
 * `former` is the last result. `idle` has each headset's latest action while the game is paused or over and takes no
 * poses. `area` is the wearer's own play area.
 */
export function completeWorld(
  world: GuestWorld,
  former: WorldState,
  idle: Record<number, HeadsetAction | undefined>,
  area: Vec | null,
): WorldState {
  const avatars = world.avatars.map((avatar, seat) => {
    const action = idle[seat];
    if (action) return { ...avatar, eye: action.head, muzzle: action.wand, inRoom: action.inRoom, sentMs: null };
    // A bot may play for a headset that has lost the network, but its wearer still stands in the room.
    return world.setup.guests?.[seat]?.isAway ? { ...avatar, inRoom: former.avatars[seat]?.inRoom ?? null } : avatar;
  });
  // A new match has the full hall until it hears of the play area, which would flash a pillar into the real room.
  return { ...world, avatars, hall: area && !world.hall.isFitted ? hallWithin([area]) : world.hall };
}
