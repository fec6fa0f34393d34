import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { TICK_MS } from '../../../shared/game-kit/game.ts';
import { BRICK_SIZE, CHAMFER } from '../../../shared/games/tumtris/collide.ts';
import { game, MAX_CELLS_PER_S } from '../../../shared/games/tumtris/rules.ts';
import { STEP } from '../../../shared/games/tumtris/sweep.ts';
import { add, approach, distance, rotate, sub } from '../../../shared/geometry.ts';
import { between, createRandom, pick } from '../../../shared/random.ts';
import { cellCentres, SHAPES } from '../../../shared/shapes.ts';
import { addPiece, draw, quietGame, run, startedGame, token } from '../../support/tumtris.ts';

/** 2 m/s at a pitch of 50 mm. */
const CELLS_PER_TICK = (40 * TICK_MS) / 1000;
const FAR = BRICK_SIZE / 2 - 1e-6;
const NEAR = FAR - CHAMFER;
const PROBES = [0, 1, 2, 3].flatMap((quarter) =>
  [
    [0, 0],
    [FAR, -NEAR],
    [FAR, 0],
    [FAR, NEAR],
  ].map((point) => rotate(point, (quarter * Math.PI) / 2)),
);

const bricksOf = (piece) => cellCentres(piece.shape, piece, 1);

/** Judges by points in shapes, so it shares nothing with the separating-axis test of the rules. */
function overlapOf(board, piece) {
  const hub = (along) => Math.abs(along - (board.cols - 1) / 2) < 1;
  const probes = PROBES.map((probe) => rotate(probe, piece.angle));
  const others = board.pieces
    .filter((other) => other !== piece)
    .flatMap((other) => bricksOf(other).map((at) => ({ at, angle: other.angle })));
  for (const brick of bricksOf(piece)) {
    const neighbours = others.filter(({ at }) => distance(at, brick) < Math.SQRT2 * BRICK_SIZE);
    for (const probe of probes) {
      const point = add(brick, probe);
      const [x, y] = [Math.round(point[0]), Math.round(point[1])];
      if (x < 0 || y < 0 || x >= board.cols || y >= board.rows) return 'border';
      if (board.cells[y * board.cols + x]) return 'brick';
      if (board.kind === 'square' && hub(x) && hub(y)) return 'hub';
      for (const { at, angle } of neighbours) {
        const [u, v] = rotate(sub(point, at), -angle).map(Math.abs);
        if (u < FAR && v < FAR && u + v < FAR + NEAR) return 'piece';
      }
    }
  }
  return null;
}

/** Moves a token along a straight line at 2 m/s. */
function fling(state, board, shape, from, to, each = () => {}) {
  for (let pose = from; pose !== to; ) {
    pose = approach(pose, to, CELLS_PER_TICK, 0.2);
    token(state, board, 'move', shape, pose);
    run(state, TICK_MS, each);
  }
}

function grabbed(state, board, shape, at) {
  const piece = addPiece(state, board, shape, at);
  token(state, board, 'down', shape, piece);
  return piece;
}

test('in a wild game at 2 m/s no piece overlaps anything or jumps', () => {
  let blockedTicks = 0;
  const wild = (seed, mode) => {
    const random = createRandom(seed);
    const state = startedGame(mode, { seed, difficulty: 5 });
    const [board] = state.boards;
    // Garbage moves the stack under the pieces.
    board.incoming = [6000, 12_000].map((dueMs) => ({ rows: 2, dueMs }));
    const anywhere = () => ({
      at: [between(random, -2, board.cols + 2), between(random, -2, board.rows + 2)],
      angle: between(random, -4, 4),
    });
    const hands = [1, 2, 3].map((id) => ({ id, shape: null }));
    let before = new Map();
    while (state.timeMs < 25_000 && !board.full) {
      game.tick(state);
      for (const hand of hands) {
        if (!hand.shape && board.pieces.length > 0) {
          const { shape, at, angle } = pick(random, board.pieces);
          Object.assign(hand, {
            shape,
            pose: { at, angle },
            goal: anywhere(),
            untilMs: state.timeMs + between(random, 300, 2500),
          });
          token(state, board, 'down', shape, hand.pose, hand.id);
        } else if (hand.shape && state.timeMs < hand.untilMs) {
          hand.pose = approach(hand.pose, hand.goal, CELLS_PER_TICK, 0.2);
          if (hand.pose === hand.goal) hand.goal = anywhere();
          token(state, board, 'move', hand.shape, hand.pose, hand.id);
        } else if (hand.shape) {
          token(state, board, 'up', hand.shape, hand.pose, hand.id);
          if (state.timeMs > hand.untilMs + 2500) hand.shape = null;
        }
      }
      for (const piece of board.pieces) {
        const steps = bricksOf(piece).map((brick, index) => distance(brick, before.get(piece.id)?.[index] ?? brick));
        const fault =
          overlapOf(board, piece) ?? (Math.max(...steps) > (MAX_CELLS_PER_S * TICK_MS) / 1000 + STEP ? 'jump' : null);
        if (fault) throw new Error(`${fault} at ${state.timeMs} ms`);
        if (piece.motion.kind === 'held' && distance(piece.at, piece.motion.target.at) > 1) blockedTicks++;
      }
      before = new Map(board.pieces.map((piece) => [piece.id, bricksOf(piece)]));
    }
  };
  fc.assert(fc.property(fc.nat(), fc.constantFrom('versus', 'coop'), wild), { seed: 2010, numRuns: 24 });
  expect(blockedTicks).toBeGreaterThan(1000);
}, 60_000);

