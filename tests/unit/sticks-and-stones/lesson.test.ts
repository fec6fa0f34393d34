import { describe, expect, test } from 'vitest';
import { lessonMove, nudge } from '../../../renderer/games/sticks-and-stones/moves.ts';
import { REACH_MM } from '../../../shared/game-kit/game.ts';
import { sheetZoom } from '../../../shared/game-kit/sheet.ts';
import { refusalsIn, sitDown, tableOf } from './table.ts';

describe('the lesson', () => {
  const start = (changes) => sitDown([], { lesson: true, seats: ['person', 'novice'], ...changes });
  /** Copies the hand until this step is reached, and gives every point that was touched. */
  function copyHand({ state, drag, wait }, step) {
    const touched = [];
    while (!state.outcome && state.lesson.step < step && state.timeMs < 60_000) {
      const move = state.lesson.passedMs === null && lessonMove(state);
      if (move) touched.push(...(move.path ?? [move.at]));
      if (move) drag(...(move.path ?? [move.at]));
      expect(state.lesson.miss).toBeNull();
      wait(500);
    }
    return touched;
  }

  test.each([
    {},
    { seats: ['expert', 'person', 'novice', 'person'] },
    { reach: true, table: tableOf([1600, 900]) },
    { reach: true, table: tableOf([1600, 900], 1) },
  ])('is passed by copying the hand: %j', (changes) => {
    const table = start(changes);
    const { state } = table;
    const touched = copyHand(table, 5);
    expect([state.outcome, state.figures.hits, refusalsIn(state)]).toEqual([{ winner: null }, 1, []]);
    const depthMm = (750 - Math.min(...touched.map(([, y]) => y))) * sheetZoom(state.setup.table);
    if (changes.reach) expect(depthMm).toBeLessThan(REACH_MM);
  });

  test('takes one move at a time, says how a throw missed, and lets nobody get stuck', () => {
    const table = start();
    const { state, drag, pull, wait } = table;
    copyHand(table, 2);
    drag([600, 300]);
    expect([state.lesson.miss.reason, state.avatars[0].goal]).toEqual(['other', null]);
    for (const [by, reason] of [
      [[-10, 20], 'short'],
      [[-70, 70], 'long'],
    ]) {
      pull(state.stones[0], by);
      wait(7000);
      expect([state.lesson.step, state.lesson.miss.reason]).toEqual([2, reason]);
    }
    pull(state.stones[0], [90, 0]);
    wait(8000);
    expect(state.lesson.step).toBe(3);
  });
});

test('the hand comes back to a person who waits', () => {
  const { state, wait, drag } = sitDown();
  const copy = () => {
    expect(nudge(state)).toBeNull();
    wait(5100);
    const move = nudge(state);
    drag(...(move.path ?? [move.at]));
  };
  for (const _move of ['fight', 'stone', 'throw']) copy();
  expect(state.figures.throws).toBe(1);
});
