// Turns what happens on the table, and the keys, into each seat's controls.

import {
  add,
  type Change,
  type Contact,
  count,
  distance,
  hasEnded,
  heading,
  isOn,
  type KeyPress,
  type Pad,
  type Pose,
  poseOnSheet,
  rotate,
  seatsFor,
  sub,
  type Vec,
  workPads,
} from '../../game-kit/index.ts';
import type { KeyAction } from './declarations.ts';
import { AREAS, fromEdge, HANDLE, inArena, MAP, onMap, padsOf, toEdge } from './layout.ts';
import { jump, steer } from './players.ts';
import { flat, standable } from './space.ts';
import { type Arena, type Hold, isHeld, isTriggerTouched, type Player } from './state.ts';

/** Wood that comes down this near a body's handle takes it. */
const WOOD_REACH = 110;
/** A finger this near the middle of the dock says nothing of a direction. */
const DOCK_HUB = 10;
const KEY = { metres: 0.9, radians: Math.PI / 18 };

export const handleOf = ({ controls: { head } }: Player): Pose => ({
  at: onMap(standable(flat(head.at))),
  angle: head.yaw,
});
export const noseOf = ({ at, angle }: Pose): Vec => add(at, rotate([HANDLE.nose, 0], angle));

type Grip = Pick<Hold, 'seat' | 'part'>;

/** The nearest ring or knob that is free. Wood turns its own body, so that has no knob. */
function handleAt(state: Arena, seats: number[], at: Vec): Grip | undefined {
  const grips = seats.flatMap((seat) => {
    const handle = handleOf(state.players[seat] as Player);
    const isWooden = state.holds.some((hold) => hold.seat === seat && hold.part === 'body' && hold.wood !== null);
    const body = { seat, part: 'body', gap: distance(handle.at, at) / HANDLE.radius } as const;
    const nose = { seat, part: 'nose', gap: distance(noseOf(handle), at) / HANDLE.noseRadius } as const;
    return isWooden ? [] : [body, nose].filter(({ part, gap }) => gap < 1 && !isHeld(state, seat, part));
  });
  const [nearest] = grips.sort((a, b) => a.gap - b.gap);
  return nearest && { seat: nearest.seat, part: nearest.part };
}

/** Where things overlap, the smaller one answers. */
function gripByFinger(state: Arena, seats: number[], at: Vec): Grip | undefined {
  const onArea = (area: keyof typeof AREAS, part: Hold['part']): Grip | undefined => {
    const seat = seats.find((one) => isOn(AREAS[area], toEdge(one, at)));
    return seat === undefined ? undefined : { seat, part };
  };
  const grip = onArea('dock', 'weapon') ?? handleAt(state, seats, at) ?? onArea('window', 'trigger');
  // Somebody who plays alone can aim and fire by pointing at the map, as with a mouse.
  return grip ?? (seats.length === 1 && isOn(MAP, at) ? { seat: seats[0] ?? 0, part: 'point' } : undefined);
}

function gripByWood(
  state: Arena,
  seats: number[],
  wood: Hold['wood'],
  { at, angle }: Pose,
): Omit<Hold, 'id' | 'wood'> | undefined {
  const docked = seats.find((seat) => isOn(AREAS.dock, toEdge(seat, at)));
  if (docked !== undefined)
    return { seat: docked, part: 'weapon', twist: (state.players[docked]?.controls.weapon.yaw ?? 0) - angle };
  if (!isOn(MAP, at)) return undefined;
  const gap = (seat: number): number => distance(handleOf(state.players[seat] as Player).at, at);
  const free = seats.filter((seat) => !isHeld(state, seat, 'body')).sort((a, b) => gap(a) - gap(b));
  const returning = free.find((seat) => state.lifted.some((hold) => hold.seat === seat && hold.wood === wood));
  const seat = returning ?? free.find((one) => seats.length === 1 || gap(one) < WOOD_REACH);
  // Whichever way the wood lies, the view stays as it is, and turns with it from there.
  return seat === undefined
    ? undefined
    : { seat, part: 'body', twist: (state.players[seat]?.controls.head.yaw ?? 0) - angle };
}

