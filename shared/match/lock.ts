// In a study's block the seats are fixed, and only the condition's controls count.
import type { Input, Setup } from '../game-kit/game.ts';
import type { ActionInput, Guest, Guests } from '../game-kit/guests.ts';
import type { PoseInput } from '../game-kit/pose.ts';
import type { Control } from '../playtest/protocol.ts';

export interface Lock {
  controls: readonly Control[];
}

const controlOfGuest = (guest: Guest | undefined): Control => (guest?.device === 'headset' ? 'body' : 'phone');

function controlOf(input: Input | PoseInput | ActionInput, { guests }: Setup): Control {
  if (input.phase === 'pose') return 'body';
  const { source, seat = 0 } = 'contact' in input ? input.contact : input;
  if (source === 'player' || input.phase === 'action') return controlOfGuest(guests?.[seat]);
  if (input.phase === 'key') return 'keys';
  return input.contact.kind === 'touch' ? 'fingers' : 'tokens';
}

export const allows = (lock: Lock | undefined, input: Input | PoseInput | ActionInput, setup: Setup): boolean =>
  !lock || lock.controls.includes(controlOf(input, setup));

/** A participant whose phone is there only for the questions plays at the table, like anybody else. */
export function playingGuests(lock: Lock | undefined, guests: Guests = {}): Guests {
  if (!lock) return guests;
  return Object.fromEntries(Object.entries(guests).filter(([, one]) => lock.controls.includes(controlOfGuest(one))));
}
