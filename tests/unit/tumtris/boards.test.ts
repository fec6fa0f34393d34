import { expect, test } from 'vitest';
import { removeLine } from '../../../shared/games/tumtris/lines.ts';
import { game } from '../../../shared/games/tumtris/rules.ts';
import { addPiece, draw, key, picture, quietGame, run, startedGame, TABLE, token } from '../../support/tumtris.ts';

const SMALL = { ...TABLE, sizeMm: [700, 600] };

test('full rows clear and the rest comes down', () => {
  const state = quietGame('versus');
  const [board] = state.boards;
  draw(state, board, ['.S......', '.LLLJJJJ', '.Z.ZZZZZ', '.OOOOTTT']);
  addPiece(state, board, 'I', [0, 3], { angle: Math.PI / 2 });
  key(state, 0, 'drop');
  run(state, 1000);
  expect(picture(board, 3)).toEqual(['........', 'IS......', 'IZ.ZZZZZ']);
  expect(board.clears).toBe(2);
});

test('a ring clears but for its corners, and the rest moves outwards', () => {
  const state = quietGame('coop', { table: SMALL });
  const [board] = state.boards;
  draw(state, board, [
    'OIIIIIIIIO',
    'IJ..T....I',
    'I........I',
    'I........I',
    'ISS......I',
    'I.......ZI',
    'I........I',
    'I....L...I',
    'I....L...I',
    'OIIIIIIIIO',
  ]);
  expect(removeLine(board, 0)).toHaveLength(32);
  expect(picture(board)).toEqual([
    'O...T....O',
    '.J........',
    '..........',
    '..........',
    'SS........',
    '.........Z',
    '..........',
    '..........',
    '.....L....',
    'O....L...O',
  ]);
});

test('pieces of a square fall to the nearest side', () => {
  const state = quietGame('single');
  const [board] = state.boards;
  for (const [id, at] of [
    [3.4, 6.5],
    [9.6, 6.5],
    [6.5, 3.4],
    [6.5, 9.6],
  ].entries()) {
    const piece = addPiece(state, board, 'O', at);
    token(state, board, 'down', 'O', piece, id);
    token(state, board, 'up', 'O', piece, id);
  }
  run(state, 30_000);
  const rows = picture(board);
  expect([rows[0], rows[6], rows[13]]).toEqual(['......OO......', 'OO..........OO', '......OO......']);
});

test.each(['versus', 'coop', 'single'])('%s ends when nobody plays', (mode) => {
  const state = startedGame(mode);
  run(state, 400_000);
  expect(state.outcome && state.score).toBeGreaterThan(0);
});

test('the player whose well fills first loses', () => {
  const state = startedGame('versus');
  run(state, 60_000, () => key(state, 0, 'drop'));
  expect(state.outcome.winner).toBe(1);
});

test.each(['versus', 'single'])('holding a piece where it appeared does not stall %s', (mode) => {
  const state = startedGame(mode);
  run(state, 600);
  const [board] = state.boards;
  token(state, board, 'down', board.pieces[0].shape, board.pieces[0]);
  run(state, 50_000);
  expect(board.spawned).toBeGreaterThanOrEqual(5);
});

test.each([
  ['single', 1],
  ['coop', 1],
  ['coop', 3],
  ['versus', 1],
])('in %s, pieces keep coming to the end while %i of them are under parked tokens', (mode, count) => {
  for (let seed = 0; seed < 5; seed++) {
    const state = startedGame(mode, { seed });
    const [board] = state.boards;
    for (let id = 0; id < count; id++) {
      run(state, 600 + 3000 * seed + 4000 * id);
      const piece = board.pieces.findLast(({ motion }) => motion.kind === 'falling');
      token(state, board, 'down', piece.shape, piece, id);
    }
    let [spawned, dealtMs] = [board.spawned, state.timeMs];
    while (!state.boards.some(({ full }) => full) && state.timeMs - dealtMs < 25_000) {
      game.tick(state);
      if (board.spawned > spawned) [spawned, dealtMs] = [board.spawned, state.timeMs];
    }
    expect(state.timeMs - dealtMs, `seed ${seed}`).toBeLessThan(25_000);
  }
});

test('difficulty sets how often pieces come and how fast they fall', () => {
  const [easy, hard] = [1, 5].map((difficulty) => {
    const state = startedGame('versus', { difficulty });
    run(state, 9000);
    return state.boards[0];
  });
  expect(hard.spawned).toBeGreaterThan(easy.spawned);
  expect(hard.pieces[0].at[1]).toBeGreaterThan(2 * easy.pieces[0].at[1]);
});
