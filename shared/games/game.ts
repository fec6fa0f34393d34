import { createRandom, type Random } from '../random.ts';
import type { Preferences } from '../settings.ts';
import type { Change, Table } from '../table.ts';

export const TICK_MS = 1000 / 60;

/** Directions are as the table is drawn, whichever side the player sits on. */
export type Key = 'left' | 'right' | 'up' | 'down' | 'turn' | 'drop';

export interface KeyPress {
  phase: 'key';
  seat: number;
  key: Key;
}

export type Input = Change | KeyPress;

/** All that decides a game, apart from its inputs. */
export interface Setup {
  mode: string;
  seed: number;
  table: Table;
  preferences: Preferences;
}

export interface Outcome {
  /** A seat, or null where nobody beat anybody. */
  winner: number | null;
  score: number;
}

/** Plain data: it is cloned to the page as it is. */
export interface GameState<Event = unknown> {
  setup: Setup;
  timeMs: number;
  random: Random;
  /** What happened since the caller last emptied this list, for sound and effects. */
  events: Event[];
  outcome: Outcome | null;
}

export interface Game<State extends GameState = GameState> {
  start(setup: Setup): State;
  apply(state: State, input: Input): void;
  /** Advances the game by `TICK_MS`. */
  tick(state: State): void;
}

export const startState = <Event>(setup: Setup): GameState<Event> => ({
  setup,
  timeMs: 0,
  random: createRandom(setup.seed),
  events: [],
  outcome: null,
});
