import { expect, test } from 'vitest';
import { handFrame, showingMs, stillFrame } from '../../../renderer/game-kit/moves.ts';
import { advanceLesson, missStep, PRAISE_MS, passStep, startLesson } from '../../../shared/game-kit/lesson.ts';

test('a step moves on once its tick has shown, and a miss after the pass does not count', () => {
  const lesson = startLesson(2);
  missStep(lesson, 10, 'slow');
  expect([advanceLesson(lesson, 9000), lesson.miss.reason]).toEqual([null, 'slow']);
  passStep(lesson, 9000);
  missStep(lesson, 9100, 'slow');
  expect([advanceLesson(lesson, 9100), lesson.miss]).toEqual([null, null]);
  expect(advanceLesson(lesson, 9000 + PRAISE_MS)).toBe('next');
  passStep(lesson, 20_000);
  expect(advanceLesson(lesson, 20_000 + PRAISE_MS)).toBe('over');
});

test('the hand comes from its learner, and is on the table from one end of the path to the other', () => {
  const path = [
    [0, 0],
    [100, 0],
    [100, 50],
  ];
  const move = { kind: 'drag', path };
  const frames = Array.from({ length: showingMs(move) }, (_, ms) => handFrame(move, Math.PI, ms));
  const touching = frames.filter(({ height }) => height === 0);
  expect(frames[0].at[1]).toBeLessThan(0);
  expect([touching[0].at, touching.at(-1).at, stillFrame(move).at]).toEqual([path[0], path[2], path[0]]);
});
