// What the people at the table have chosen so far. The host keeps a copy, so it outlasts a reload.
import { signal } from '@preact/signals';
import type { Drawing } from '../../shared/game-kit/drawing.ts';
import { optionsFor } from '../../shared/game-kit/entry.ts';
import type { Options, Seat } from '../../shared/game-kit/game.ts';
import { gameOf } from '../../shared/games/list.ts';
import { MAX_OWN_DRAWINGS, NEW_VISIT, type Visit } from '../../shared/match/visit.ts';
import type { Participant } from '../../shared/study/records.ts';
import { prefer, tellHost } from '../connection/link.ts';
import { host } from '../connection/store.ts';

export const visit = signal<Visit>(NEW_VISIT);

export function changeVisit(change: Partial<Visit>): void {
  replaceVisit({ ...visit.peek(), ...change });
}

export function replaceVisit(next: Visit): void {
  visit.value = next;
  tellHost({ type: 'visit', visit: next });
}

export function setParticipantCode(code?: number): void {
  changeVisit({ code, firstCodeAt: visit.value.firstCodeAt ?? new Date().toISOString() });
}

export function participantOf({ code, firstCodeAt }: Visit): Participant | undefined {
  return code !== undefined && firstCodeAt ? { code, visit: firstCodeAt } : undefined;
}

export const seatsOf = (mode: string): readonly Seat[] =>
  visit.value.seats[mode] ?? Array(gameOf(mode).modes[mode]?.[0]).fill('person');

export function setSeats(mode: string, seats: readonly Seat[]): void {
  changeVisit({ seats: { ...visit.value.seats, [mode]: seats } });
}

export function setDrawing(mode: string, drawing: Drawing): void {
  changeVisit({ drawings: { ...visit.value.drawings, [mode]: drawing } });
}

/** Keeps a photographed drawing for this visit, and leaves it with the host for staff to look at. */
export function addOwnDrawing(outlines: Drawing): void {
  changeVisit({ ownDrawings: [outlines, ...visit.value.ownDrawings].slice(0, MAX_OWN_DRAWINGS) });
  tellHost({ type: 'drawing', outlines });
}

/** Those that the mode's next game will have. */
export const optionsOf = (mode: string): Options =>
  optionsFor(gameOf(mode), mode, { ...host().preferences.games[gameOf(mode).id], ...visit.value.fleeting });

export function setOption(mode: string, name: string, value: string | number): void {
  const { id, options } = gameOf(mode);
  if (options[name]?.fleeting) changeVisit({ fleeting: { ...visit.value.fleeting, [name]: value } });
  else prefer({ games: { [id]: { [name]: value } } });
}
