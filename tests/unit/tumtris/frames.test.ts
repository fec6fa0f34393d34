import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BADGE_MM, REACH_MM, sheetAngle } from '../../../shared/game-kit/index.ts';
import { fittingPitchMm, layOut, tokensMatch } from '../../../shared/games/tumtris/frames.ts';
import { fallDirection, setBrick } from '../../../shared/games/tumtris/grid.ts';
import { BANK_SLOTS, slotPlace, slotSize, toTable } from '../../../shared/games/tumtris/layout.ts';
import { sideCells, survey } from '../../../shared/games/tumtris/mending.ts';
import { game } from '../../../shared/games/tumtris/rules.ts';
import { rotate, scale, sub } from '../../../shared/geometry.ts';
import { startSession, step } from '../../../shared/match/session.ts';
import { quietGame, setupOf, TABLE } from '../../support/tumtris.ts';

test.each([
  ['versus', [1000, 750], 50, 0, 8, 13, 50],
  ['versus', [750, 1000], 50, 0, 8, 13, 50],
  ['versus', [1400, 800], 50, 0, 12, 14, 50],
  ['versus', [700, 600], 50, 0, 5, 10, 50],
  ['versus', [1000, 562], 50, 0, 8, 10, 50],
  ['versus', [1000, 750], 50, 1, 9, 9, 50],
  ['versus', [640, 360], 50, 0, 9, 11, 28],
  ['versus', [640, 360], 50, 3, 8, 11, 28],
  ['coop', [1000, 750], 50, 0, 14, 14, 50],
  ['coop', [1000, 750], 40, 0, 18, 18, 40],
  ['coop', [1000, 562], 50, 0, 14, 10, 50],
  ['coop', [1000, 562], 50, 1, 10, 14, 50],
  ['coop', [640, 360], 50, 0, 20, 14, 25],
  ['single', [700, 600], 50, 0, 10, 10, 50],
])('%s on %j at a pitch of %d, from side %d', (mode, sizeMm, pitchMm, side, ...expected) => {
  for (const board of layOut(setupOf(mode, { table: { ...TABLE, sizeMm, pitchMm, side } })))
    expect([board.cols, board.rows, Math.round(board.pitchMm)]).toEqual(expected);
});

const anySetup = fc
  .record({
    mode: fc.constantFrom('versus', 'coop'),
    long: fc.integer({ min: 640, max: 2000 }),
    aspect: fc.constantFrom(4 / 3, 16 / 10, 16 / 9, 21 / 9),
    pitchMm: fc.integer({ min: 30, max: 60 }),
    side: fc.nat(3),
    reach: fc.boolean(),
    seating: fc.constantFrom('side-by-side', 'face-to-face'),
  })
  .map(({ mode, long, aspect, pitchMm, side, ...rest }) => {
    const table = { ...TABLE, sizeMm: [long, Math.max(360, long / aspect)], pitchMm, side };
    return setupOf(mode, { ...rest, table, seats: ['person', 'novice'] });
  });
const check = (holds) => fc.assert(fc.property(anySetup, holds), { seed: 16, numRuns: 150 });

/** The corners of a board, and those of its specials' slots. */
function extremes(board) {
  const half = slotSize(board) / 2;
  const slots = board.kind === 'well' ? [0, BANK_SLOTS - 1].map((slot) => slotPlace(board, slot)) : [];
  const cells = slots.flatMap(([x, y]) => [-half, half].map((by) => [x + by, y + by]));
  return [[-0.5, -0.5], [board.cols - 0.5, board.rows - 0.5], ...cells].map((cell) => toTable(board, cell));
}

test('boards, slots and badges lie on any table, and the first board faces the chooser', () =>
  check((setup) => {
    const state = game.start(setup);
    const isOn = (at, by) => at.every((mm, axis) => mm > by && mm < setup.table.sizeMm[axis] - by);
    expect(state.boards.flatMap(extremes).filter((at) => !isOn(at, 0))).toEqual([]);
    expect(game.offers(state).map(({ at }) => isOn(at, BADGE_MM / 2))).toEqual([true]);
    expect(state.boards[0].angle).toBe(sheetAngle(setup.table));
  }));

test('in reach mode, all of the first board is within reach of the chooser’s edge', () =>
  check((setup) => {
    const { sizeMm, side } = setup.table;
    const fromEdge = (at) =>
      sizeMm[1 - (side % 2)] / 2 - rotate(sub(at, scale(sizeMm, 0.5)), -sheetAngle(setup.table))[1];
    const [board] = game.start({ ...setup, reach: true }).boards;
    expect(Math.max(...extremes(board).map(fromEdge))).toBeLessThanOrEqual(REACH_MM);
  }));

test('tokens of the pitch that is said to fit match the cells, and larger ones do not', () =>
  check((setup) => {
    const pitchMm = Math.floor(fittingPitchMm(setup));
    const withPitch = (mm) => ({ ...setup, table: { ...setup.table, pitchMm: mm } });
    expect([layOut(withPitch(pitchMm))[0].pitchMm, tokensMatch(withPitch(pitchMm + 1))]).toEqual([pitchMm, false]);
  }));

test.each([
  ['versus', 1],
  ['coop', 0],
  ['coop', 1],
])('bots’ fingers clear lines in %s on the smallest table, from side %d', (mode, side) => {
  const table = { ...TABLE, sizeMm: [640, 360], side };
  const session = startSession(game, setupOf(mode, { table, seats: ['expert', 'expert'] }));
  const { state } = session;
  while (state.figures.clears === 0 && state.timeMs < 90_000) step(session);
  expect([state.figures.clears > 0, state.tokens]).toEqual([true, []]);
});

test.each([
  [[1000, 562], 2],
  [[1000, 750], 1],
])('a side that is finished on %j with one life left leaves %d', (sizeMm, lives) => {
  const state = quietGame('single', { table: { ...TABLE, sizeMm } });
  const board = Object.assign(state.boards[0], { lives: 1 });
  for (const cell of sideCells(board, 0)) setBrick(board, cell, { id: state.nextId++, shape: 'I' });
  survey(state, board);
  expect([board.sides[0], board.lives]).toEqual([true, lives]);
});

test('a piece on the spine of a stretched square still has a side to fall to', () => {
  expect(fallDirection({ kind: 'square', cols: 10, rows: 14 }, [4.5, 5])).toEqual([1, 0]);
});
