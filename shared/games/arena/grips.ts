// Which of a seat's controls a finger or a piece of wood takes where it comes down.

import { add, distance, isOn, type Pose, rotate, type Vec } from '../../game-kit/index.ts';
import { guestAt } from './guests.ts';
import { HANDLE, layoutOf, onMap, stationOf } from './layout.ts';
import { flat, standable } from './space.ts';
import { type Arena, type Hold, holdOf, isHeld, type Player } from './state.ts';
import { isOnPart, type Parts } from './station.ts';

/** Where several play, something that comes down this near a free ring takes it. */
const RING_REACH = 140;

export type Grip = Pick<Hold, 'seat' | 'part' | 'push'> & Partial<Pick<Hold, 'twist'>>;

export const handleOf = (state: Arena, seat: number): Pose => {
  const { head } = (state.players[seat] as Player).controls;
  return { at: onMap(state, standable(state.hall, flat(head.at))), angle: head.yaw };
};

export const noseOf = ({ at, angle }: Pose): Vec => add(at, rotate([HANDLE.nose, 0], angle));

export const hasWoodenBody = (state: Arena, seat: number): boolean =>
  (holdOf(state, seat, 'body')?.wood ?? null) !== null;

/** The knob for the view appears once a player has aimed by hand. Wood turns its own body, so that has no knob. */
export const hasKnob = (state: Arena, seat: number): boolean =>
  state.players[seat]?.aimedMs !== null && !guestAt(state, seat) && !hasWoodenBody(state, seat);

/** Of a phone's player, only wood takes hold, and only of the body. So an onlooker may point at the map. */
const withoutGuests = (state: Arena, seats: number[]): number[] => seats.filter((seat) => !guestAt(state, seat));

/** The nearest ring or knob that is free. */
function handleAt(state: Arena, seats: number[], at: Vec): Grip | undefined {
  const grips = seats.flatMap((seat) => {
    const handle = handleOf(state, seat);
    const body = { seat, part: 'body', gap: distance(handle.at, at) / HANDLE.radius } as const;
    const nose = { seat, part: 'nose', gap: distance(noseOf(handle), at) / HANDLE.noseRadius } as const;
    return (hasKnob(state, seat) ? [body, nose] : [body]).filter(
      ({ part, gap }) => gap < 1 && !isHeld(state, seat, part),
    );
  });
  const [nearest] = grips.sort((a, b) => a.gap - b.gap);
  return nearest && { seat: nearest.seat, part: nearest.part };
}

function seatWith({ setup }: Arena, seats: number[], part: keyof Parts, at: Vec): number | undefined {
  return seats.find((seat) => isOnPart(stationOf(setup, seat), stationOf(setup, seat).parts[part], at));
}

/** The seat that something on the map walks for: the only one, or that of the nearest free ring within reach. */
function walkerAt(state: Arena, seats: number[], at: Vec): number | undefined {
  const gap = (seat: number): number => distance(handleOf(state, seat).at, at);
  return seats
    .filter(
      (seat) =>
        !isHeld(state, seat, 'body') && ((seats.length === 1 && !guestAt(state, seat)) || gap(seat) < RING_REACH),
    )
    .sort((a, b) => gap(a) - gap(b))[0];
}

/** Where things overlap, the smaller one answers. */
export function gripByFinger(state: Arena, allSeats: number[], at: Vec): Grip | undefined {
  const seats = withoutGuests(state, allSeats);
  const on = (area: keyof Parts, grip: Omit<Grip, 'seat'>): Grip | undefined => {
    const seat = seatWith(state, seats, area, at);
    return seat === undefined ? undefined : { seat, ...grip };
  };
  const grip =
    on('dial', { part: 'weapon' }) ??
    on('stick', { part: 'body', push: [0, 0] }) ??
    handleAt(state, seats, at) ??
    on('window', { part: 'trigger' });
  if (grip || !isOn(layoutOf(state.setup).map, at)) return grip;
  // Somebody who plays alone, and walks by another hand or by keys, aims and fires by pointing at the map.
  const [only = 0] = seats;
  if (seats.length === 1 && (isHeld(state, only, 'body') || state.players[only]?.usesKeys))
    return { seat: only, part: 'point' };
  const seat = walkerAt(state, seats, at);
  return seat === undefined ? undefined : { seat, part: 'body' };
}

/** Whichever way the wood lies, the view or the aim stays as it is, and turns with it from there. */
export function gripByWood(state: Arena, seats: number[], wood: Hold['wood'], { at, angle }: Pose): Grip | undefined {
  const controlsOf = (seat: number): Player['controls'] => (state.players[seat] as Player).controls;
  const docked = seatWith(state, withoutGuests(state, seats), 'dial', at);
  if (docked !== undefined) return { seat: docked, part: 'weapon', twist: controlsOf(docked).weapon.yaw - angle };
  if (!isOn(layoutOf(state.setup).map, at)) return undefined;
  const isReturning = (seat: number): boolean =>
    !isHeld(state, seat, 'body') && state.lifted.some((hold) => hold.seat === seat && hold.wood === wood);
  const gap = (seat: number): number => distance(handleOf(state, seat).at, at);
  const seat = seats.filter(isReturning).sort((a, b) => gap(a) - gap(b))[0] ?? walkerAt(state, seats, at);
  return seat === undefined ? undefined : { seat, part: 'body', twist: controlsOf(seat).head.yaw - angle };
}
