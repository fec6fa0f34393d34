// The moves that the teaching hand can show, and where it is at each moment of one.
import { add, clamp, distance, mix, QUARTER_TURN, rotate, type Vec } from '../../shared/geometry.ts';
import type { Shape } from '../../shared/shapes.ts';

/** A token in the hand. Without a shape it is drawn as a T. Its angles are in the same frame as its places. */
interface HeldToken {
  shape?: Shape;
  /** The size of one of its cells. */
  pitch: number;
  angle?: number;
}

export type Move =
  | { kind: 'tap' | 'hold'; at: Vec }
  | { kind: 'drag' | 'flick'; path: readonly Vec[] }
  /** Two fingers turn round `at`, by a quarter turn clockwise unless `by` is given. */
  | { kind: 'twist'; at: Vec; by?: number }
  | { kind: 'lay'; at: Vec; token: HeldToken }
  | { kind: 'slide'; path: readonly Vec[]; token: HeldToken; by?: number }
  | { kind: 'turn'; at: Vec; token: HeldToken; by?: number };

export interface HandFrame {
  at: Vec;
  /** How far the fingers or the token have turned. */
  turn: number;
  /** 0 on the table, and 1 in the air. */
  height: number;
  opacity: number;
  /** The share of the move that is done. */
  progress: number;
}

const ARRIVE_MS = 550;
const LEAVE_MS = 450;
const REST_MS = 350;
const TOUCH_MS: Record<Move['kind'], number> = {
  tap: 220,
  hold: 1300,
  drag: 1300,
  flick: 260,
  twist: 1100,
  lay: 800,
  slide: 1300,
  turn: 1100,
};
/** The hand comes in from this far towards its learner's right shoulder. */
const APPROACH: Vec = [22, 46];

/** The time that one showing of a move takes. */
export const showingMs = ({ kind }: Move): number => ARRIVE_MS + TOUCH_MS[kind] + LEAVE_MS + REST_MS;

export const pathOf = (move: Move): readonly Vec[] => ('path' in move ? move.path : [move.at]);

export function turnOf(move: Move): number {
  if (move.kind === 'twist' || move.kind === 'turn') return move.by ?? QUARTER_TURN;
  return move.kind === 'slide' ? (move.by ?? 0) : 0;
}

const smooth = (share: number): number => share * share * (3 - 2 * share);

function along(path: readonly Vec[], share: number): Vec {
  const legs = path.slice(1).map((to, index) => ({ from: path[index] as Vec, to }));
  let left = share * legs.reduce((sum, { from, to }) => sum + distance(from, to), 0);
  for (const { from, to } of legs) {
    if (left < distance(from, to)) return mix(from, to, left / distance(from, to));
    left -= distance(from, to);
  }
  return path.at(-1) ?? [0, 0];
}

/** The hand of a learner at `angle`, this long after it first came. It shows the move again and again. */
export function handFrame(move: Move, angle: number, timeMs: number): HandFrame {
  const ms = timeMs % showingMs(move);
  const arrived = smooth(clamp(ms / ARRIVE_MS, 0, 1));
  const share = clamp((ms - ARRIVE_MS) / TOUCH_MS[move.kind], 0, 1);
  const left = clamp((ms - ARRIVE_MS - TOUCH_MS[move.kind]) / LEAVE_MS, 0, 1);
  // A flick gathers speed until it lifts, and every other move slows down at its end.
  const progress = move.kind === 'flick' ? share * share : smooth(share);
  return {
    at: add(along(pathOf(move), progress), rotate(mix(APPROACH, [0, 0], arrived), angle)),
    turn: turnOf(move) * progress,
    height: Math.max(1 - arrived, 'token' in move ? 0 : Math.min(1, 3 * left)),
    opacity: Math.min(1, 2 * arrived, 2 * (1 - left)),
    progress,
  };
}

/** With reduced motion the hand rests where the move begins, and the arrow tells the rest. */
export const stillFrame = (move: Move): HandFrame => ({
  at: along(pathOf(move), 0),
  turn: 0,
  height: 0,
  opacity: 1,
  progress: move.kind === 'hold' ? 0.75 : 0,
});