function follow(player: Player, { seat, part, wood, twist }: Hold, { at, angle }: Pose): void {
  const fromDock = sub(at, fromEdge(seat, AREAS.dock.at));
  if (part === 'body') steer(player, { at: inArena(at), view: wood === null ? undefined : angle + twist });
  else if (part === 'nose') steer(player, { view: heading(sub(at, handleOf(player).at)) });
  else if (part === 'point') steer(player, { aim: heading(sub(inArena(at), player.at)) });
  else if (part === 'weapon' && wood !== null) steer(player, { aim: angle + twist });
  else if (part === 'weapon' && Math.hypot(...fromDock) > DOCK_HUB) steer(player, { aim: heading(fromDock) });
}

function take(state: Arena, contact: Exclude<Contact, { kind: 'object' }>, pose: Pose): Hold | undefined {
  const seats = seatsFor(state.setup, contact);
  const wood = contact.kind === 'touch' ? null : contact.kind === 'token' ? contact.shape : contact.symbol;
  const grip = wood === null ? gripByFinger(state, seats, pose.at) : gripByWood(state, seats, wood, pose);
  const player = state.players[grip?.seat ?? -1];
  if (!grip || !player || (grip.part !== 'trigger' && isHeld(state, grip.seat, grip.part))) return undefined;
  const hold = { id: contact.id, wood, twist: 0, ...grip };
  state.holds.push(hold);
  if (grip.part === 'trigger' || grip.part === 'point') player.wantsShot = true;
  else state.events.push({ type: 'grab', at: player.controls.head.at, seat: grip.seat });
  count(state, 'grabs');
  return hold;
}

function updateTrigger(state: Arena, seat: number): void {
  steer(state.players[seat] as Player, { trigger: isTriggerTouched(state, seat) });
}

function press(state: Arena, { name, seat = 0 }: Pad<'fire' | 'jump'>): void {
  if (name === 'jump') jump(state, seat);
  else {
    (state.players[seat] as Player).wantsShot = true;
    count(state, 'grabs');
  }
}

export function applyContact(state: Arena, change: Change): void {
  const { phase, contact } = change;
  if (contact.kind === 'object') return;
  if (contact.kind === 'touch' && workPads(state, padsOf(state), change, (pad) => press(state, pad))) {
    const seat = state.padTouches.findLast(({ id, name }) => id === contact.id && name === 'fire')?.seat;
    if (seat !== undefined) updateTrigger(state, seat);
    return;
  }
  const pose = poseOnSheet(state.setup.table, { angle: 0, ...contact });
  // Wood can also be slid into its place.
  const mayTake = phase === 'down' || (phase === 'move' && contact.kind !== 'touch');
  const hold = state.holds.find(({ id }) => id === contact.id) ?? (mayTake ? take(state, contact, pose) : undefined);
  const player = state.players[hold?.seat ?? -1];
  if (!hold || !player) return;
  if (hasEnded(change)) state.holds = state.holds.filter((other) => other !== hold);
  else follow(player, hold, pose);
  // A quick lift is over before the tracking gives the wood up.
  if (phase === 'move' && 'unseen' in contact && hold.part === 'body') jump(state, hold.seat);
  if (hasEnded(change) && hold.part === 'body' && hold.wood !== null) {
    state.lifted = [...state.lifted.filter(({ seat }) => seat !== hold.seat), hold];
    if (phase === 'up') jump(state, hold.seat);
  }
  updateTrigger(state, hold.seat);
}

export function applyKey(state: Arena, { seat, key }: KeyPress<KeyAction>): void {
  const player = state.players[seat];
  if (!player) return;
  const { head, weapon } = player.controls;
  const turn = KEY.radians * (key === 'left' || key === 'swingLeft' ? -1 : 1);
  if (key === 'fire') player.wantsShot = true;
  else if (key === 'jump') jump(state, seat);
  else if (key === 'up' || key === 'down')
    steer(player, { at: add(player.at, rotate([key === 'up' ? KEY.metres : -KEY.metres, 0], head.yaw)) });
  else if (key === 'left' || key === 'right') steer(player, { view: head.yaw + turn, aim: weapon.yaw + turn });
  else steer(player, { aim: key === 'aimAhead' ? head.yaw : weapon.yaw + turn });
}
