// The state of a game, and the measures of its rink. Each seat has one end of the rink, and is numbered like it.
import type { Contact, GameState, Options, Pose, Table, Vec } from '../../game-kit/index.ts';
import { add, cellCentres, QUARTER_TURN, rotate, scale, sub, tableAngle } from '../../game-kit/index.ts';

export const FIGURES = { bats: { column: 'grabs' }, goals: { column: 'clears' } } as const;
export type End = 0 | 1;

export const GAME_MS = 60_000;
export const PUCK_RADIUS_MM = 22;
export const FINGER_RADIUS_MM = 30;
export const CORNER_RADIUS_MM = 120;
const BORDER_MM = 16;
/** A bat that lies still for this long has been left behind, and the puck glides under it. */
export const SLEEP_MS = 8000;

/** Its own pose is where it meets the puck. That follows `target`, where the tracker saw it last. */
export interface Bat extends Pose {
  contact: Contact;
  target: Pose;
  /** This lags behind `target`, and the gap gives the bat's speed at any tracker rate. */
  trail: Pose;
  /** It has lain at `rest` for `stillMs`. It plays for `end`, and has been in the other half for `awayMs`. */
  rest: Pose;
  stillMs: number;
  end: End;
  awayMs: number;
}

export type PuckEvent = { type: 'hit' | 'bounce' | 'serve' | 'goal' | 'win'; at: Vec; end: End };

export interface Puck extends GameState<PuckEvent, Options, keyof typeof FIGURES> {
  /** The velocity is in mm per ms. The puck came into the half of `end` at `sinceMs`. */
  puck: { at: Vec; velocity: Vec; end: End; sinceMs: number; quietUntilMs: number };
  bats: Bat[];
  goals: [number, number];
  /** Until this time, each end is a person's and no bot plays there. */
  heldUntilMs: [number, number];
  /** The clock is null until the first bat has landed. */
  leftMs: number | null;
}

export const isAsleep = ({ stillMs }: Bat): boolean => stillMs >= SLEEP_MS;
export const otherEnd = (end: number): End => (end === 0 ? 1 : 0);
export const middleOf = ({ sizeMm }: Table): Vec => scale(sizeMm, 0.5);
export const rinkSize = ({ sizeMm }: Table): Vec => sub(sizeMm, [2 * BORDER_MM, 2 * BORDER_MM]);
/** The right-hand corner of a goal, as its keeper sees it. */
export const goalPost = (table: Table): Vec => [0.19 * Math.min(...rinkSize(table)), Math.max(...rinkSize(table)) / 2];

/** As the player at an end sees the rink, its middle is at 0, x runs to the right and y towards their own goal. */
export const endAngle = (table: Table, end: number): number => tableAngle(table) + (1 - 2 * end) * QUARTER_TURN;
export const toEnd = (table: Table, end: End, at: Vec): Vec => rotate(sub(at, middleOf(table)), -endAngle(table, end));
export const fromEnd = (table: Table, end: End, at: Vec): Vec => add(middleOf(table), rotate(at, endAngle(table, end)));
export const endAt = (table: Table, at: Vec): End => (toEnd(table, 0, at)[1] > 0 ? 0 : 1);

/** The middles of the squares that make up a token or a marker. A finger is a disc round its one point. */
export const cellsOf = (bat: Bat, { pitchMm }: Table): Vec[] =>
  bat.contact.kind === 'token' ? cellCentres(bat.contact.shape, bat, pitchMm) : [bat.at];
