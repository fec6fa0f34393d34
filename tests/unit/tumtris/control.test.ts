import { describe, expect, test } from 'vitest';
import { poseOnTable, slotPlace } from '../../../shared/games/tumtris/layout.ts';
import { game } from '../../../shared/games/tumtris/rules.ts';
import { distance, QUARTER_TURN } from '../../../shared/geometry.ts';
import { feed, setPaused, startSession } from '../../../shared/match/session.ts';
import { SHAPES } from '../../../shared/shapes.ts';
import {
  addPiece,
  draw,
  eventTypes,
  key,
  picture,
  quietGame,
  run,
  setupOf,
  token,
  touch,
} from '../../support/tumtris.ts';

function wellWith(shape, options, seat = 0) {
  const state = quietGame('versus', options);
  const board = state.boards[seat];
  return { state, board, piece: addPiece(state, board, shape, [3.5, 4]) };
}

describe('tokens', () => {
  test.each(SHAPES.flatMap((piece) => SHAPES.map((laid) => [laid, piece])))('%s on %s', (laid, shape) => {
    const { state, board, piece } = wellWith(shape);
    token(state, board, 'down', laid, piece);
    run(state, 300);
    expect(piece.motion.kind).toBe(laid === shape ? 'held' : 'falling');
    expect(eventTypes(state)).toEqual([laid === shape ? 'grab' : 'refuse']);
  });

  test.each(['side-by-side', 'face-to-face'])('the piece takes the absolute pose, seated %s', (seating) => {
    const { state, board, piece } = wellWith('L', { seating }, 1);
    token(state, board, 'down', 'L', { at: [4, 4.3], angle: 2 });
    run(state, 100);
    token(state, board, 'move', 'L', { at: [4.4, 4.7], angle: 2.2 });
    // No tick has passed: input applies on arrival.
    expect(distance(piece.at, [4.4, 4.7])).toBeLessThan(1e-9);
    expect(piece.angle).toBeCloseTo(2.2);
  });

  test('a symmetric piece turns the short way to meet its token', () => {
    const { state, board, piece } = wellWith('S');
    token(state, board, 'down', 'S', { at: piece.at, angle: Math.PI + 0.1 });
    expect(piece.angle).toBeCloseTo(0.1);
  });

  test('a piece that falls under a waiting token is caught', () => {
    const { state, board, piece } = wellWith('T');
    token(state, board, 'down', 'T', { at: [3, 7], angle: 0 });
    run(state, 10_000);
    expect(distance(piece.at, [3, 7])).toBeLessThan(1e-9);
  });

  test('a released piece waits, glides onto the grid, falls and settles', () => {
    const { state, board, piece } = wellWith('T');
    token(state, board, 'down', 'T', { at: [3.3, 4.6], angle: 0.3 });
    run(state, 100);
    token(state, board, 'up', 'T', piece);
    const kinds = new Set();
    run(state, 30_000, () => kinds.add(piece.motion.kind));
    expect([...kinds]).toEqual(['waiting', 'gliding', 'falling']);
    expect(picture(board, 2)).toEqual(['...T....', '..TTT...']);
  });

  test('tokens and fingers hold several pieces at once', () => {
    const { state, board, piece } = wellWith('O');
    const others = [addPiece(state, board, 'I', [3.5, 8]), addPiece(state, board, 'O', [1, 1])];
    token(state, board, 'down', 'O', piece, 1);
    token(state, board, 'down', 'I', others[0], 5);
    touch(state, board, 'down', others[1].at);
    expect(board.pieces.map(({ motion }) => motion.kind)).toEqual(['held', 'held', 'held']);
  });
});

