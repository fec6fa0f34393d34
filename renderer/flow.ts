// Which screen the table shows, and how one leads to the next.
import { effect, signal } from '@preact/signals';
import type { Drawing } from '../shared/games/drawing.ts';
import { fitsTable, optionsFor } from '../shared/games/entry.ts';
import type { Options, Seat, Setup } from '../shared/games/game.ts';
import { gameOf, hasTrait, MODES } from '../shared/games/list.ts';
import type { Checkpoint } from '../shared/games/session.ts';
import { QUARTER_TURN } from '../shared/geometry.ts';
import { isRanked, tableName } from '../shared/ranking.ts';
import { tableAngle } from '../shared/table.ts';
import { onMessage, prefer, tell, tellHost } from './link.ts';
import { host, hostState, shown } from './store.ts';
import { facing } from './ui/Facing.tsx';
import { isStaged, type Playing } from './worker/messages.ts';

/** The attract loop moves on to another mode at this game time. */
const ATTRACT_UNTIL_MS = 70_000;

export type Page = 'attract' | 'home' | 'lobby' | 'settings' | 'scores' | 'playing' | 'maintain' | 'wizard';

export const page = signal<Page>('home');
/** The mode that the menus are about. */
export const chosenMode = signal(MODES[0] as string);

/** What the people who are here now have chosen and been shown. It is forgotten when they leave. */
const visit = signal({ seats: {} as Record<string, Seat[]>, fleeting: {} as Options, taught: [] as string[] });
/** For each mode that is played in one, the drawing chosen in this visit. */
export const drawings = signal<Record<string, Drawing | undefined>>({});

/** For the study log, and forgotten with the visit. `visit` is when a code was first entered in it. */
export const participant = signal<{ code?: number; visit?: string }>({});

export function setParticipant(code?: number): void {
  participant.value = { code, visit: participant.value.visit ?? new Date().toISOString() };
}

let attractTurn = 0;
/** The seed of the last game whose end has been dealt with. */
let endedSeed: number | undefined;

export const seatsOf = (mode: string): Seat[] =>
  visit.value.seats[mode] ?? Array(gameOf(mode).modes[mode]?.[0]).fill('person');

export function setSeats(mode: string, seats: Seat[]): void {
  visit.value = { ...visit.value, seats: { ...visit.value.seats, [mode]: seats } };
}

export function setDrawing(mode: string, drawing: Drawing | undefined): void {
  drawings.value = { ...drawings.value, [mode]: drawing };
}

export const optionsOf = (mode: string): Options =>
  optionsFor(gameOf(mode), mode, { ...host().preferences.games[gameOf(mode).id], ...visit.value.fleeting });

export function setOption(mode: string, name: string, value: string | number): void {
  const { id, options } = gameOf(mode);
  const { games } = host().preferences;
  if (options[name]?.fleeting) visit.value = { ...visit.value, fleeting: { ...visit.value.fleeting, [name]: value } };
  else prefer({ games: { ...games, [id]: { ...games[id], [name]: value } } });
}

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
  const { code, visit } = participant.peek();
  const { table } = host();
  const side = Math.round((facing.peek() - tableAngle(table)) / QUARTER_TURN) & 3;
  const faces = role === 'game' && hasTrait(setup.mode, 'faces');
  tell({
    type: 'start',
    role,
    participant: code !== undefined && visit ? { code, visit } : undefined,
    setup: { ...setup, memory, table: faces ? { ...table, side } : table, seed: Math.floor(Math.random() * 2 ** 32) },
  });
}

function startAttract(): void {
  const modes = offeredModes().filter((mode) => fitsTable(gameOf(mode), host().table) && hasTrait(mode, 'attract'));
  const mode = modes[++attractTurn % modes.length];
  if (mode)
    start('attract', {
      mode,
      seats: seatsOf(mode).map(() => gameOf(mode).attractSkill ?? 'expert'),
      options: optionsFor(gameOf(mode), mode),
    });
}

/** Starts a game. The first of each mode in a visit is led in by its lesson. */
export function play(mode: string): void {
  const setup = { mode, seats: seatsOf(mode), options: optionsOf(mode) };
  const { taught } = visit.value;
  chosenMode.value = mode;
  page.value = 'playing';
  visit.value = { ...visit.value, taught: [...new Set([...taught, mode])] };
  if (taught.includes(mode) || !hasTrait(mode, 'lesson')) start('game', { ...setup, drawing: drawings.value[mode] });
  else start('lesson', { ...setup, seats: setup.seats.map(() => 'expert'), lesson: true });
}

/** Gives up the game, if there is one. */
export function leave(to: 'home' | 'attract' | 'wizard'): void {
  page.value = to;
  if (to === 'attract') {
    visit.value = { seats: {}, fleeting: {}, taught: [] };
    participant.value = {};
    drawings.value = {};
  }
  if (shown.peek()?.role !== 'attract') startAttract();
}

/** From a side page, back to the paused or finished game if there is one. */
export function back(): void {
  page.value = shown.value?.role === 'game' ? 'playing' : 'home';
}

/** Sends the score of the game that has just ended, and again when it gets a name. */
export function enterScore({ setup, tally }: Playing['state'], name: string): void {
  tellHost({ type: 'score', table: tableName(setup), score: { id: setup.seed, score: tally.score, name } });
}

function remember({ mode, memory }: Setup): void {
  const { id } = gameOf(mode);
  const { memories } = host().preferences;
  if (memory && JSON.stringify(memory) !== JSON.stringify(memories[id]))
    prefer({ memories: { ...memories, [id]: memory } });
}

function moveOn({ role, state }: Playing): void {
  if (role === 'game') remember(state.setup);
  const isOver = state.outcome || (role === 'attract' && state.timeMs > ATTRACT_UNTIL_MS);
  if (!isOver || endedSeed === state.setup.seed) return;
  endedSeed = state.setup.seed;
  if (role === 'game' && isRanked(state)) enterScore(state, '');
  else if (role === 'lesson' && page.value === 'playing') play(state.setup.mode);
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

/** A page that has just lost its worker, or has just loaded, takes up the game that was under way. */
function hearWelcome(checkpoint: Checkpoint | undefined): void {
  if (!checkpoint || shown.peek()?.role === 'game') {
    if (!shown.peek()) startAttract();
    return;
  }
  const { mode, seats, drawing } = checkpoint.state.setup;
  setDrawing(mode, drawing);
  visit.value = { ...visit.value, seats: { [mode]: [...seats] }, taught: [mode] };
  chosenMode.value = mode;
  page.value = 'playing';
  tell({ type: 'start', role: 'game', setup: checkpoint.state.setup, checkpoint });
}

export function bindFlow(): void {
  effect(() => {
    if (hostState.value && page.value === 'home' && !offeredModes().includes(chosenMode.peek()))
      chosenMode.value = offeredModes()[0] as string;
  });
  shown.subscribe(follow);
  onMessage((message) => {
    if (message.type === 'welcome') hearWelcome(message.checkpoint);
    const isResized =
      message.type === 'profile' &&
      JSON.stringify(message.state.table) !== JSON.stringify({ ...shown.value?.state.setup.table, side: undefined });
    if (isResized && !message.state.isTrial) startAttract();
  });
}
