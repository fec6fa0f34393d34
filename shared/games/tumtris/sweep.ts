import { clamp, distance, length, mix, type Pose, QUARTER_TURN, scale, turnBetween } from '../../game-kit/index.ts';
import { pushOut, REACH } from './collide.ts';
import { shifted } from './grid.ts';
import type { Board, Piece } from './state.ts';

/** A step and its push out together stay under half a brick, so nothing can be stepped over. */
export const STEP = 0.2;
const MAX_PUSHES = 4;
/** Pushing a hair further than needed leaves the piece free and not just touching. */
const CLEARANCE = 1e-4;
const ARRIVED = 1e-6;
const MIN_PROGRESS = 1e-3;
/** A tilted piece that is pushed into a gap straightens by this much a step, as a real one would. */
const STRAIGHTEN = 0.04;

/** The furthest that any point of a piece moves between two poses. */
export const travelBetween = (a: Pose, b: Pose): number => distance(a.at, b.at) + REACH * Math.abs(b.angle - a.angle);

export const hasArrived = (pose: Pose, target: Pose): boolean => travelBetween(pose, target) < ARRIVED;

export function stepTowards(from: Pose, to: Pose, step: number): Pose {
  const share = step / travelBetween(from, to);
  if (!(share < 1)) return to;
  return { at: mix(from.at, to.at, share), angle: from.angle + (to.angle - from.angle) * share };
}

/** The free pose just beside `pose`, if there is one. */
export function freed(board: Board, piece: Piece, pose: Pose): Pose | null {
  let free = pose;
  for (let pushes = 0; pushes <= MAX_PUSHES && distance(free.at, pose.at) <= STEP; pushes++) {
    const push = pushOut(board, piece, free);
    if (!push) return free;
    free = shifted(free, scale(push, 1 + CLEARANCE / length(push)));
  }
  return null;
}

/** Ways to get nearer when the straight one is barred: along one axis, by turning, or by giving up some turn. */
function sideSteps(from: Pose, target: Pose, step: number): Pose[] {
  const ahead = stepTowards(from, { at: target.at, angle: from.angle }, step);
  const straighter = clamp(turnBetween(from.angle, 0, QUARTER_TURN), -STRAIGHTEN, STRAIGHTEN);
  return [
    stepTowards(from, { at: [target.at[0], from.at[1]], angle: from.angle }, step),
    stepTowards(from, { at: [from.at[0], target.at[1]], angle: from.angle }, step),
    stepTowards(from, { at: from.at, angle: target.angle }, step),
    { at: ahead.at, angle: from.angle + straighter },
  ];
}

function nextPose(board: Board, piece: Piece, target: Pose): Pose | null {
  const step = Math.min(STEP, piece.travel);
  const straight = stepTowards(piece, target, step);
  const pushed = freed(board, piece, straight);
  if (pushed === straight) return straight;
  let best: Pose | null = null;
  let nearest = travelBetween(piece, target) - MIN_PROGRESS;
  for (const pose of [pushed, ...sideSteps(piece, target, step).map((side) => freed(board, piece, side))]) {
    if (pose && travelBetween(pose, target) < nearest && travelBetween(piece, pose) <= piece.travel + ARRIVED) {
      best = pose;
      nearest = travelBetween(pose, target);
    }
  }
  return best;
}

export function moveTo(piece: Piece, pose: Pose): void {
  piece.travel -= travelBetween(piece, pose);
  piece.at = pose.at;
  piece.angle = pose.angle;
}

/** Moves the piece towards `target` through free poses only, sliding along what is in the way. */
export function sweep(board: Board, piece: Piece, target: Pose): 'arrived' | 'under way' | 'blocked' {
  while (!hasArrived(piece, target)) {
    if (piece.travel < STEP / 4) return 'under way';
    const next = nextPose(board, piece, target);
    if (!next) return piece.travel < 2 * STEP ? 'under way' : 'blocked';
    moveTo(piece, next);
  }
  return 'arrived';
}

/** Whether a sweep of any length would get there. */
export const canReach = (board: Board, piece: Piece, target: Pose): boolean =>
  sweep(board, { ...piece, travel: Number.POSITIVE_INFINITY }, target) === 'arrived';
