import { describe, expect, test } from 'vitest';
import { incomingRows, WARNING_MS } from '../../../shared/games/tumtris/garbage.ts';
import { slotPlace } from '../../../shared/games/tumtris/layout.ts';
import { fallCellsPerS } from '../../../shared/games/tumtris/pace.ts';
import { game } from '../../../shared/games/tumtris/rules.ts';
import { startSession, step } from '../../../shared/match/session.ts';
import {
  addPiece,
  draw,
  eventTypes,
  key,
  picture,
  quietGame,
  run,
  setupOf,
  startedGame,
  touch,
} from '../../support/tumtris.ts';

/** Drops a bar into a well of this many rows that lack only their first cell. */
function clearRows(state, seat, count) {
  const board = state.boards[seat];
  draw(state, board, [...Array(4 - count).fill('........'), ...Array(count).fill('.LLLLLLL')]);
  addPiece(state, board, 'I', [0, 3], { angle: Math.PI / 2 });
  key(state, seat, 'drop');
  run(state, 500);
}

describe('garbage', () => {
  test.each([
    [1, 1],
    [2, 2],
    [3, 4],
    [4, 6],
  ])('%i rows send %i, after a warning', (cleared, sent) => {
    const state = quietGame('versus');
    clearRows(state, 0, cleared);
    const rows = () => picture(state.boards[1]).filter((row) => row.includes('#'));
    run(state, WARNING_MS - 1000);
    expect([incomingRows(state.boards[1]), rows()]).toEqual([sent, []]);
    run(state, 1000);
    expect(rows()).toHaveLength(sent);
    expect([...new Set(rows())].map((row) => row.replaceAll('#', ''))).toEqual(['.']);
  });

  test('a clear cancels what is coming, and sends only the rest', () => {
    const state = quietGame('versus');
    clearRows(state, 0, 1);
    clearRows(state, 1, 3);
    expect(state.boards.map(incomingRows)).toEqual([3, 0]);
  });

  test('a combo adds a row', () => {
    const state = quietGame('versus');
    clearRows(state, 0, 1);
    clearRows(state, 0, 1);
    expect(incomingRows(state.boards[1])).toBe(3);
  });

  test('a handicap spares one player and raises the other', () => {
    const state = quietGame('versus', { handicap: 2 });
    expect(state.boards.map((board) => picture(board).filter((row) => row.includes('#')).length)).toEqual([2, 0]);
    clearRows(state, 0, 4);
    expect(incomingRows(state.boards[1])).toBe(3);
  });

  test('there is none under the rules of 2010', () => {
    const state = quietGame('versus', { rules: '2010' });
    clearRows(state, 0, 4);
    expect([state.boards[0].clears, incomingRows(state.boards[1])]).toEqual([4, 0]);
  });
});

describe('specials', () => {
  const STACK = ['.T......', 'T.T..ZZ.', 'JJ.JJJ.J'];
  function fired(special, prepare = () => {}) {
    const state = quietGame('versus', { control: 'tokens' });
    for (const board of state.boards) draw(state, board, STACK);
    state.boards[0].bank = [special];
    prepare(state);
    touch(state, state.boards[0], 'down', slotPlace(state.boards[0], 0));
    expect(state.boards[0].bank).toEqual([]);
    return { state, own: picture(state.boards[0], 3), rival: picture(state.boards[1], 3) };
  }
  const sorted = (row) => [...row].sort().join('');

  test('one in a cleared row is banked', () => {
    const state = quietGame('versus');
    draw(state, state.boards[0], ['....LLLL']);
    addPiece(state, state.boards[0], 'I', [1.5, 3]).special = 'quake';
    key(state, 0, 'drop');
    run(state, 500);
    expect(state.boards[0].bank).toEqual(['quake']);
  });

  test('sweep takes the own bottom row', () => {
    expect(fired('sweep')).toMatchObject({ own: ['........', '.T......', 'T.T..ZZ.'], rival: STACK });
  });

  test('gravity shuts the own holes, and clears what that fills', () => {
    expect(fired('gravity')).toMatchObject({ own: ['........', '........', 'TT...Z..'], rival: STACK });
  });

  test("quake shifts each of the rival's rows", () => {
    const { own, rival } = fired('quake');
    expect(own).toEqual(STACK);
    expect(rival.map(sorted)).toEqual(STACK.map(sorted));
    expect(rival.filter((row, y) => row === STACK[y])).toEqual([]);
  });

  test("hail takes five of the rival's bricks", () => {
    expect(fired('hail').rival.join('').replaceAll('.', '')).toHaveLength(6);
  });

  test('rubble sends two rows, and rush speeds the rival up for a while', () => {
    expect(fired('rubble').state.boards.map(incomingRows)).toEqual([0, 2]);
    const { state } = fired('rush');
    const ratio = () => fallCellsPerS(state, state.boards[1]) / fallCellsPerS(state, state.boards[0]);
    expect(ratio()).toBeGreaterThan(2);
    run(state, 11_000);
    expect(ratio()).toBe(1);
  });

  test('a shield cancels garbage and stops what follows', () => {
    const { state } = fired('shield', ({ boards }) => boards[0].incoming.push({ rows: 3, dueMs: 5000 }));
    state.boards[1].bank = ['quake'];
    key(state, 1, 'fire');
    clearRows(state, 1, 4);
    expect([incomingRows(state.boards[0]), picture(state.boards[0], 3)]).toEqual([0, STACK]);
  });
});

test('a match goes to whoever wins two rounds', () => {
  const state = startedGame('versus');
  const losers = [0, 1, 1];
  run(state, 200_000, () => key(state, losers[state.round - 1], 'drop'));
  expect(state.boards.map(({ roundsWon }) => roundsWon)).toEqual([2, 1]);
  expect(state.outcome).toEqual({ winner: 0 });
});

test.each(['versus', 'coop'])(
  'with one set of tokens, %s deals fairly and rarely wants a token twice at once',
  (mode) => {
    const session = startSession(game, setupOf(mode, { seats: ['regular', 'regular'] }));
    const dealt = {};
    let clashes = 0;
    while (session.state.timeMs < 180_000 && !session.state.outcome) {
      step(session);
      const loose = session.state.boards.flatMap(({ pieces }) => pieces);
      for (const { shape } of session.state.events.splice(0).filter(({ type }) => type === 'spawn')) {
        dealt[shape] = (dealt[shape] ?? 0) + 1;
        if (loose.filter((piece) => piece.shape === shape).length > 1) clashes++;
      }
    }
    expect(clashes).toBe(0);
    expect(Object.keys(dealt)).toHaveLength(7);
    expect(Math.max(...Object.values(dealt)) - Math.min(...Object.values(dealt))).toBeLessThanOrEqual(4);
  },
);

test.each([
  ['a flick', 0, 'up', true],
  ['a fast drag that ends in a rest', 400, 'up', false],
  ['a touch that is lost in a fast drag', 0, 'cancel', false],
])('%s', (_, restMs, phase, drops) => {
  const state = quietGame('versus');
  const [board] = state.boards;
  const { at } = addPiece(state, board, 'O', [3.5, 1.5]);
  touch(state, board, 'down', at);
  for (let moved = 1; moved <= 8; moved++) {
    touch(state, board, 'move', [at[0], at[1] + 0.35 * moved]);
    run(state, 17);
  }
  run(state, restMs + 100);
  touch(state, board, phase, at);
  run(state, 500);
  expect(eventTypes(state).includes('settle')).toBe(drops);
});
