// What the match does for its guests' comings and goings, and with what they send.
import { type ActionInput, type Guest, peopleIn } from '../../game-kit/index.ts';
import type { ArenaAction } from './actions.ts';
import { applyHeadset } from './headset-play.ts';
import { applyPhone } from './phone-play.ts';
import type { Arena, ArenaEvent, Player } from './state.ts';

/** The guest who plays a seat now, if no bot stands in for them. */
export const guestAt = ({ setup }: Arena, seat: number): Guest | undefined =>
  setup.seats[seat] === 'person' ? setup.guests?.[seat] : undefined;

/** Whether a person plays this seat by its station's controls. */
export const isAtTable = (state: Arena, seat: number): boolean =>
  state.setup.seats[seat] === 'person' && !guestAt(state, seat);

export function applyAction(state: Arena, input: ActionInput): void {
  const { seat, action } = input as ActionInput<ArenaAction>;
  const player = state.players[seat];
  if (!player) return;
  if (action.type === 'headset') applyHeadset(state, player, seat, action);
  else applyPhone(state, player, seat, action);
}

/** A guest with a headset is away until its poses arrive. */
export function guestChanged(state: Arena, seat: number): void {
  const [player, guest] = [state.players[seat], guestAt(state, seat)];
  if (!player) return;
  if (guest?.device !== 'headset') player.headset = null;
  else if (guest.isAway || !player.headset)
    player.headset = { isAway: true, inRoom: player.headset?.inRoom ?? null, leeway: 0, safeUntilMs: 0 };
}

function isAwaited({ setup, players }: Arena, seat: number): boolean {
  const { headset, heardMs, walkedMs, aimedMs } = players[seat] as Player;
  if (headset) return headset.isAway;
  return setup.guests?.[seat] !== undefined && (heardMs ?? walkedMs ?? aimedMs) === null;
}

/** The match waits while all of its people are away from their headsets, or have yet to touch their phones. */
export function isWaiting(state: Arena): boolean {
  const people = peopleIn(state.setup);
  return !state.lesson && people.length > 0 && people.every((seat) => isAwaited(state, seat));
}

/** Refusals and grabs happen on the table, so guests do not hear of them. */
export const eventFor = (_state: Arena, _seat: number, event: ArenaEvent): ArenaEvent | null =>
  event.type === 'refused' || event.type === 'grab' ? null : event;
