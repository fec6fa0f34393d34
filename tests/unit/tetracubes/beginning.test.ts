import { expect, test } from 'vitest';
import { optionsFor } from '../../../shared/game-kit/entry.ts';
import { SKILLS } from '../../../shared/game-kit/game.ts';
import { entry } from '../../../shared/games/tetracubes/entry.ts';
import { dragStepOf } from '../../../shared/games/tetracubes/layout.ts';
import { LESSONS, topicOf } from '../../../shared/games/tetracubes/lessons.ts';
import { shownPads } from '../../../shared/games/tetracubes/pads.ts';
import { holesOf, spawned } from '../../../shared/games/tetracubes/pit.ts';
import { wayTo } from '../../../shared/games/tetracubes/route.ts';
import { game } from '../../../shared/games/tetracubes/rules.ts';
import { selfplay } from '../../../shared/match/selfplay.ts';
import { startSession, step } from '../../../shared/match/session.ts';
import { tableName } from '../../../shared/stored/ranking.ts';
import { drag, fill, holding, key, press, setupOf, start, wait } from './table.ts';

const MARATHON = 'tetracubes-marathon';
const FLICK = [[0, 150], 100];

const dragToGap = (state) =>
  drag(
    state,
    wayTo(state, state.piece, state.hint).map((cells) => cells * dragStepOf(state)),
  );

/** Each does its lesson by the move that it teaches. */
const MOVES = {
  drag: dragToGap,
  drop: (state) => [dragToGap(state), press(state, 'drop')],
  flick: (state) => drag(state, ...FLICK),
  ...Object.fromEntries(['spin', 'tip', 'roll'].map((pad) => [pad, (state) => [press(state, pad), MOVES.drop(state)]])),
};

function lessonOn(topic, settings = {}) {
  const state = start({ mode: 'tetracubes-lessons', ...settings });
  for (let left = LESSONS.length; left > 0 && topicOf(state) !== topic && !state.outcome; left--) {
    MOVES[topicOf(state)](state);
    wait(state, 1200);
  }
  expect(topicOf(state)).toBe(topic);
  return state;
}

test.each([
  ['tetracubes', 4],
  [MARATHON, 6],
])('%s is led in by %i lessons, each passed by its one move', (mode, count) => {
  expect(entry.traits[mode]).toContain('lesson');
  const state = lessonOn(LESSONS[count].topic, { mode, lesson: true });
  expect([state.outcome, state.figures.placements]).toEqual([{ winner: null }, count]);
});

test.each([
  ['drag', 'notThere', (state) => drag(state, [70, 0])],
  ['drag', 'notThere', (state) => drag(state, ...FLICK)],
  ['drop', 'beside', (state) => press(state, 'drop')],
  ['spin', 'unturned', (state) => MOVES.drop(state)],
  ['flick', 'tooSlow', (state) => drag(state, [0, 150])],
  ['tip', 'unturned', (state) => MOVES.drop(state)],
  ['roll', 'unturned', (state) => MOVES.drop(state)],
])('a miss in the %s lesson says "%s", and is tried again', (topic, reason, act) => {
  const state = lessonOn(topic);
  act(state);
  wait(state, 3000);
  expect([topicOf(state), state.lesson.miss.reason]).toEqual([topic, reason]);
  MOVES[topic](state);
  wait(state, 50);
  expect(state.lesson.passedMs).not.toBeNull();
});

test('Drop comes to the help of a flick that is too slow', () => {
  const state = lessonOn('flick');
  expect(shownPads(state)).toEqual([]);
  drag(state, [0, 150]);
  press(state, 'drop');
  expect(state.lesson.passedMs).not.toBeNull();
});

test.each(SKILLS)('the %s passes every lesson at the first try, by touch', (seat) => {
  for (const sizeMm of [
    [640, 360],
    [1000, 750],
    [2100, 1180],
  ]) {
    const { outcome, figures } = selfplay(game, setupOf({ mode: 'tetracubes-lessons', seat, sizeMm }));
    expect([outcome, figures.placements]).toEqual([{ winner: null }, LESSONS.length]);
  }
});

test.each(['tetracubes', MARATHON])("in %s, the novice's first plane clears within a minute", (mode) => {
  for (let seed = 1; seed <= 30; seed++) {
    const session = startSession(
      game,
      { ...setupOf({ mode, seed, seat: 'novice' }), options: optionsFor(entry, mode) },
      new Map(),
    );
    const { state } = session;
    while (state.figures.clears === 0 && state.timeMs < 60_000 && !state.outcome) step(session);
    expect(state.figures.clears, `seed ${seed}`).toBeGreaterThan(0);
  }
});

test('the golden hints of the opening lead to a plane, by Spin and Drop alone', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const state = start({ pit: 4, seed });
    for (let pieces = 0; pieces < 4; pieces++) {
      wait(state, 300);
      expect(shownPads(state)).toEqual(['spin', 'drop', 'more']);
      if (state.piece.solid === 'I' && state.hint[0][0] === state.hint[1][0]) press(state, 'spin');
      MOVES.drop(state);
    }
    wait(state, 300);
    expect([state.figures.clears, state.hint], `seed ${seed}`).toEqual([1, null]);
    expect(shownPads(state)).toEqual(['spin', 'drop', 'tip', 'roll', 'more']);
  }
});

test.each([
  ['tetracubes', 4, 1, 0],
  [MARATHON, 4, 0, 0],
  [MARATHON, 4, 1, 3],
  [MARATHON, 5, 0, 3],
])('in %s with a pit of side %i and %i planes cleared, an overhang buries %i holes', (mode, pit, clears, holes) => {
  const state = holding('O', { mode, pit });
  state.pit.cells.fill(1, 0, clears * pit ** 2);
  key(state, 'drop');
  state.pit.cells.fill(0);
  state.piece = spawned(state.pit, 'O');
  fill(state.pit, [[state.piece.at[0], 0, state.piece.at[2]]]);
  key(state, 'drop');
  expect([holesOf(state.pit).length, state.pit.cells.filter(Boolean).length]).toEqual([holes, 5]);
});

test('pads come as the stack grows, a pad that is not shown does nothing, and More brings them all', () => {
  const state = start();
  const shownAfter = (cells) => {
    key(state, 'drop');
    state.pit.cells.fill(0);
    fill(state.pit, cells);
    wait(state, 300);
    return shownPads(state).slice(4).join(' ');
  };
  press(state, 'lookLeft');
  expect(state.camera.yaw).toBe(0);
  expect(shownAfter([0, 1, 2].map((y) => [0, y, 0]))).toBe('lookLeft lookRight overhead more');
  expect(shownAfter([[0, 3, 0]])).toBe('lookLeft lookRight overhead cut lower');
  expect(shownAfter([])).toBe('lookLeft lookRight overhead cut lower');
  const fresh = start({ pit: 4 });
  for (let taps = 0; taps < 2; taps++) press(fresh, 'more');
  expect([shownPads(fresh), fresh.camera.isCut]).toEqual([shownPads(state), false]);
});

test.each([3, 5, 8])('the released pit of side %i keeps its depth and its own table of high scores', (pit) => {
  const {
    setup,
    pit: { depth },
    openingPieces,
  } = start({ mode: MARATHON, pit });
  expect([tableName(setup), depth, openingPieces]).toEqual([`${MARATHON} pit=${pit} dealing=bag`, 12, 0]);
});
