import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isFree } from '../../../shared/games/tumtris/collide.ts';
import { lineOf, safeLines, setBrick, slotCells } from '../../../shared/games/tumtris/grid.ts';
import { landingOf } from '../../../shared/games/tumtris/loose.ts';
import { game } from '../../../shared/games/tumtris/rules.ts';
import { SHAPES } from '../../../shared/shapes.ts';
import { addPiece, key, quietGame, token } from '../../support/tumtris.ts';

const ghostOf = (board, piece) => {
  const landing = landingOf(board, piece);
  return landing && slotCells(piece.shape, landing).map(String).sort();
};

/** A game in which a token holds a piece at this pose, among these bricks. Null if there is no room for it. */
function holding(mode, shape, pose, bricks = []) {
  const state = quietGame(mode, { difficulty: 5, rules: '2010' });
  const [board] = state.boards;
  for (const cell of bricks)
    if (cell[0] < board.cols && lineOf(board, ...cell) >= 0 && lineOf(board, ...cell) < safeLines(board))
      setBrick(board, cell, { id: state.nextId++, shape: 'garbage' });
  const piece = Object.assign(addPiece(state, board, shape, pose.at), pose);
  if (!isFree(board, piece, piece)) return null;
  token(state, board, 'down', shape, pose);
  return { state, board, piece };
}

/** Lets go, and checks that the ghost stays where it was until the piece settles there. */
function expectToLandOnGhost({ state, board, piece }, isDropped = false) {
  const ghost = ghostOf(board, piece);
  token(state, board, 'up', piece.shape, piece);
  if (isDropped) key(state, 0, 'drop');
  const shown = new Set();
  while (board.pieces.length > 0) {
    shown.add(String(ghostOf(board, piece)));
    game.tick(state);
  }
  const settled = state.events.find(({ type }) => type === 'settle');
  expect(settled?.bricks.map(({ at }) => String(at)).sort() ?? null).toEqual(ghost);
  expect([...shown]).toEqual([String(ghost)]);
}

test('a J that is let go beside a diagonal lands on the wall that its ghost showed', () => {
  expectToLandOnGhost(holding('single', 'J', { at: [2.4, 10.4], angle: 0 }));
});

test.each(['single', 'versus'])('in %s, any piece let go at any pose among any bricks lands on its ghost', (mode) => {
  const hundredths = (max) => fc.noBias(fc.integer({ min: 0, max: 100 * max })).map((count) => count / 100);
  const pose = fc.record({ at: fc.tuple(hundredths(13), hundredths(13)), angle: hundredths(7) });
  const bricks = fc.array(fc.noBias(fc.tuple(fc.nat(13), fc.nat(13))), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(fc.constantFrom(...SHAPES), pose, bricks, fc.boolean(), (shape, at, cells, isDropped) => {
      const held = holding(mode, shape, at, cells);
      fc.pre(held !== null);
      expectToLandOnGhost(held, isDropped);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('the ghost of a piece on a diagonal keeps to one wall while its token trembles', () => {
  const ghosts = new Set();
  for (let step = 0; step < 100; step++) {
    const { board, piece } = holding('single', 'O', {
      at: [3.3 + step / 251, 3.7 - step / 307],
      angle: step % 4 ? Math.PI : 0,
    });
    ghosts.add(String(ghostOf(board, piece)));
  }
  expect([...ghosts]).toEqual(['3,0,3,1,4,0,4,1']);
});
