import { createRandom, type Random } from '../random.ts';
import type { Change, Ownership } from '../table.ts';
import type { Drawing } from './drawing.ts';
import type { PoseInput } from './pose.ts';
import type { Seating } from './sheet.ts';

export const TICK_MS = 1000 / 60;

export const SKILLS = ['novice', 'regular', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];
export type Seat = 'person' | Skill;

/** Directions are as the table is drawn, whichever side the player sits on. */
export const KEYS = ['left', 'right', 'up', 'down', 'turn', 'drop', 'fire', 'roll', 'lower', 'look'] as const;
export type Key = (typeof KEYS)[number];

export interface KeyPress extends Ownership {
  phase: 'key';
  seat: number;
  key: Key;
}

export type Input = Change | KeyPress;

export const withOwner = <Given extends Input>(input: Given, owner: Ownership): Given =>
  'contact' in input ? { ...input, contact: { ...input.contact, ...owner } } : { ...input, ...owner };

/** A game's own settings, as its entry declares them. */
export type Options = Record<string, string | number>;

/** All that decides a game, apart from its inputs. */
export interface Setup<O extends Options = Options> {
  mode: string;
  seed: number;
  table: Seating;
  seats: readonly Seat[];
  options: O;
  /** What the game keeps from one play to the next. To change it, the rules replace the state's `setup`. */
  memory?: Options;
  /** A picture of the players' own to play in. */
  drawing?: Drawing;
  /** A short scene in which bots show how to play. It ends by itself. */
  lesson?: boolean;
}

/** The figures that every game keeps, for high scores, self-play and the study log. */
export interface Tally {
  /** The team's, or that of whoever leads or has won. */
  score: number;
  /** Lines, or whatever else is the game's unit of success. */
  clears: number;
  firstClearMs: number | null;
  grabs: number;
  placements: number;
}

export interface Outcome {
  /** A seat, or null where nobody beat anybody. */
  winner: number | null;
}

/** Plain data: it is cloned to the page as it is. */
export interface GameState<Event = unknown, O extends Options = Options> {
  setup: Setup<O>;
  timeMs: number;
  random: Random;
  /** What happened since the caller last emptied this list, for sound and effects. */
  events: Event[];
  tally: Tally;
  /** False once an option that has high scores of its own was changed midway. */
  fair: boolean;
  outcome: Outcome | null;
}

/** Plays one seat by the inputs that a person has. It may be shown copies of the state, at any rate. */
export interface Bot<State extends GameState = GameState> {
  act(state: State): readonly Input[];
}

export interface Game<State extends GameState = GameState> {
  start(setup: State['setup']): State;
  apply(state: State, input: Input): void;
  /** Only a game that can be played in a tracked room has this. The others never hear of poses. */
  applyPose?(state: State, input: PoseInput): void;
  /** Advances the game by `TICK_MS`. */
  tick(state: State): void;
  createBot(setup: State['setup'], seat: number, skill: Skill): Bot<State>;
}

/** The seats that people have. */
export const peopleIn = ({ seats }: Setup): number[] =>
  seats.flatMap((seat, index) => (seat === 'person' ? index : []));

export const startState = <Event, O extends Options>(setup: Setup<O>): GameState<Event, O> => ({
  setup,
  timeMs: 0,
  random: createRandom(setup.seed),
  events: [],
  tally: { score: 0, clears: 0, firstClearMs: null, grabs: 0, placements: 0 },
  fair: true,
  outcome: null,
});

export function countClears({ tally, timeMs }: GameState, count: number): void {
  tally.clears += count;
  tally.firstClearMs ??= timeMs;
}
