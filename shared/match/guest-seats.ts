// Keeps the game's seats in step with the guests: seats them, and covers for those who are away.
import { peopleIn, type Seat, type Setup, type Skill } from '../game-kit/game.ts';
import type { Guest, Guests } from '../game-kit/guests.ts';
import { gameOf, hasTrait } from '../games/list.ts';
import { playingGuests } from './lock.ts';
import { openSeats } from './seating.ts';
import { changeGuest, isRunning, reseat, type Session, setPaused } from './session.ts';
import type { Match } from './state.ts';

/** Long enough to reload the page, or to move to the secure one. */
const AWAY_GRACE_MS = 5000;
const STAND_IN: Skill = 'regular';

export const mostSeats = (mode: string): number => gameOf(mode).modes[mode]?.[1] ?? 0;

/** Gives every guest who is there their seat, as far as the mode has it. Bots fill the seats between. */
export function seatsWithGuests(seats: readonly Seat[], guests: Guests, mode: string): Seat[] {
  const isThere = (seat: number): boolean => guests[seat]?.isAway === false;
  const last = Array.from({ length: mostSeats(mode) }).findLastIndex((_, seat) => isThere(seat));
  return Array.from({ length: Math.max(seats.length, last + 1) }, (_, seat) =>
    isThere(seat) ? 'person' : (seats[seat] ?? 'novice'),
  );
}

/** A game's setup with the guests of this moment. A mode for staff has none. */
export function withGuests({ guests: _former, ...setup }: Setup, guests: Guests = {}): Setup {
  if (hasTrait(setup.mode, 'staff')) return setup;
  const seats = seatsWithGuests(setup.seats, guests, setup.mode);
  const seated = Object.entries(guests).filter(([seat]) => seats[Number(seat)] === 'person');
  return { ...setup, seats, ...(seated.length > 0 && { guests: Object.fromEntries(seated) }) };
}

/** Whether somebody has a seat in this game and plays it at the table. */
export const hasTablePlayer = (setup: Setup): boolean => peopleIn(setup).some((seat) => !setup.guests?.[seat]);

/** The game or lesson that guests take part in, if one is on the table. */
export function guestsSession({ current }: Match): Session | undefined {
  const isPlayed = current?.purpose === 'game' || current?.purpose === 'lesson';
  return isPlayed && !hasTrait(current.session.state.setup.mode, 'staff') ? current.session : undefined;
}

/** A guest takes a bot's seat at any time, and a further seat once the game offers it. */
function takeSeat(session: Session, seat: number): boolean {
  const { game, state } = session;
  const offer = openSeats(game, state).find((open) => open.seat === seat);
  if (state.setup.lesson || (seat >= state.setup.seats.length && !offer)) return false;
  reseat(session, { phase: 'seat', seat, who: 'person', ...(offer?.place !== undefined && { place: offer.place }) });
  return true;
}

const isSameGuest = (a?: Guest, b?: Guest): boolean => a?.device === b?.device && a?.isAway === b?.isAway;

/** Tells the rules of one seat's guest, if they do not know yet. Returns whether that was so. */
function follow(match: Match, session: Session, seat: number): boolean {
  const guest = playingGuests(session.lock, match.context.guests)[seat];
  const { seats, guests } = session.state.setup;
  const isThere = guest?.isAway === false;
  const isWaiting = isThere && seats[seat] !== 'person';
  if (isWaiting ? !takeSeat(session, seat) : isSameGuest(guest, guests?.[seat])) return false;
  if (!isThere && !guests?.[seat]) return false;
  changeGuest(session, { phase: 'guest', seat, guest: guest ?? null });
  const { absences } = session;
  if (isThere) {
    delete absences.sinceMs[seat];
    if (absences.hasPaused) setPaused(session, false, match.contacts);
  } else if (guest) absences.sinceMs[seat] ??= session.state.timeMs;
  else if (guests?.[seat]?.isAway === false || seat in absences.sinceMs) absences.sinceMs[seat] = -Infinity;
  return true;
}

/** A bot stands in for a guest who has been away too long. If nobody would be left to play, the game waits. */
function cover(match: Match, session: Session, seat: number): boolean {
  const { absences, state, relieved } = session;
  const sinceMs = absences.sinceMs[seat] ?? Infinity;
  if (!isRunning(session) || state.timeMs - sinceMs < (gameOf(state.setup.mode).awayGraceMs ?? AWAY_GRACE_MS))
    return false;
  // No bot ever plays for a study's participant.
  if (session.lock || peopleIn(state.setup).every((person) => person in absences.sinceMs)) {
    setPaused(session, true, match.contacts);
    absences.hasPaused = true;
    return true;
  }
  delete absences.sinceMs[seat];
  if (state.setup.seats[seat] === 'person') reseat(session, { phase: 'seat', seat, who: relieved[seat] ?? STAND_IN });
  return true;
}

/** Call this whenever the guests have changed, and as time passes. */
export function followGuests(match: Match): void {
  const session = guestsSession(match);
  if (!session || session.state.outcome) return;
  for (let seat = 0; seat < mostSeats(session.state.setup.mode); seat++) {
    if (follow(match, session, seat)) match.hasChanged = true;
    if (!session.state.setup.lesson && cover(match, session, seat)) match.hasChanged = true;
  }
}

/** Whoever resumes a game that waits for its guests goes on in their seats, so it does not pause for them again. */
export function stopWaiting({ absences }: Session): void {
  if (absences.hasPaused) absences.sinceMs = {};
}
