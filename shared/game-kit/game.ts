import type { Vec } from '../geometry.ts';
import { createRandom, type Random } from '../random.ts';
import type { Change, Ownership } from '../table.ts';
import { type Counts, type FigureSpecs, startCounts } from './figures.ts';
import type { Taps } from './gestures.ts';
import type { ActionInput, Guests } from './guests.ts';
import type { KeyPress } from './keys.ts';
import type { Offer } from './offers.ts';
import type { PoseInput } from './pose.ts';
import type { Seating } from './sheet.ts';
import type { Watcher } from './watcher.ts';

export const TICK_MS = 1000 / 60;

/** How far a child, or somebody in a wheelchair, reaches over the table's edge. */
export const REACH_MM = 350;

export const SKILLS = ['novice', 'regular', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];
export type Seat = 'person' | Skill;

export type Input<Action extends string = string> = Change | KeyPress<Action>;

export const withOwner = <Given extends Input>(input: Given, owner: Ownership): Given =>
  'contact' in input ? { ...input, contact: { ...input.contact, ...owner } } : { ...input, ...owner };

/** A game's own settings, as its entry declares them. */
export type Options = Record<string, string | number>;

/** All that decides a game, apart from its inputs. */
export interface Setup<O extends Options = Options> {
  mode: string;
  seed: number;
  /** Its `side` is the edge at which the game was chosen. Seat 0 is the chooser's, and has to face that edge. */
  table: Seating;
  seats: readonly Seat[];
  /** For each seat that was joined in mid-game, the `place` of the offer that was taken. */
  places?: Record<number, number>;
  /** The seats that are played on a phone or in a headset. The table's contacts may work those seats too. */
  guests?: Guests;
  /** All that the chooser has to touch must lie within `REACH_MM` of their edge. */
  reach?: boolean;
  options: O;
  /** What the game keeps from one play to the next. To change it, the rules replace the state's `setup`. */
  memory?: Options;
  /** What was chosen in the game's own row of the lobby. The host has checked it against the entry's `setupData`. */
  data?: unknown;
  /** The game is to teach its moves. It sets an outcome when they are learnt, and the real game then starts. */
  lesson?: boolean;
}

export interface Outcome {
  /** A seat, or null where nobody beat anybody. */
  winner: number | null;
}

/** A finger that is on a pad, or has just left it. Its place is in mm. */
export interface PadTouch {
  id: number;
  at: Vec;
  name: string;
  seat?: number;
  /** It repeats a tap on a pad that has gone since, and bears that pad's name. */
  isEcho: boolean;
  landedMs: number;
  liftedMs: number | null;
}

/** A game's state has to survive JSON, as it goes to the pages and into checkpoints in that form. */
export interface GameState<Event = unknown, O extends Options = Options, Figure extends string = string>
  extends Counts<Figure>,
    Taps {
  setup: Setup<O>;
  timeMs: number;
  random: Random;
  /** What happened since the caller last emptied this list, for sound and effects. */
  events: Event[];
  /** The team's score, or that of whoever leads or has won. */
  score: number;
  padTouches: PadTouch[];
  /** False once an option that has high scores of its own was changed midway. */
  fair: boolean;
  /** The seats that a bot and a person have both played. They earn no high score. */
  sharedSeats?: number[];
  outcome: Outcome | null;
}

/** Plays one seat by the inputs that a person has. It may be shown copies of the state, at any rate. */
export interface Bot<State extends GameState = GameState> {
  act(state: State): readonly Input[];
}

/** Gives the pose that a person in its place would have now, or null while it is out of the game. */
export interface RoomBot<State extends GameState = GameState> {
  act(state: State): PoseInput | null;
}

/** A game's rules. `Action` names the keys that its entry declares, and it is handed no others. */
export interface Game<State extends GameState = GameState, Action extends string = string> {
  start(setup: State['setup']): State;
  apply(state: State, input: Input<Action>): void;
  /** Only a game that can be played in a tracked room has this. The others never hear of poses. */
  applyPose?(state: State, input: PoseInput): void;
  /** A game whose entry declares `actions` has this. It is called only for a seat that a person has. */
  applyAction?(state: State, input: ActionInput): void;
  /** Advances the game by `TICK_MS`. */
  tick(state: State): void;
  /** Where people can join now. The match leaves out the seats that people have, and those past the mode's most. */
  offers?(state: State): Offer[];
  /** Hears that `setup.seats[seat]` is new or has changed hands. A bot's contacts have been cancelled before. */
  seatChanged?(state: State, seat: number): void;
  /** Hears that `setup.guests[seat]` has changed in mid-game. The guest's touches have been cancelled before. */
  guestChanged?(state: State, seat: number): void;
  /**
   * What this seat's guest may see of the state, if not all of it. It must leave the state as it is. The match adds
   * `setup`, `timeMs`, `score` and `outcome`, rounds numbers to three decimals, and sends only what has changed.
   */
  viewFor?(state: State, seat: number): object;
  /** What this seat's guest may know of an event, or null for nothing. Without this, guests get every event. */
  eventFor?(state: State, seat: number, event: State['events'][number]): unknown;
  /** Whether a person who took over from a bot has walked away, so that the bot is to have its seat back. */
  hasLeft?(state: State, seat: number): boolean;
  /** What Play again hands to the next game as `setup.data`, if not this game's own: a world drawn during play. */
  again?(state: State): unknown;
  createBot(setup: State['setup'], seat: number, skill: Skill): Bot<State>;
  /** A bot that stands in a tracked room, whose play area reaches `half` from its middle. It goes with `applyPose`. */
  createRoomBot?(seed: number, seat: number, skill: Skill, half: Vec): RoomBot<State>;
  /** Tells the study log what each seat does. Without it, a seat's row has only what all games share. */
  watcher?: Watcher<State>;
  /** Frees what the rules hold for this state beyond the garbage collector's reach. It is called when a game is dropped. */
  dispose?(state: State): void;
}

/** The seats that people have. */
export const peopleIn = ({ seats }: Setup): number[] =>
  seats.flatMap((seat, index) => (seat === 'person' ? index : []));

/** The seats that an input may work: its own if it has one, and otherwise every seat of a person. */
export const seatsFor = (setup: Setup, { seat }: Ownership): number[] =>
  seat === undefined ? peopleIn(setup) : [seat];

/** The fields that every game's state has. A game spreads them into its own. */
export const startState = <Event, O extends Options, Figure extends string>(
  setup: Setup<O>,
  figures: FigureSpecs<Figure>,
): GameState<Event, O, Figure> => ({
  setup,
  timeMs: 0,
  random: createRandom(setup.seed),
  events: [],
  score: 0,
  ...startCounts(figures),
  pendingTaps: [],
  padTouches: [],
  fair: true,
  outcome: null,
});