test('no piece tunnels through a wall one brick thick, even with holes at its corners', () => {
  const x = fc.double({ min: -2, max: 10, noNaN: true });
  const angle = fc.double({ min: -4, max: 4, noNaN: true });
  const walls = fc.constantFrom(['IIIIIIII', '........'], ['I.I.I.I.', '.I.I.I.I']);
  const through = (shape, wall, goalX, goalAngle) => {
    const state = quietGame('versus');
    const [board] = state.boards;
    draw(state, board, [...wall, ...Array(5).fill('........')]);
    const piece = grabbed(state, board, shape, [3.5, 1]);
    fling(state, board, shape, { ...piece }, { at: [goalX, 10.5], angle: goalAngle });
    run(state, 600);
    expect(Math.max(...bricksOf(piece).map(([, y]) => y))).toBeLessThan(6.6);
    expect(piece.motion.kind).toBe('held');
  };
  fc.assert(fc.property(fc.constantFrom(...SHAPES), walls, x, angle, through), { seed: 2010, numRuns: 80 });
});

test('in the open a piece is exactly under its token at 2 m/s', () => {
  const state = quietGame('versus');
  const [board] = state.boards;
  const piece = grabbed(state, board, 'L', [3, 2]);
  run(state, TICK_MS);
  fling(state, board, 'L', { ...piece }, { at: [4.5, 10], angle: 2 }, () => {
    expect(distance(piece.at, piece.motion.target.at)).toBeLessThan(1e-9);
  });
  expect(piece.angle).toBeCloseTo(2);
});

test('a blocked piece slides along a row without catching on its seams', () => {
  const state = quietGame('versus');
  const [board] = state.boards;
  draw(state, board, ['IIIIIII.', 'IIIIIII.', 'IIIIIII.']);
  const piece = grabbed(state, board, 'O', [0.5, 6.5]);
  fling(state, board, 'O', { ...piece }, { at: [0.5, 11.5], angle: 0 });
  fling(state, board, 'O', { at: [0.5, 11.5], angle: 0 }, { at: [5.5, 11.5], angle: 0 });
  run(state, 50);
  expect(piece.at[0]).toBeCloseTo(5.5, 0);
  expect(piece.at[1]).toBeCloseTo(8.54, 1);
});

test('a piece catches up with a token that was carried over the hub', () => {
  const over = (shape, quarter, skew) => {
    const state = quietGame('single');
    const [board] = state.boards;
    const end = (side) => add([6.5, 6.5], rotate([4.4 * side, skew * side], (quarter * Math.PI) / 2));
    const piece = grabbed(state, board, shape, end(1));
    fling(state, board, shape, { ...piece }, { at: end(-1), angle: 0 });
    run(state, 700);
    expect(distance(piece.at, end(-1))).toBeLessThan(1e-6);
  };
  const skew = fc.double({ min: -1, max: 1, noNaN: true });
  fc.assert(fc.property(fc.constantFrom(...SHAPES), fc.nat(3), skew, over), { seed: 2010, numRuns: 100 });
});

test('an unsteady hand gets a bar down a gap of its own width', () => {
  const down = (offset, tilt) => {
    const state = quietGame('versus');
    const [board] = state.boards;
    draw(state, board, Array(4).fill('III.IIII'));
    const piece = grabbed(state, board, 'I', [3.5, 3]);
    const above = { at: [3 + offset, 5], angle: Math.PI / 2 + tilt };
    fling(state, board, 'I', { ...piece }, above);
    fling(state, board, 'I', above, { ...above, at: [3 + offset, 10.5] });
    run(state, 700);
    expect(piece.at[1]).toBeGreaterThan(9.9);
  };
  const within = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });
  fc.assert(fc.property(within(0.35), within(0.2), down), { seed: 2010, numRuns: 100 });
});
