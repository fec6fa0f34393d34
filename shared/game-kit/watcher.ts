// How a game tells the study log what each seat did, in the game's own terms.
import type { Change } from '../table.ts';
import type { ActionInput, Device } from './guests.ts';
import type { KeyPress } from './keys.ts';
import type { PoseInput } from './pose.ts';

/** Null stands for a value that does not apply or was not seen. */
export type TableCell = string | number | boolean | null;

/** One column of a study's table, as its codebook explains it. */
export interface ColumnSpec {
  meaning: string;
  unit?: string;
  /**
   * Either gives the seats' table a column with the mean or the sum over a seat's actions, in which true counts as 1.
   * The text is that figure's heading in a report.
   */
  mean?: string;
  sum?: string;
}

/** One finished action, such as a piece from its appearance until it settled. */
export interface ActionRow<Column extends string = string> {
  seat: number;
  /** The game time at which it began. */
  startMs: number;
  /** Whether a bot did it. If this is absent, it goes by who has the seat at the action's end. */
  isBot?: boolean;
  cells: Record<Column, TableCell>;
}

/** What an input was made with. */
export type Means = 'token' | 'marker' | 'finger' | 'keys' | 'room' | Device;

export type WatchedInput = Change | KeyPress | PoseInput | ActionInput;

/** What the rules have just done. After a tick there is no input. */
export interface Moment<State extends { events: unknown[] }> {
  state: State;
  events: State['events'];
  input?: WatchedInput;
  by?: Means;
  /** The input shows that the tracking lost its token: that was cancelled, or is back right after a lift. */
  isLoss: boolean;
}

/** Follows a game without changing it. It runs only while the game is logged. */
export interface Watcher<State extends { events: unknown[] }, Memory = unknown, Column extends string = string> {
  /** What its actions are called, as the heading of their number in a report. */
  label: string;
  /** What one row stands for, in words for the codebook. */
  meaning: string;
  columns: Record<Column, ColumnSpec>;
  /** The figures of one seat that its actions do not add up to, such as its score. A report sums them over games. */
  seatColumns: Record<string, { label: string; meaning: string }>;
  seatCells(state: State, seat: number): Record<string, TableCell>;
  /** What the watcher keeps between two moments. It has to survive JSON, as it goes into checkpoints. */
  start(): Memory;
  /** Is called after every input and every tick, and returns the actions that have ended with it. */
  watch(memory: Memory, moment: Moment<State>): ActionRow<Column>[];
}

export const MEANS_COLUMN: ColumnSpec = {
  meaning:
    'What it was done with: token, marker, finger (or the mouse), keys, room, phone or headset. Several are joined by +. Empty if nothing touched it',
};

export const withMeans = (means: readonly Means[], by?: Means): readonly Means[] =>
  by && !means.includes(by) ? [...means, by].sort() : means;

export const meansCell = (means: readonly Means[]): TableCell => means.join('+') || null;

/** The time between two moments, of which the later or the earlier may never have come. */
export const secondsBetween = (fromMs: number | null, toMs: number | null): TableCell =>
  fromMs === null || toMs === null ? null : (toMs - fromMs) / 1000;

export const countEvents = <Event extends { type: string }>(events: readonly Event[], type: Event['type']): number =>
  events.filter((event) => event.type === type).length;
