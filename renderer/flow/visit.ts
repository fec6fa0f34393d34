// How the menus change the visit. The match keeps it, so it outlasts this page.
import type { Options, Seat } from '../../shared/game-kit/game.ts';
import { gameOf } from '../../shared/games/list.ts';
import { optionsOf, type Visit } from '../../shared/match/visit.ts';
import { prefer, tellHost } from '../connection/link.ts';
import { preferences, visit } from '../connection/store.ts';

function changeVisit(change: Partial<Visit>): void {
  // The match confirms it a moment later, which is too late for a slider.
  visit.value = { ...visit.peek(), ...change };
  tellHost({ type: 'visit', change });
}

export function setParticipantCode(code?: number): void {
  changeVisit({ code: code ?? null, firstCodeAt: visit.value.firstCodeAt ?? new Date().toISOString() });
}

export const setReach = (reach: boolean): void => changeVisit({ reach });

export const forgetVisitorsPreferences = (): void => changeVisit({ preferences: {} });

/** Makes a mode's lesson due again. */
export function forgetLesson(mode: string): void {
  changeVisit({ taught: visit.value.taught.filter((taught) => taught !== mode) });
}

export function setSeats(mode: string, seats: readonly Seat[]): void {
  changeVisit({ seats: { ...visit.value.seats, [mode]: seats } });
}

export function setSetupData(mode: string, data: unknown): void {
  changeVisit({ setupData: { ...visit.value.setupData, [mode]: data } });
}

export function setVisitData(mode: string, data: unknown): void {
  changeVisit({ visitData: { ...visit.value.visitData, [gameOf(mode).id]: data } });
}

export const nextOptions = (mode: string): Options => optionsOf(visit.value, preferences.value.games, mode);

export function setOption(mode: string, name: string, value: string | number): void {
  const { id, options } = gameOf(mode);
  const { fleeting } = visit.value;
  if (options[name]?.fleeting) changeVisit({ fleeting: { ...fleeting, [id]: { ...fleeting[id], [name]: value } } });
  else prefer({ games: { [id]: { [name]: value } } });
}
