import { describe, expect, test } from 'vitest';
import {
  isInCheck,
  isMate,
  isWon,
  legalMoves,
  MAX_PLIES,
  mirrorsLeft,
  played,
} from '../../../shared/games/optical-chess/board.ts';
import { LESSON, LESSON_MS } from '../../../shared/games/optical-chess/lesson.ts';
import { game } from '../../../shared/games/optical-chess/rules.ts';
import { selfplay } from '../../../shared/match/selfplay.ts';
import { at, setupOf, sitDown } from './table.ts';

const KINGS = [at(3, 6), at(5, 2)];
const [CHECK, ANSWER, MATE] = LESSON.moves.map(({ move }) => move.to);

/** Two people at the lesson's position. */
function nearTheEnd(announcements = 'on') {
  const table = sitDown({ options: { announcements } });
  Object.assign(table.state.position, LESSON.position());
  return table;
}

describe('the lesson', () => {
  test('is a check, its answer and a mate, all legal', () => {
    let position = LESSON.position();
    expect([position.ply % 2, isWon(position), isInCheck(position)]).toEqual([0, false, false]);
    expect(mirrorsLeft(position.cells, 1)).toBe(1);
    const story = LESSON.moves.map(({ move }) => {
      expect(legalMoves(position)).toContainEqual(move);
      position = played(position, move);
      return isMate(position) ? 'mate' : isInCheck(position) ? 'check' : 'quiet';
    });
    expect(story).toEqual(['check', 'quiet', 'mate']);
  });

  test.each(['on', 'off'])('ends on time with announcements %s', (announcements) => {
    const state = selfplay(game, setupOf({ lesson: true, seats: ['expert', 'expert'], options: { announcements } }));
    expect([state.outcome, state.history.length]).toEqual([{ winner: 0 }, 3]);
    expect(Math.abs(state.timeMs - LESSON_MS)).toBeLessThan(20);
  });
});

describe('fingers', () => {
  test('taps go through both diagonals and none, and only the mover confirms', () => {
    const { state, play, tap, press } = sitDown();
    play(...KINGS);
    const tried = [1, 2, 3, 4].map(() => {
      tap(at(1, 1));
      return state.trial?.piece;
    });
    expect(tried).toEqual([3, 4, undefined, 3]);
    press(1, 'confirm');
    expect(state.position.cells[at(1, 1)]).toBe(0);
    press(0, 'confirm');
    expect(state.position.cells[at(1, 1)]).toBe(3);
  });

  test('a check must be answered, and a mate wins', () => {
    const { state, play, wait } = nearTheEnd();
    play(CHECK, at(7, 7));
    expect(state.history).toHaveLength(1);
    expect(state.events.map(({ type }) => type)).toContain('check');
    play(ANSWER, MATE);
    wait(2000);
    expect(state.outcome).toEqual({ winner: 0 });
  });

  test('an undo needs the other player, and lapses if that one plays on', () => {
    const { state, play, press } = sitDown();
    play(...KINGS, at(1, 1));
    press(0, 'undo');
    press(0, 'undo');
    expect([state.position.ply, state.undoFor]).toEqual([3, null]);
    press(0, 'undo');
    play(at(2, 1));
    expect(state.undoFor).toBeNull();
    press(0, 'undo');
    press(1, 'undo');
    expect([state.position.ply, state.position.cells[at(1, 1)]]).toEqual([2, 0]);
  });
});

describe('with announcements off', () => {
  test('a mate is silent until the winner claims it', () => {
    const { state, play, press, wait } = nearTheEnd('off');
    play(CHECK);
    press(0, 'claim');
    play(ANSWER, MATE);
    press(1, 'claim');
    wait(100);
    expect(state.ending).toBeNull();
    expect(state.events.map(({ type }) => type)).not.toContain('check');
    press(0, 'claim');
    expect(state.ending.winner).toBe(0);
  });

  test('an overlooked check can be claimed', () => {
    const { state, play, press } = nearTheEnd('off');
    play(CHECK, at(7, 7));
    press(0, 'claim');
    expect(state.ending.winner).toBe(0);
  });

  test('switching them on ends a game that is mated already', () => {
    const { state, play, announce, wait } = nearTheEnd('off');
    play(CHECK, ANSWER, MATE);
    announce('on');
    wait(2000);
    expect(state.outcome).toEqual({ winner: 0 });
  });

  test('a mate with the last move is no draw', () => {
    const { state, play, press } = nearTheEnd('off');
    play(CHECK, ANSWER);
    state.position.ply = MAX_PLIES;
    play(MATE);
    press(0, 'claim');
    expect(state.ending.winner).toBe(0);
  });
});

describe('a draw', () => {
  test('comes when a position stands for the third time', () => {
    const { state, play } = sitDown();
    const lasersOnAndOff = [at(0, 1), at(0, 7), at(0, 1), at(0, 7)];
    play(...KINGS, ...lasersOnAndOff, ...lasersOnAndOff.slice(0, 3));
    expect(state.ending).toBeNull();
    play(at(0, 7));
    expect(state.ending.winner).toBeNull();
  });

  test('comes at the limit of moves', () => {
    const { state, play } = sitDown();
    play(...KINGS);
    state.position.ply = MAX_PLIES - 2;
    play(at(1, 1));
    expect(state.ending).toBeNull();
    play(at(2, 1));
    expect(state.ending.winner).toBeNull();
  });
});

describe('bots', () => {
  const winners = (count, seats, options = { announcements: 'on' }) =>
    Array.from({ length: count }, (_, seed) => selfplay(game, setupOf({ seed, seats, options })).outcome.winner);

  test('regulars decide most games, from both seats', () => {
    const results = winners(40, ['regular', 'regular']);
    expect(results.filter((winner) => winner !== null).length).toBeGreaterThanOrEqual(32);
    expect(results).toEqual(expect.arrayContaining([0, 1]));
  }, 60_000);

  test.each([
    [0, 'on'],
    [1, 'on'],
    [1, 'off'],
  ])(
    'the expert in seat %i beats the novice, announcements %s',
    (seat, announcements) => {
      const seats = seat ? ['novice', 'expert'] : ['expert', 'novice'];
      expect(winners(10, seats, { announcements }).filter((winner) => winner === seat).length).toBeGreaterThanOrEqual(
        9,
      );
    },
    60_000,
  );

  test('a bot grants an undo at any moment of its turn, and then plays on', () => {
    for (let delayMs = 0; delayMs < 1200; delayMs += 30) {
      const { state, play, press, wait } = sitDown({ seats: ['person', 'expert'] });
      play(KINGS[0]);
      wait(1000);
      play(at(1, 1));
      wait(delayMs);
      press(0, 'undo');
      wait(2000);
      expect([state.position.ply, state.trial, state.undoFor]).toEqual([2, null, null]);
      play(at(7, 7));
      wait(1000);
      expect(state.position.ply).toBe(4);
    }
  }, 60_000);

  test('a person cannot move for a bot', () => {
    const { state, play } = sitDown({ seats: ['person', 'novice'] });
    play(...KINGS);
    expect([state.position.ply, state.trial]).toEqual([1, null]);
  });
});
