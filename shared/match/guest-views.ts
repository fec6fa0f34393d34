// What one seat's guest sees of the match, and whether that guest may choose what is played.
import type { GameState } from '../game-kit/game.ts';
import type { Guests } from '../game-kit/guests.ts';
import type { KeySpecs } from '../game-kit/keys.ts';
import { gameOf } from '../games/list.ts';
import { guestsSession, hasTablePlayer, mostSeats } from './guest-seats.ts';
import { gameKeyOf, type Purpose } from './messages.ts';
import { isRunning, type Session } from './session.ts';
import { canStart, offeredModes } from './setups.ts';
import type { Match } from './state.ts';

/** What every game's view for a guest has. The rest is the game's `viewFor`, or else all of its state. */
export type GuestState = Pick<GameState, 'setup' | 'timeMs' | 'score' | 'outcome'>;

export interface GuestGame {
  /** Tells this game from the next. */
  key: string;
  purpose: Extract<Purpose, 'game' | 'lesson'>;
  state: GuestState;
  paused: boolean;
  /** Those of the game's entry, which the guests' page does not load. */
  keys?: KeySpecs;
  /** False if the game has no room for this seat, or a bot has it. The guest then waits for the next game. */
  isSeated: boolean;
  /**
   * Only for a headset, while the game is paused or over and its rules hear nothing: each headset's latest action, by
   * seat. People who share a room go on seeing each other by these.
   */
  idleActions?: Record<number, unknown>;
}

/** All that one seat's guest sees. */
export interface GuestView {
  /** Null while nobody plays. */
  game: GuestGame | null;
  guests: Guests;
  /** The modes that can be started, and that have this seat. */
  modes: string[];
  /** Whether this guest may start, pause, leave and repeat games, as that takes nothing from anybody at the table. */
  mayLead: boolean;
  /** Whether a table's page shows the game. */
  hasTable: boolean;
  /** What a study asks of this seat now, or null. */
  form: unknown;
}

export function mayLead(match: Match, seat: number): boolean {
  const { context, current, setAside } = match;
  const session = guestsSession(match);
  if (context.groupVisit || (!session && current && current.purpose !== 'attract')) return false;
  if (!context.hasPage) return true;
  if (context.isTableInUse) return false;
  const setup = session?.state.setup ?? (setAside?.visit ? undefined : setAside?.game.session.state.setup);
  return !setup || (!hasTablePlayer(setup) && setup.guests?.[seat] !== undefined);
}

export const modesFor = ({ context }: Match, seat: number): string[] =>
  offeredModes(context.hiddenGames).filter((mode) => canStart(context, mode) && seat < mostSeats(mode));

/** Whatever a game's own view holds, it loses the generator, the game's memory and the table's fingers. */
function stateFor({ game, state, known }: Session, seat: number): GuestState {
  const { setup, timeMs, score, outcome, padTouches } = state;
  const view = { setup, timeMs, score, outcome, ...(game.viewFor?.(state, seat) ?? state) };
  const isOwn = ({ id }: { id: number }): boolean => known.get(id)?.source === 'player' && known.get(id)?.seat === seat;
  return {
    ...view,
    setup: { ...view.setup, memory: undefined },
    ...('random' in view && { random: undefined }),
    ...('pendingTaps' in view && { pendingTaps: [] }),
    ...('padTouches' in view && { padTouches: padTouches.filter(isOwn) }),
  };
}

function gameFor(match: Match, session: Session, seat: number): GuestGame {
  const { state, paused, idleActions } = session;
  const purpose = state.setup.lesson ? 'lesson' : 'game';
  const isSeated = state.setup.seats[seat] === 'person';
  const { setup, timeMs, score, outcome } = state;
  // A game's own view is only ever asked for a seat that it has.
  const hasView = seat < setup.seats.length || !session.game.viewFor;
  return {
    key: gameKeyOf({ purpose, state }),
    keys: gameOf(session.state.setup.mode).keys,
    purpose,
    state: hasView ? stateFor(session, seat) : { setup: { ...setup, memory: undefined }, timeMs, score, outcome },
    paused,
    isSeated,
    ...(!isRunning(session) && match.context.guests?.[seat]?.device === 'headset' && { idleActions }),
  };
}

/** The view shares the live state, so copy it at once. */
export function guestViewOf(match: Match, seat: number): GuestView {
  const { guests = {}, forms, hasPage } = match.context;
  const session = guestsSession(match);
  return {
    game: session ? gameFor(match, session, seat) : null,
    guests,
    modes: modesFor(match, seat),
    mayLead: mayLead(match, seat),
    hasTable: hasPage,
    form: forms?.[seat] ?? null,
  };
}

/** What a seat's guest may know of these events of the game on the table. */
export function guestEventsOf(match: Match, seat: number, events: readonly unknown[]): unknown[] {
  const session = guestsSession(match);
  if (!session || seat >= session.state.setup.seats.length) return [];
  const { game, state } = session;
  return events.map((event) => (game.eventFor ? game.eventFor(state, seat, event) : event)).filter((event) => event);
}
