import { expect, test } from 'vitest';
import { heightOf, safeLines } from '../../../shared/games/tumtris/grid.ts';
import { addPiece, quietGame, run, TABLE, token } from '../../support/tumtris.ts';

/** A square whose lower side is stacked up to the red line but for one gap in each row, with a piece lying on top of it. */
function stranded(sizeMm, options) {
  const state = quietGame('single', { table: { ...TABLE, sizeMm }, ...options });
  const [board] = state.boards;
  const top = board.rows - safeLines(board);
  for (let y = top; y < board.rows; y++)
    for (let x = 1; x < board.cols; x++) board.cells[y * board.cols + x] = { id: state.nextId++, shape: 'I' };
  Object.assign(board, { patches: 0, sides: [true, true, true, true] });
  const piece = addPiece(state, board, 'I', [board.cols / 2 - 0.5, top - 1]);
  return { state, board, piece, lives: board.lives };
}

test.each([[[1000, 750]], [[700, 600]]])(
  'on %j a piece in the red middle waits for a hand, then costs one life',
  (sizeMm) => {
    const { state, board, lives } = stranded(sizeMm);
    run(state, 2500);
    expect([board.lives, board.pieces.length]).toEqual([lives, 1]);
    run(state, 1000);
    expect([board.lives, board.pieces.length]).toEqual([lives - 1, 0]);
  },
);

test('a token that comes in time saves the life', () => {
  const { state, board, piece, lives } = stranded([1000, 750]);
  run(state, 2500);
  token(state, board, 'down', 'I', piece);
  run(state, 2500);
  expect([board.lives, piece.motion.kind]).toEqual([lives, 'held']);
});

test('under the rules of 2010 it does not wait', () => {
  const { state } = stranded([1000, 750], { rules: '2010' });
  run(state, 1000);
  expect(state.outcome).toEqual({ winner: null });
});

test('on a shallow square a lost life makes room for the next piece', () => {
  const { state, board } = stranded([700, 600]);
  expect(heightOf(board)).toBe(safeLines(board));
  run(state, 3500);
  expect(heightOf(board)).toBe(safeLines(board) - 1);
});
