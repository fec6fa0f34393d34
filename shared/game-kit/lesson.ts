// A lesson is a row of steps, each of which asks for one move. The game judges the moves, and this keeps count.

/** How long the tick for a step shows before the next step begins. */
export const PRAISE_MS = 1100;

/** A game keeps this in its state while it teaches. `Miss` names the ways to get a step wrong. */
export interface Lesson<Miss extends string = string> {
  /** The step at hand, from 0. It equals `steps` once the lesson is over. */
  step: number;
  steps: number;
  /** When the step was passed, or null while it is still to do. */
  passedMs: number | null;
  /** The last miss in this step. */
  miss: { reason: Miss; timeMs: number } | null;
}

export const startLesson = <Miss extends string>(steps: number): Lesson<Miss> => ({
  step: 0,
  steps,
  passedMs: null,
  miss: null,
});

export function passStep(lesson: Lesson, timeMs: number): void {
  lesson.passedMs ??= timeMs;
  lesson.miss = null;
}

export function missStep<Miss extends string>(lesson: Lesson<Miss>, timeMs: number, reason: Miss): void {
  if (lesson.passedMs === null) lesson.miss = { reason, timeMs };
}

/** Call this in every tick. It gives `next` when a step is to be set up, and `over` after the last one. */
export function advanceLesson(lesson: Lesson, timeMs: number): 'next' | 'over' | null {
  if (lesson.passedMs === null || timeMs - lesson.passedMs < PRAISE_MS) return null;
  lesson.passedMs = null;
  return ++lesson.step < lesson.steps ? 'next' : 'over';
}