describe('fingers', () => {
  test('one drags without turning', () => {
    const { state, board, piece } = wellWith('L');
    const [x, y] = piece.at;
    touch(state, board, 'down', [x + 0.5, y]);
    touch(state, board, 'move', [x + 1.5, y + 3]);
    run(state, 100);
    expect(distance(piece.at, [x + 1, y + 3])).toBeLessThan(1e-9);
    expect(piece.angle).toBe(0);
  });

  test('two turn, and lifting one moves nothing', () => {
    const { state, board, piece } = wellWith('I');
    touch(state, board, 'down', [2.5, 4], 2);
    touch(state, board, 'down', [4.5, 4], 3);
    for (let angle = 0; angle <= 4; angle += 0.125) {
      touch(state, board, 'move', [3.5 - Math.cos(angle), 4 - Math.sin(angle)], 2);
      touch(state, board, 'move', [3.5 + Math.cos(angle), 4 + Math.sin(angle)], 3);
      run(state, 17);
    }
    touch(state, board, 'up', [0, 0], 3);
    touch(state, board, 'move', [3.5 - Math.cos(4), 4 - Math.sin(4)], 2);
    expect(piece.angle).toBeCloseTo(4);
    expect(distance(piece.at, [3.5, 4])).toBeLessThan(1e-6);
  });

  test.each([
    ['a tap', 50, 'up', QUARTER_TURN],
    ['a tap between two ticks', 0, 'up', QUARTER_TURN],
    ['a long press', 900, 'up', 0],
    ['a cancelled touch', 50, 'cancel', 0],
  ])('%s', (_, ms, phase, angle) => {
    const { state, board, piece } = wellWith('J');
    touch(state, board, 'down', piece.at);
    run(state, ms);
    touch(state, board, phase, piece.at);
    run(state, 600);
    expect(piece.angle).toBeCloseTo(angle);
    expect(piece.motion.kind).toBe('falling');
  });
});

test.each([
  ['tokens', 'held', 'falling'],
  ['touch', 'falling', 'held'],
  ['both', 'held', 'held'],
])('the control setting %s', (control, underToken, underFinger) => {
  const { state, board, piece } = wellWith('T', { control });
  const other = addPiece(state, board, 'O', [3.5, 9]);
  token(state, board, 'down', 'T', piece);
  touch(state, board, 'down', other.at);
  expect([piece.motion.kind, other.motion.kind]).toEqual([underToken, underFinger]);
});

describe('beside a bot', () => {
  const seats = ['person', 'novice'];

  test.each(['token', 'finger'])("a person's %s cannot take the rival's piece, and is told so", (hand) => {
    const { state, board, piece } = wellWith('T', { seats }, 1);
    if (hand === 'token') token(state, board, 'down', 'T', piece);
    else touch(state, board, 'down', piece.at);
    run(state, 300);
    expect([piece.motion.kind, eventTypes(state)]).toEqual(['falling', ['whyNot']]);
  });

  test("a person fires their own specials, and not the rival's", () => {
    const state = quietGame('versus', { seats });
    for (const board of state.boards) {
      board.bank = ['shield'];
      touch(state, board, 'down', slotPlace(board, 0));
    }
    expect(state.boards.map(({ bank }) => bank)).toEqual([[], ['shield']]);
  });

  test("a person may take a team-mate's piece", () => {
    const state = quietGame('coop', { seats });
    const [board] = state.boards;
    const piece = Object.assign(addPiece(state, board, 'T', [6.5, 10]), { seat: 1 });
    touch(state, board, 'down', piece.at);
    expect(piece.motion.kind).toBe('held');
  });
});

describe('keys', () => {
  test('move, turn beside a wall, and drop, however fast they come', () => {
    const { state, board } = wellWith('I');
    for (const name of ['turn', 'left', 'left', 'left', 'left', 'left', 'left']) key(state, 0, name);
    run(state, 500);
    for (const name of ['turn', 'drop']) key(state, 0, name);
    run(state, 1000);
    expect(picture(board, 1)).toEqual(['IIII....']);
  });

  test('slide a landed piece under an overhang', () => {
    const state = quietGame('versus');
    const [board] = state.boards;
    draw(state, board, ['L.......', '........', '........']);
    addPiece(state, board, 'O', [1.5, 11.5]);
    key(state, 0, 'left');
    run(state, 1000);
    expect(picture(board, 3)).toEqual(['L.......', 'OO......', 'OO......']);
  });
});

test('a pause lets go of a piece, and the token that still lies there takes it again', () => {
  const table = new Map();
  const session = startSession(game, setupOf('single'), table);
  run(session.state, 2600);
  const [board] = session.state.boards;
  const [piece] = board.pieces;
  const contact = { kind: 'token', id: 1, shape: piece.shape, ...poseOnTable(board, piece) };
  table.set(1, contact);
  feed(session, { phase: 'down', contact });
  setPaused(session, true, table);
  expect(piece.motion.kind).toBe('waiting');
  setPaused(session, false, table);
  expect(piece.motion.kind).toBe('held');
});
