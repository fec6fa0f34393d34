import { describe, expect, test } from 'vitest';
import {
  givesCheck,
  hitsStraight,
  isInCheck,
  isMate,
  legalMoves,
  MAX_PLIES,
  played,
} from '../../../shared/games/optical-chess/board.ts';
import { askedTap } from '../../../shared/games/optical-chess/chess.ts';
import { centreOf } from '../../../shared/games/optical-chess/layout.ts';
import { LESSON, positionOf } from '../../../shared/games/optical-chess/lesson.ts';
import { game } from '../../../shared/games/optical-chess/rules.ts';
import { selfplay } from '../../../shared/match/selfplay.ts';
import { feed } from '../../../shared/match/session.ts';
import { at, SEATINGS, setupOf, sitDown } from './table.ts';

const KINGS = [at(3, 6), at(5, 2)];
const [CHECK, ANSWER, MATE] = [at(1, 2), at(2, 2), at(1, 5)];
const NEAR_THE_END = [
  '.........',
  '.........',
  '.....k.r.',
  '.........',
  '.........',
  '...../rr.',
  '...K.....',
  '.........',
  '.L....l..',
];

/** Two people two moves from a mate. */
function nearTheEnd(announcements = 'on') {
  const table = sitDown({ options: { announcements } });
  Object.assign(table.state.position, positionOf(NEAR_THE_END, 12));
  return table;
}

describe('the lesson', () => {
  test('is two lasers, a check, its answer and a mate, all legal', () => {
    let position = LESSON.position();
    const moves = LESSON.steps.flatMap(({ move, reply }) => (reply ? [move, reply] : [move]));
    const story = moves.map((move) => {
      expect(legalMoves(position)).toContainEqual(move);
      position = played(position, move);
      return isMate(position) ? 'mate' : isInCheck(position) ? 'check' : 'quiet';
    });
    expect(story).toEqual(['quiet', 'quiet', 'check', 'quiet', 'mate']);
  });

  test('is passed by eight taps where the hand points, on any table and from any side', () => {
    for (const seating of SEATINGS) {
      const { state, drag, wait } = sitDown({ ...seating, lesson: true, seats: ['person', 'novice'] });
      for (let taps = 0; taps < 8; taps++) {
        wait(2000, () => askedTap(state));
        drag(askedTap(state));
      }
      wait(2000);
      expect(state.outcome).toEqual({ winner: 0 });
    }
  });

  test('waits for the learner, and takes no other move', () => {
    const { state, play, wait } = sitDown({ lesson: true, seats: ['person', 'novice'] });
    play(at(4, 4));
    wait(3000);
    expect([state.history, state.trial, state.lesson.miss.reason]).toEqual([[], null, 'elsewhere']);
  });

  test.each(['on', 'off'])('is played by a bot in the first seat, with announcements %s', (announcements) => {
    const state = selfplay(game, setupOf({ lesson: true, seats: ['expert', 'expert'], options: { announcements } }));
    expect([state.outcome, state.history.length]).toEqual([{ winner: 0 }, 5]);
  });
});

test('an input that does nothing says why', () => {
  const { state, play, tap, press } = sitDown({ options: { announcements: 'off' } });
  const reasonOf = (act) => {
    state.events.length = 0;
    act();
    return state.events.map(({ reason }) => reason).join();
  };
  expect(reasonOf(() => tap(at(1, 1)))).toBe('throne');
  expect(reasonOf(() => press(0, 'confirm'))).toBe('untried');
  expect(reasonOf(() => press(1, 'confirm'))).toBe('wait');
  expect(reasonOf(() => press(0, 'undo'))).toBe('noUndo');
  expect(reasonOf(() => press(0, 'claim'))).toBe('noWin');
  play(...KINGS);
  expect(KINGS.map((king) => reasonOf(() => tap(king)))).toEqual(['kingStays', 'theirs']);
  play(...[1, 2, 3, 4].flatMap((x) => [at(x, 1), at(x, 7)]));
  expect(reasonOf(() => tap(at(4, 4)))).toBe('noMirrors');
  const token = { kind: 'token', id: 99, shape: 'T', at: centreOf(at(4, 4)), angle: 0 };
  expect(reasonOf(() => game.apply(state, { phase: 'down', contact: token }))).toBe('token');
});

test('a straight hit is told apart from a check', () => {
  const { state, play } = sitDown();
  play(...KINGS, at(5, 0));
  expect([hitsStraight(state.position.cells, 0), givesCheck(state.position.cells, 0)]).toEqual([true, false]);
  play(at(5, 1));
  expect(hitsStraight(state.position.cells, 0)).toBe(false);
});

test("a person takes over the bot's seat by its badge, and the bot returns when that one has left", () => {
  const { session, state, play, wait } = sitDown({ seats: ['person', 'novice'] });
  play(KINGS[0]);
  wait(400);
  const contact = { kind: 'touch', id: 99, at: game.offers(state)[1].at };
  for (const phase of ['down', 'up']) feed(session, { phase, contact });
  wait(2000);
  expect([state.setup.seats, state.position.ply, state.trial]).toEqual([['person', 'person'], 1, null]);
  wait(92_000);
  expect([state.setup.seats, state.position.ply]).toEqual([['person', 'novice'], 2]);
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
    expect([state.outcome, state.ending.reason]).toEqual([{ winner: 0 }, 'mate']);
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
    expect(state.ending).toMatchObject({ winner: 0, reason: 'unanswered' });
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
    expect(state.ending).toMatchObject({ winner: null, reason: 'repeated' });
  });

  test('comes at the limit of moves', () => {
    const { state, play } = sitDown();
    play(...KINGS);
    state.position.ply = MAX_PLIES - 2;
    play(at(1, 1));
    expect(state.ending).toBeNull();
    play(at(2, 1));
    expect(state.ending).toMatchObject({ winner: null, reason: 'limit' });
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
