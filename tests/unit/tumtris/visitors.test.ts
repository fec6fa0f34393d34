// What meets somebody who walks up: the lesson, the open seats, and the answers to inputs that do nothing.
import { describe, expect, test } from 'vitest';
import { PRAISE_MS } from '../../../shared/game-kit/lesson.ts';
import { slotPlace, toTable } from '../../../shared/games/tumtris/layout.ts';
import { posesOf, stepOf } from '../../../shared/games/tumtris/lesson.ts';
import { game } from '../../../shared/games/tumtris/rules.ts';
import { add, mix } from '../../../shared/geometry.ts';
import { feed, startSession, step } from '../../../shared/match/session.ts';
import { addPiece, draw, key, quietGame, run, setupOf, TABLE, token, touch } from '../../support/tumtris.ts';

const WITH_BOT = ['person', 'novice'];

describe('the lesson', () => {
  const open = (mode, options) => game.start({ ...setupOf(mode, options), lesson: true });

  /** Moves a finger or a token from the piece to a cell in so many ticks, and lifts it. */
  function stroke(state, to, ticks, { byToken = false, restMs = 300 } = {}) {
    const [board] = state.boards;
    const [{ at: from, shape }] = board.pieces;
    const send = (phase, at) =>
      byToken ? token(state, board, phase, shape, { at, angle: 0 }) : touch(state, board, phase, at);
    send('down', from);
    for (let tick = 1; tick <= ticks; tick++) {
      send('move', mix(from, to, tick / ticks));
      game.tick(state);
    }
    run(state, restMs);
    send('up', to);
  }

  function perform(state, name) {
    const { start, goal } = posesOf(state.boards[0], name);
    if (name === 'lay') token(state, state.boards[0], 'down', 'T', start);
    else if (name === 'tap') stroke(state, start.at, 0, { restMs: 100 });
    else if (name === 'flick') stroke(state, add(start.at, [0, 2.2]), 5, { restMs: 0 });
    else stroke(state, goal.at, 40, { byToken: name === 'slide' });
  }

  function learn(state) {
    const learnt = [];
    for (let name = stepOf(state); name && learnt.length < 6; name = stepOf(state)) {
      perform(state, name);
      run(state, PRAISE_MS + 1500);
      learnt.push(name);
    }
    return learnt.join(' ');
  }

  test.each([
    [{}, 'both', 'lay slide drag tap flick'],
    [{ sizeMm: [700, 600] }, 'both', 'lay slide drag tap flick'],
    [{ sizeMm: [1000, 562], side: 1 }, 'both', 'lay slide drag tap flick'],
    [{ side: 2 }, 'tokens', 'lay slide'],
    [{}, 'touch', 'drag tap flick'],
    [{ sizeMm: [640, 360] }, 'tokens', 'drag tap flick'],
    [{ controls: { tokens: false, fingers: true, mouse: false } }, 'both', 'drag tap flick'],
  ])('on the table %j, set to %s, it teaches: %s', (table, control, steps) => {
    for (const mode of ['versus', 'single']) {
      const state = open(mode, { table: { ...TABLE, ...table }, control });
      expect([learn(state), state.outcome]).toEqual([steps, { winner: null }]);
    }
  });

  test('it waits for the learner, names each miss, and sets the step up again', () => {
    const state = open('versus', { control: 'touch', seats: WITH_BOT });
    run(state, 30_000);
    for (const [name, miss] of [
      ['drag', 'besideGap'],
      ['tap', 'tooLong'],
      ['flick', 'tooSlow'],
    ]) {
      stroke(state, add(state.boards[0].pieces[0].at, [-2, 1]), 40);
      run(state, 3000);
      expect([stepOf(state), state.lesson.miss?.reason]).toEqual([name, miss]);
      perform(state, name);
      run(state, PRAISE_MS + 1500);
    }
    expect(state.outcome).not.toBeNull();
  });
});

describe('joining', () => {
  function openGame(mode) {
    const session = startSession(game, setupOf(mode, { seats: WITH_BOT }));
    let id = 0;
    const pass = (ms) => {
      for (const endMs = session.state.timeMs + ms; session.state.timeMs < endMs; ) step(session);
    };
    const press = (contact) => {
      id++;
      for (const phase of ['down', 'up']) feed(session, { phase, contact: { id, source: 'tracker', ...contact } });
    };
    pass(5000);
    return { state: session.state, pass, press };
  }

  test('a token in the bot’s well takes it over, and the bot returns when nobody plays there', () => {
    const { state, pass, press } = openGame('versus');
    press({ kind: 'touch', at: state.boards[1].at });
    expect(state.setup.seats).toEqual(WITH_BOT);
    press({ kind: 'token', shape: 'T', at: toTable(state.boards[1], [3, 9]), angle: 0 });
    pass(19_000);
    expect(state.setup.seats).toEqual(['person', 'person']);
    pass(2000);
    expect(state.setup.seats).toEqual(WITH_BOT);
  });

  test('the badge of a team gives away the bot’s seat, and then the free ones', () => {
    const { state, press } = openGame('coop');
    for (let count = 0; count < 3; count++) press({ kind: 'touch', at: game.offers(state)[0].at });
    expect([state.setup.seats, state.boards[0].seats]).toEqual([Array(4).fill('person'), [0, 1, 2, 3]]);
    expect(game.offers(state)).toEqual([]);
  });
});

describe('an input that does nothing', () => {
  const finger = (at) => (state, board) => touch(state, board, 'down', at);
  const wood = (at) => (state, board) => token(state, board, 'down', 'T', { at, angle: 0 });
  function reasonsFor(act, options) {
    const state = quietGame('versus', { seats: WITH_BOT, ...options });
    const [board] = state.boards;
    draw(state, board, ['LLL.....']);
    addPiece(state, board, 'T', [3, 3]);
    run(state, 100);
    act(state, board);
    return state.events.flatMap(({ reason }) => reason ?? []);
  }

  test.each([
    ['settled', finger([1, 12])],
    ['missedByFinger', finger([6, 8])],
    ['missedByToken', wood([4, 8])],
    ['botsWell', (state) => touch(state, state.boards[1], 'down', [3, 3])],
    ['noSpecial', (state, board) => touch(state, board, 'down', slotPlace(board, 1))],
    ['noSpecial', (state) => key(state, 0, 'fire')],
    ['tokensOnly', finger([3, 3]), { control: 'tokens' }],
    ['fingersOnly', wood([3, 3]), { control: 'touch' }],
    ['notYet', (state, board) => touch(Object.assign(state, { startMs: 2000 }), board, 'down', [6, 8])],
  ])('says %s', (reason, act, options = {}) => {
    expect(reasonsFor(act, options)).toEqual([reason]);
  });

  test('is not made up for a hand that takes a piece, or for a finger beside its token', () => {
    const withFinger = (state, board) => [wood([3, 3]), finger([5, 4])].map((act) => act(state, board));
    expect([reasonsFor(finger([3, 3])), reasonsFor(withFinger)]).toEqual([[], []]);
  });
});
