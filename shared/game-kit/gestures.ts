// Tells taps, flicks and lying still from other movement, in the same way for every game.
import { distance, dot, FULL_TURN, length, sub, turnBetween, type Vec } from '../geometry.ts';
import { type Change, hasEnded } from '../table.ts';

/** How far a thing may seem to shift and turn while it lies still, as tracking trembles. */
export interface Tremble {
  mm: number;
  radians: number;
  /** The turn after which the thing looks the same, if that is less than a full one. */
  period?: number;
}

/** A finger has no angle. */
interface Place {
  at: Vec;
  angle?: number;
}

export const hasMoved = (from: Place, to: Place, { mm, radians, period = FULL_TURN }: Tremble): boolean =>
  distance(from.at, to.at) >= mm || Math.abs(turnBetween(from.angle ?? 0, to.angle ?? 0, period)) >= radians;

/** A touch is a tap if it lifts within this time and this distance of where it landed. */
export interface TapLimits {
  ms: number;
  mm: number;
}

/** The time is generous because trackers report a lift late. A finger that stays longer is resting. */
const TAP: TapLimits = { ms: 700, mm: 18 };

/**
 * A touch this soon after a lift, and this near to it, is the second half of a double tap: nobody takes in a new
 * screen and aims so quickly. If it then stays down for as long again, it is a long press and was meant.
 */
export const DOUBLE_TAP = { ms: 600, mm: 25 };

/** The part of a game's state that follows taps. */
export interface Taps {
  timeMs: number;
  /** The touches that may still turn out to be taps. */
  pendingTaps: { id: number; at: Vec; sinceMs: number }[];
}

/** Keeps a touch from counting as a tap, as the game has found another use for it. */
export function cancelTap(state: Taps, id: number): void {
  state.pendingTaps = state.pendingTaps.filter((pending) => pending.id !== id);
}

/** Gives the place of a tap in mm, if this change ends one. Hand it each of a touch's changes once. */
export function tapOf(state: Taps, change: Change, limits = TAP): Vec | null {
  const { phase, contact } = change;
  if (contact.kind !== 'touch') return null;
  state.pendingTaps = state.pendingTaps.filter(({ sinceMs }) => state.timeMs - sinceMs < limits.ms);
  if (phase === 'down') state.pendingTaps.push({ id: contact.id, at: contact.at, sinceMs: state.timeMs });
  const pending = state.pendingTaps.find(({ id }) => id === contact.id);
  if (!pending) return null;
  const hasStrayed = distance(pending.at, contact.at) >= limits.mm;
  if (hasStrayed || hasEnded(change)) cancelTap(state, contact.id);
  return phase === 'up' && !hasStrayed ? pending.at : null;
}

/** Where a hand was at one moment of a drag. A game may add what else it wants to know of that moment. */
export interface TrailPoint {
  timeMs: number;
  at: Vec;
}

/** A flick is a quick stroke that ends a drag at full speed. Its lengths are in the units of the trail, whatever those are. */
export interface FlickLimits {
  /** The stroke is at least this long and this fast. */
  reach: number;
  speedPerMs: number;
  /** The lift is reported within this time of the stroke's end. */
  liftMs: number;
  /** A step shorter than this is only trembling. */
  tremble: number;
}

const TRAIL_MS = 500;
/** The time between two reports of a moving hand, on a slow tracker. */
const REPORT_MS = 1000 / 30;
/**
 * A hand that aims at a place brakes before it gets there, however quick it is, and one that flicks does not. So a
 * flick's last steps are at least this share of its mean step. Steps are compared by length, as their times are coarse.
 */
const ENDING_SHARE = 0.85;
/** The last steps cover at least this time, as the lift may cut the very last one short. */
const ENDING_MS = 20;

/** Adds a point to a drag's trail, and forgets the old ones but for the newest of them, where the hand rested. */
export function extendTrail<Point extends TrailPoint>(
  trail: readonly Point[],
  point: Point,
  { tremble }: Pick<FlickLimits, 'tremble'>,
): Point[] {
  const recent = trail.filter((_, index) => point.timeMs - (trail[index + 1]?.timeMs ?? point.timeMs) < TRAIL_MS);
  const last = recent.at(-1);
  return last && distance(last.at, point.at) <= tremble ? recent : [...recent, point];
}

/** Gives the point at which a flick began, if the trail ends in one along the unit vector `towards`. */
export function flickOf<Point extends TrailPoint>(
  trail: readonly Point[],
  nowMs: number,
  towards: Vec,
  { reach, speedPerMs, liftMs }: FlickLimits,
): Point | undefined {
  const last = trail.at(-1);
  if (!last || nowMs - last.timeMs > liftMs) return undefined;
  const gain = (from: Point, to: Point): number => dot(sub(to.at, from.at), towards);
  // Several reports can come in one tick, and a hand that rests sends none, so a step is given `REPORT_MS` at most.
  const isQuick = (from: Point, to: Point): boolean =>
    gain(from, to) >= (speedPerMs / 2) * Math.min(REPORT_MS, to.timeMs - from.timeMs) &&
    gain(from, to) > Math.SQRT1_2 * length(sub(to.at, from.at));
  const first = trail.findLastIndex((point, index) => index === 0 || !isQuick(trail[index - 1] as Point, point));
  const stroke = trail.slice(first);
  const [start = last, second = last] = stroke;
  // The hand may have rested at the start, so the stroke is timed from its second report.
  const isFast = gain(second, last) >= speedPerMs * (last.timeMs - second.timeMs);
  const meanStepFrom = (index: number): number => gain(stroke[index] ?? last, last) / (stroke.length - 1 - index);
  const ending = stroke.findLastIndex(({ timeMs }, index) => index === 0 || last.timeMs - timeMs >= ENDING_MS);
  const endsAtSpeed = meanStepFrom(ending) >= ENDING_SHARE * meanStepFrom(0);
  return isFast && endsAtSpeed && gain(start, last) >= reach ? start : undefined;
}
