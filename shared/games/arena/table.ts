// Turns what happens on the table into each seat's controls.

import {
  add,
  type Change,
  type Contact,
  count,
  hasEnded,
  heading,
  length,
  type Pad,
  type Pose,
  poseOnSheet,
  scale,
  sub,
  workPads,
} from '../../game-kit/index.ts';
import { noteHand } from './assist.ts';
import { seatsAtTable } from './devices.ts';
import { gripByFinger, gripByWood, handleOf } from './grips.ts';
import { guestAt } from './guests.ts';
import { areaOf, inArena, layoutOf, padsOf, stationOf } from './layout.ts';
import { isIn, jump, steer } from './players.ts';
import { explainStray, refuse, withdrawRefusal } from './refusals.ts';
import { type Arena, type Hold, isHeld, isTriggerTouched, type Player } from './state.ts';
import { placed } from './station.ts';

/** A finger this near the middle of the dial or the stick says nothing of a direction. */
const HUB = 10;
/** The stick puts the ring this many metres ahead of its avatar. */
const STICK_LEAD = 0.5;

function follow(state: Arena, hold: Hold, { at, angle }: Pose): void {
  const { setup } = state;
  const { seat, part, wood, twist } = hold;
  const player = state.players[seat] as Player;
  const station = stationOf(setup, seat);
  const offset = sub(at, placed(station, (hold.push && station.parts.stick) || station.parts.dial).at);
  if (hold.push) hold.push = length(offset) > HUB ? scale(offset, 1 / length(offset)) : [0, 0];
  else if (part === 'body') steer(player, { at: inArena(state, at), view: wood === null ? undefined : angle + twist });
  else if (part === 'nose') steer(player, { view: heading(sub(at, handleOf(state, seat).at)) });
  else if (part === 'point') steer(player, { aim: heading(sub(inArena(state, at), player.at)) });
  else if (part === 'weapon' && wood !== null) steer(player, { aim: angle + twist });
  else if (part === 'weapon' && length(offset) > HUB) steer(player, { aim: heading(offset) });
}

/** A finger that rests on the stick sends no moves, so this keeps its player walking. */
export function pushSticks({ holds, players }: Arena): void {
  for (const { seat, push } of holds) {
    const player = players[seat];
    if (push && player) steer(player, { at: add(player.at, scale(push, STICK_LEAD)) });
  }
}

function take(
  state: Arena,
  { phase }: Change,
  contact: Exclude<Contact, { kind: 'object' }>,
  pose: Pose,
): Hold | undefined {
  const seats = seatsAtTable(state, contact);
  const wood = contact.kind === 'touch' ? null : contact.kind === 'token' ? contact.shape : contact.symbol;
  const grip = wood === null ? gripByFinger(state, seats, pose.at) : gripByWood(state, seats, wood, pose);
  const player = state.players[grip?.seat ?? -1];
  if (!grip || !player || (grip.part !== 'trigger' && isHeld(state, grip.seat, grip.part))) {
    if (phase === 'down' && grip) refuse(state, contact, grip.seat, 'taken', pose.at);
    else if (phase === 'down') explainStray(state, contact, pose.at);
    return undefined;
  }
  const hold = { id: contact.id, wood, twist: 0, ...grip };
  const fires = wood === null && grip.part !== 'body' && grip.part !== 'nose';
  state.holds.push(hold);
  player.headset = null;
  if (!fires) state.events.push({ type: 'grab', at: player.controls.head.at, seat: grip.seat });
  else if (isIn(state, player)) player.wantsShot = true;
  else refuse(state, contact, grip.seat, 'out', pose.at);
  count(state, 'grabs');
  return hold;
}

function pressJump(state: Arena, contact: Contact, { seat = 0 }: Pad): void {
  const player = state.players[seat] as Player;
  if (guestAt(state, seat)) return;
  player.inputMs = state.timeMs;
  if (!jump(state, seat))
    refuse(state, contact, seat, isIn(state, player) ? 'landFirst' : 'out', areaOf(state.setup, seat, 'jump').at);
}

function release(state: Arena, hold: Hold, { phase }: Change): void {
  state.holds = state.holds.filter((other) => other !== hold);
  if (hold.part !== 'body' || hold.wood === null) return;
  state.lifted = [...state.lifted.filter(({ seat }) => seat !== hold.seat), hold];
  if (phase === 'up') jump(state, hold.seat);
}

export function applyContact(state: Arena, change: Change): void {
  const { phase, contact } = change;
  const { sheet } = layoutOf(state.setup);
  if (contact.kind === 'object') return;
  withdrawRefusal(state, change);
  if (workPads(state, padsOf(state.setup), change, (pad) => pressJump(state, contact, pad), sheet)) return;
  const pose = poseOnSheet(sheet, { angle: 0, ...contact });
  // Wood can also be slid into its place.
  const mayTake = phase === 'down' || (phase === 'move' && contact.kind !== 'touch');
  const hold =
    state.holds.find(({ id }) => id === contact.id) ?? (mayTake ? take(state, change, contact, pose) : undefined);
  const player = state.players[hold?.seat ?? -1];
  if (!hold || !player) return;
  player.inputMs = state.timeMs;
  if (hasEnded(change)) release(state, hold, change);
  else follow(state, hold, pose);
  noteHand(state, player, hold.part);
  // A quick lift is over before the tracking gives the wood up.
  if (phase === 'move' && 'unseen' in contact && hold.part === 'body') jump(state, hold.seat);
  steer(player, { trigger: isTriggerTouched(state, hold.seat) });
}
