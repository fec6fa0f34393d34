// Who may take which seat in the middle of a game, and what that does to the game's state.
import type { Game, GameState } from '../game-kit/game.ts';
import type { GuestChange } from '../game-kit/guests.ts';
import { isInZone, isOnBadge, type Offer } from '../game-kit/offers.ts';
import { gameOf } from '../games/list.ts';
import type { SeatChange } from '../study/records.ts';
import type { Contact } from '../table.ts';

/** Whoever takes a bot's seat this early has done the seat's work themselves, as far as the high scores go. */
const OWN_WORK_UNTIL_MS = 10_000;

/** Those of a game's offers that can be taken now. */
export function openSeats(game: Game, state: GameState): Offer[] {
  const { mode, seats, lesson } = state.setup;
  if (lesson || state.outcome) return [];
  const [, max = 0] = gameOf(mode).modes[mode] ?? [];
  const isOpen = ({ seat }: Offer): boolean => seats[seat] !== 'person' && seat <= seats.length && seat < max;
  return game.offers?.(state).filter(isOpen) ?? [];
}

/** The offer that a contact takes by landing, if any. */
export function offerUnder(offers: readonly Offer[], contact: Contact): Offer | undefined {
  if (contact.kind === 'object') return undefined;
  return offers.find((offer) => isOnBadge(offer, contact)) ?? offers.find((offer) => isInZone(offer, contact));
}

export function changeSeat(game: Game, state: GameState, { seat, who, place }: SeatChange): void {
  const { seats, places } = state.setup;
  const hasBotPlayed = who !== 'person' || (seat < seats.length && state.timeMs > OWN_WORK_UNTIL_MS);
  if (hasBotPlayed) state.sharedSeats = [...new Set(state.sharedSeats).add(seat)];
  state.setup = { ...state.setup, seats: seats.toSpliced(seat, 1, who) };
  if (place !== undefined) state.setup.places = { ...places, [seat]: place };
  game.seatChanged?.(state, seat);
}

export function noteGuest(game: Game, state: GameState, { seat, guest }: GuestChange): void {
  const { [seat]: _former, ...others } = state.setup.guests ?? {};
  state.setup = { ...state.setup, guests: guest ? { ...others, [seat]: guest } : others };
  game.guestChanged?.(state, seat);
}
