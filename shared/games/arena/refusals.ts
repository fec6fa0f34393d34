// Tells people why an input did nothing.
import { type Change, type Contact, isOn, seatsFor, type Vec } from '../../game-kit/index.ts';
import { guestAt } from './guests.ts';
import { boundsOf, layoutOf } from './layout.ts';
import { type Arena, isHeld, type Refusal } from './state.ts';

/** The reason waits this long, as the tracking may take a touch back: a token's feet first arrive as touches. */
const WAIT_MS = 250;

/** `seat` is that of the station from which the reason is to be read. */
export function refuse(state: Arena, { id, source }: Contact, seat: number, reason: Refusal, place: Vec): void {
  if (source !== 'bot') state.refusals.push({ id, dueMs: state.timeMs + WAIT_MS, seat, reason, place });
}

export function withdrawRefusal(state: Arena, { phase, contact }: Change): void {
  if (phase === 'cancel') state.refusals = state.refusals.filter(({ id }) => id !== contact.id);
}

export function announceRefusals(state: Arena): void {
  while (state.refusals[0] && state.refusals[0].dueMs <= state.timeMs) {
    const { seat, reason, place } = state.refusals[0];
    state.events.push({ type: 'refused', seat, reason, place });
    state.refusals.shift();
  }
}

/** Something has come down and taken no control. */
export function explainStray(state: Arena, contact: Contact, at: Vec): void {
  const { map, stations } = layoutOf(state.setup);
  const seats = seatsFor(state.setup, contact).filter((seat) => !guestAt(state, seat));
  const station = stations.findIndex((one) => isOn(boundsOf(one), at));
  const free = seats.find((seat) => !isHeld(state, seat, 'body'));
  // Where only guests play, the map is for onlookers.
  if (isOn(map, at) && seats.length === 0) return;
  if (isOn(map, at)) refuse(state, contact, free ?? seats[0] ?? 0, free === undefined ? 'taken' : 'findRing', at);
  else if (seats.includes(station) && contact.kind !== 'touch') refuse(state, contact, station, 'findRing', at);
  else if (station >= 0 && state.setup.seats[station] !== 'person' && !state.lesson)
    refuse(state, contact, station, 'join', at);
}
