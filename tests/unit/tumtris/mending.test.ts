import { expect, test } from 'vitest';
import { buriedCells } from '../../../shared/games/tumtris/slots.ts';
import {
  addPiece,
  draw,
  eventTypes,
  key,
  picture,
  quietGame,
  run,
  TABLE,
  token,
  touch,
} from '../../support/tumtris.ts';

/** A square of 10 × 10, with these as its last rows. */
function square(rows, options) {
  const state = quietGame('coop', { table: { ...TABLE, sizeMm: [700, 560] }, ...options });
  const [board] = state.boards;
  draw(state, board, rows);
  const drop = (shape, at, angle = 0) => {
    const piece = addPiece(state, board, shape, at, { angle });
    key(state, 0, 'drop');
    run(state, 300);
    return piece;
  };
  return { state, board, drop };
}

test.each([
  ['a walled-in cell', ['...L......', '..L.L.....'], [[3, 9]]],
  ['no cell under an overhang that a piece can slide into', ['...LL.....', '..L.......'], []],
  ['a corner that nothing can turn into', ['.L........', 'L.........', '.L........'], [[0, 9]]],
])('buried is %s', (_, rows, cells) => expect(buriedCells(square(rows).board)).toEqual(cells));

test('a patch fills a buried gap after a time of grace', () => {
  const { state, board, drop } = square(['...L.L....']);
  drop('I', [4.5, 7]);
  run(state, 3000);
  expect(picture(board, 1)).toEqual(['...L.L....']);
  run(state, 2000);
  expect(picture(board, 2)).toEqual(['...IIII...', '...L*L*...']);
});

test.each(['token', 'finger'])('a %s lifts a misplaced piece', (hand) => {
  const { state, board, drop } = square(['...L.L....']);
  const piece = drop('I', [4.5, 7]);
  if (hand === 'token') token(state, board, 'down', 'I', piece);
  else touch(state, board, 'down', piece.at);
  expect(picture(board, 2)).toEqual(['..........', '...L.L....']);
  expect(board.pieces.map(({ motion }) => motion.kind)).toEqual(['held']);
});

test.each([
  ['stops on it lifts', 4.5, ['held']],
  ['passes over it does not lift', 0, []],
])('a token that slides in from the edge and %s a misplaced piece', (_, stopsAt, motions) => {
  const { state, board, drop } = square(['...L.L....']);
  drop('I', [4.5, 7]);
  token(state, board, 'down', 'I', { at: [11, 8], angle: 0 });
  for (let x = 11; x >= stopsAt; x -= 0.25) {
    token(state, board, 'move', 'I', { at: [x, 8], angle: 0 });
    run(state, 17);
  }
  run(state, 300);
  expect(board.pieces.map(({ motion }) => motion.kind)).toEqual(motions);
});

test('a neat piece stays put, and every third earns a patch', () => {
  const { state, board, drop } = square([]);
  const before = board.patches;
  const pieces = [drop('O', [2.5, 7.5]), drop('O', [4.5, 7.5]), drop('O', [6.5, 7.5])];
  token(state, board, 'down', 'O', pieces[1]);
  expect([board.pieces, board.patches]).toEqual([[], before + 1]);
});

test('a finished side is rewarded once', () => {
  const { state, drop } = square(['LLL....LLL']);
  drop('I', [4.5, 7]);
  drop('I', [4.5, 7]);
  expect(eventTypes(state).filter((type) => type === 'side')).toHaveLength(1);
});

test('a closed ring shakes the holes out of what is left', () => {
  const sides = ['I........I', 'I.T......I', ...Array(6).fill('I........I')];
  const { board, drop } = square(['IIIIIIIIII', ...sides.with(0, 'I...Z....I').with(1, 'I....T...I'), 'III....III']);
  drop('I', [4.5, 7]);
  expect([board.clears, ...picture(board).slice(0, 2)]).toEqual([1, 'I...ZT...I', '..........']);
});

test.each([
  ['modern', 7],
  ['2010', 1],
])('under %s rules, piece %i in the middle of a shallow square ends the game', (rules, last) => {
  const { state, board, drop } = square([], { rules });
  for (let spilt = 0; spilt < last; spilt++) {
    draw(state, board, Array(3).fill('...LLLL...'));
    expect(state.outcome).toBeNull();
    drop('I', [4.5, 6]);
  }
  expect(state.outcome).toEqual({ winner: null });
});
