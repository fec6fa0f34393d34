// Which screen the table shows, and how one leads to the next.
import { batch, effect, signal } from '@preact/signals';
import { fitsTable, optionsFor } from '../../shared/game-kit/entry.ts';
import type { Setup } from '../../shared/game-kit/game.ts';
import { gameOf, hasTrait, MODES } from '../../shared/games/list.ts';
import { QUARTER_TURN } from '../../shared/geometry.ts';
import type { SavedGame } from '../../shared/match/recorder.ts';
import { NEW_VISIT } from '../../shared/match/visit.ts';
import type { Resumable } from '../../shared/protocol/messages.ts';
import { isRanked, tableName } from '../../shared/stored/ranking.ts';
import { tableAngle } from '../../shared/table.ts';
import { onMessage, prefer, tell, tellHost } from '../connection/link.ts';
import { host, hostState, shown } from '../connection/store.ts';
import { facing } from '../ui/Facing.tsx';
import { isStaged, type Playing } from '../worker/messages.ts';
import { changeVisit, optionsOf, participantOf, replaceVisit, seatsOf, visit } from './visit.ts';

/** The attract loop moves on to another mode at this game time. */
const ATTRACT_UNTIL_MS = 70_000;

export type Page = 'attract' | 'home' | 'lobby' | 'settings' | 'scores' | 'playing' | 'maintain' | 'wizard';

export const page = signal<Page>('home');
/** The mode that the menus are about. */
export const chosenMode = signal(MODES[0] as string);

let attractTurn = 0;
/** The seed of the last game whose end has been dealt with. */
let endedSeed: number | undefined;

/** Whether what is on screen lies behind the PIN. A mode for staff is a part of maintenance. */
export const isMaintaining = (): boolean =>
  page.value === 'maintain' ||
  page.value === 'wizard' ||
  (page.value === 'playing' && hasTrait(chosenMode.value, 'staff'));

/** A maintainer cannot hide every game. */
export function offeredModes(): readonly string[] {
  const open = MODES.filter((mode) => !hasTrait(mode, 'staff'));
  const offered = open.filter((mode) => !host().status.configuration.hiddenGames.includes(gameOf(mode).id));
  return offered.length > 0 ? offered : open;
}

/** Those of the chosen game that keep high scores. */
export const scoredModes = (): string[] =>
  Object.keys(gameOf(chosenMode.value).modes).filter((mode) => hasTrait(mode, 'scores'));

function start(role: Playing['role'], setup: Pick<Setup, 'mode' | 'seats' | 'options' | 'lesson' | 'drawing'>): void {
  const memory = host().preferences.memories[gameOf(setup.mode).id];
  const { table } = host();
  const side = Math.round((facing.peek() - tableAngle(table)) / QUARTER_TURN) & 3;
  const faces = role === 'game' && hasTrait(setup.mode, 'faces');
  tell({
    type: 'start',
    role,
    participant: participantOf(visit.peek()),
    setup: { ...setup, memory, table: faces ? { ...table, side } : table, seed: Math.floor(Math.random() * 2 ** 32) },
  });
}

function startAttract(): void {
  const modes = offeredModes().filter((mode) => fitsTable(gameOf(mode), host().table) && hasTrait(mode, 'attract'));
  const mode = modes[++attractTurn % modes.length];
  if (!mode) return;
  start('attract', {
    mode,
    seats: seatsOf(mode).map(() => gameOf(mode).attractSkill ?? 'expert'),
    options: optionsFor(gameOf(mode), mode),
  });
}

function showGame(mode: string): void {
  batch(() => {
    chosenMode.value = mode;
    page.value = 'playing';
  });
}

/** Starts a game, if it is on offer. The first of each mode in a visit is led in by its lesson. */
export function play(mode: string): void {
  if (hasTrait(mode, 'staff') ? !isMaintaining() : !offeredModes().includes(mode)) {
    leave('home');
    return;
  }
  const setup = { mode, seats: seatsOf(mode), options: optionsOf(mode) };
  const { taught, drawings } = visit.value;
  showGame(mode);
  changeVisit({ taught: [...new Set([...taught, mode])] });
  if (taught.includes(mode) || !hasTrait(mode, 'lesson')) start('game', { ...setup, drawing: drawings[mode] });
  else start('lesson', { ...setup, seats: setup.seats.map(() => 'expert'), lesson: true });
}

/** Takes up a game that was interrupted. It comes back paused. */
export function resume(saved: SavedGame): void {
  const { setup } = saved.checkpoint.state;
  showGame(setup.mode);
  tell({ type: 'start', role: 'game', setup, saved });
}

/** Gives up the game, if there is one. Going to the attract loop ends the visit. */
export function leave(to: 'home' | 'attract' | 'maintain' | 'wizard'): void {
  page.value = to;
  if (to === 'attract') replaceVisit(NEW_VISIT);
  if (shown.peek()?.role !== 'attract') startAttract();
}

/** From a side page, back to the paused or finished game if there is one. */
export function back(): void {
  const playing = shown.value;
  const mode = playing?.role === 'game' ? playing.state.setup.mode : undefined;
  if (mode && !hasTrait(mode, 'staff')) showGame(mode);
  else page.value = 'home';
}

/** Sends the score of the game that has just ended, and again when it gets a name. */
export function enterScore({ setup, tally }: Playing['state'], name: string): void {
  tellHost({ type: 'score', table: tableName(setup), score: { id: setup.seed, score: tally.score, name } });
}

function remember({ mode, memory }: Setup): void {
  const { id } = gameOf(mode);
  if (memory && JSON.stringify(memory) !== JSON.stringify(host().preferences.memories[id]))
    prefer({ memories: { [id]: memory } });
}

function moveOn({ role, state }: Playing): void {
  const { mode, seed } = state.setup;
  if (role === 'game') remember(state.setup);
  const hasHadItsTurn = role === 'attract' && (state.timeMs > ATTRACT_UNTIL_MS || !offeredModes().includes(mode));
  if (!(state.outcome || hasHadItsTurn) || endedSeed === seed) return;
  endedSeed = seed;
  if (hasTrait(mode, 'staff')) leave('maintain');
  else if (role === 'game' && isRanked(state)) enterScore(state, '');
  else if (role === 'lesson' && page.value === 'playing') play(mode);
  else if (role === 'attract' && page.value !== 'playing') startAttract();
}

/** A command's game has the table to itself, and the home screen follows it. */
function follow(playing: Playing | null): void {
  if (!playing) {
    if (hostState.peek()) leave('home');
  } else if (isStaged(playing.role)) {
    page.value = 'playing';
  } else moveOn(playing);
}

/** A page that has just loaded takes up the visit, and one that has just lost its worker the game. */
function hearWelcome({ visit: kept, game }: Resumable = {}): void {
  // A host that has restarted knows nothing, and gets the visit from the page.
  replaceVisit(visit.peek() === NEW_VISIT && kept ? kept : visit.peek());
  if (game && shown.peek()?.role !== 'game') resume(game);
  else if (!shown.peek()) startAttract();
}

export function bindFlow(): void {
  effect(() => {
    if (hostState.value && page.value === 'home' && !offeredModes().includes(chosenMode.peek()))
      chosenMode.value = offeredModes()[0] as string;
  });
  shown.subscribe(follow);
  onMessage((message) => {
    if (message.type === 'welcome') hearWelcome(message.resume);
    const isResized =
      message.type === 'profile' &&
      JSON.stringify(message.state.table) !== JSON.stringify({ ...shown.value?.state.setup.table, side: undefined });
    if (isResized && !message.state.isTrial) startAttract();
  });
}
