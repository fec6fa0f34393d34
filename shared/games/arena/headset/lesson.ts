// The lesson in a headset: walk to a star, hit a target, hit one behind the back, and jump. It runs on the device alone.
import { add, distance, FULL_TURN, rotate, turnBetween, type Vec } from '../../../game-kit/index.ts';
import type { Hall } from '../hall.ts';
import { directionOf, flat, type Point, type Pose3, reachOf, standable } from '../space.ts';
import { type RoomMate, WARNING_METRES } from './room-mates.ts';

export const LESSON_STEPS = ['walk', 'shoot', 'behind', 'jump'] as const;
export type LessonStep = (typeof LESSON_STEPS)[number];

/** A step that is not passed within `patienceMs` is left out. One that is passed is cheered for `cheerMs`. */
export const PACE = { patienceMs: 12_000, cheerMs: 700 };
export const STAR = { metres: 1.1, radius: 0.4 };
export const TARGET = { metres: 1.5, radius: 0.3, belowEyes: 0.25 };
const DIRECTIONS = 24;

export interface HeadsetLesson {
  step: LessonStep;
  /** The star, or the target. */
  goal: Point;
  sinceMs: number;
  passedMs: number | null;
}

/** One frame of the learner, in the arena. */
export interface Learner {
  head: Pose3;
  wand: Pose3;
  trigger: boolean;
  hasJumped: boolean;
  hall: Hall;
  mates: readonly RoomMate[];
}

/** Of the free places at this distance from the head, the one nearest to a direction. */
function freePlace({ head, hall, mates }: Learner, direction: number, metres: number): Vec {
  const from = flat(head.at);
  const places = Array.from({ length: DIRECTIONS }, (_, index) => direction + (FULL_TURN * index) / DIRECTIONS)
    .sort((a, b) => Math.abs(turnBetween(direction, a)) - Math.abs(turnBetween(direction, b)))
    .filter((yaw) => reachOf(hall, [from[0], 1, from[1]], directionOf({ yaw, pitch: 0 })) > metres)
    .map((yaw) => add(from, rotate([metres, 0], yaw)))
    .filter((at) => distance(at, standable(hall, at)) === 0);
  return places.find((at) => mates.every((mate) => distance(flat(mate.at), at) > WARNING_METRES)) ?? places[0] ?? from;
}

export function startStep(step: LessonStep, learner: Learner, nowMs: number): HeadsetLesson {
  const { at, yaw } = learner.head;
  const isTarget = step === 'shoot' || step === 'behind';
  const [x, z] = freePlace(learner, step === 'behind' ? yaw + Math.PI : yaw, (isTarget ? TARGET : STAR).metres);
  return { step, goal: [x, isTarget ? at[1] - TARGET.belowEyes : 0, z], sinceMs: nowMs, passedMs: null };
}

export function isAimedAt(wand: Pose3, [x, y, z]: Point): boolean {
  const way = directionOf(wand);
  const gap: Point = [x - wand.at[0], y - wand.at[1], z - wand.at[2]];
  const ahead = gap[0] * way[0] + gap[1] * way[1] + gap[2] * way[2];
  return ahead > 0 && Math.hypot(...gap) ** 2 - ahead ** 2 < TARGET.radius ** 2;
}

function isPassed({ step, goal }: HeadsetLesson, { head, wand, trigger, hasJumped }: Learner): boolean {
  if (step === 'walk') return distance(flat(head.at), flat(goal)) < STAR.radius;
  return step === 'jump' ? hasJumped : trigger && isAimedAt(wand, goal);
}

/** Returns the lesson as it is after this frame, or null once it is over. */
export function continueLesson(lesson: HeadsetLesson, learner: Learner, nowMs: number): HeadsetLesson | null {
  if (lesson.passedMs === null && isPassed(lesson, learner)) return { ...lesson, passedMs: nowMs };
  const endMs = lesson.passedMs === null ? lesson.sinceMs + PACE.patienceMs : lesson.passedMs + PACE.cheerMs;
  if (nowMs < endMs) return lesson;
  const next = LESSON_STEPS[LESSON_STEPS.indexOf(lesson.step) + 1];
  return next ? startStep(next, learner, nowMs) : null;
}
