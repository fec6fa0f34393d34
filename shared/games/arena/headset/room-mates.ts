// The people who share the real room with a headset's wearer, whatever the game has made of their avatars.
import { distance } from '../../../game-kit/index.ts';
import { flat, type Point } from '../space.ts';
import type { WorldState } from '../world-state.ts';
import { chain, invert, type Placement, placePoint } from './placement.ts';

/** A room-mate whose head is nearer than this many metres, along the floor, brings a warning. */
export const WARNING_METRES = 1;

export interface RoomMate {
  seat: number;
  /** Where the head really is, in the coordinates in which the wearer sees the arena. */
  at: Point;
  metres: number;
}

/** Lists them with the nearest first. `head` is the wearer's, in the arena. */
export function roomMatesOf(
  { avatars }: WorldState,
  own: number,
  head: Point,
  toRoom: Placement,
  toArena: Placement,
): RoomMate[] {
  const roomToArena = chain(invert(toRoom), toArena);
  return avatars
    .flatMap(({ inRoom }, seat) => {
      if (!inRoom || seat === own) return [];
      const at = placePoint(roomToArena, inRoom);
      return { seat, at, metres: distance(flat(at), flat(head)) };
    })
    .sort((a, b) => a.metres - b.metres);
}
