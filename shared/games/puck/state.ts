// The state of a game, and the measures of its rink. Each seat has one end of the rink, and is numbered like it.
import * as kit from '../../game-kit/index.ts';
import { add, type Pose, QUARTER_TURN, REACH_MM, rotate, sub, type Vec } from '../../game-kit/index.ts';

export const FIGURES = { bats: { column: 'grabs' }, goals: { column: 'clears', bySeat: true } } as const;
export type End = 0 | 1;

export const GAME_MS = 60_000;
export const PUCK_RADIUS_MM = 22;
export const FINGER_RADIUS_MM = 30;
export const CORNER_RADIUS_MM = 120;
const BORDERS_MM: Vec = [32, 32];
/** A bat that lies still for this long has been left behind, and the puck glides under it. */
export const SLEEP_MS = 8000;

/** Its own pose is where it meets the puck. That follows `target`, where the tracker saw it last. */
export interface Bat extends Pose {
  contact: kit.Contact;
  target: Pose;
  /** This lags behind `target`, and the gap gives the bat's speed at any tracker rate. */
  trail: Pose;
  /** It has lain at `rest` for `stillMs`. It has the colour of the `end` in whose half it landed. */
  rest: Pose;
  stillMs: number;
  end: End;
}

/** The rink's middle, the angle that faces end 0, and its width and length inside the rail. */
export type Rink = Pose & { size: Vec };
export type PuckEvent = { type: 'hit' | 'bounce' | 'serve' | 'goal' | 'win'; at: Vec; end: End };

export interface Puck extends kit.GameState<PuckEvent, kit.Options, keyof typeof FIGURES> {
  /** The velocity is in mm per ms. The puck came into the half of `end` at `sinceMs`. */
  puck: { at: Vec; velocity: Vec; end: End; sinceMs: number; quietUntilMs: number };
  rink: Rink;
  bats: Bat[];
  goals: [number, number];
  /** Until this time, somebody counts as playing at each end. */
  heldUntilMs: [number, number];
  /** The clock is null until the first bat has landed. */
  leftMs: number | null;
}

export const isAsleep = ({ stillMs }: Bat): boolean => stillMs >= SLEEP_MS;
export const otherEnd = (end: number): End => (end === 0 ? 1 : 0);
/** The right-hand corner of a goal, as its keeper sees it. */
export const goalPost = ({ size }: Rink): Vec => [0.19 * size[0], size[1] / 2];

/** The rink runs along the table, with end 0 at the chooser or at their left. In reach mode it shrinks towards them. */
export function layRink({ table, reach }: kit.Setup): Rink {
  const [long, short, isAtEnd] = [Math.max(...table.sizeMm), Math.min(...table.sizeMm), (table.side ?? 0) % 2 === 1];
  const [width, length] = reach ? [isAtEnd ? short : REACH_MM, Math.min(long, 2 * REACH_MM)] : [short, long];
  const at = kit.stripMiddle(table, isAtEnd ? length : width);
  return { at, size: sub([width, length], BORDERS_MM), angle: kit.sheetAngle(table) + (isAtEnd ? 0 : QUARTER_TURN) };
}

/** As the player at an end sees the rink, its middle is at 0, x runs to the right and y towards their own goal. */
export const endAngle = (rink: Rink, end: number): number => rink.angle + end * Math.PI;
export const toEnd = (rink: Rink, end: End, at: Vec): Vec => rotate(sub(at, rink.at), -endAngle(rink, end));
export const fromEnd = (rink: Rink, end: End, at: Vec): Vec => add(rink.at, rotate(at, endAngle(rink, end)));
export const endAt = (rink: Rink, at: Vec): End => (toEnd(rink, 0, at)[1] > 0 ? 0 : 1);

/** The middles of the squares that make up a token or a marker. A finger is a disc round its one point. */
export const cellsOf = (bat: Bat, { pitchMm }: kit.Table): Vec[] =>
  bat.contact.kind === 'token' ? kit.cellCentres(bat.contact.shape, bat, pitchMm) : [bat.at];
