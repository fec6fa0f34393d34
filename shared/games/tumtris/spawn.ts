import { add, heading, type Pose, QUARTER_TURN, rotate, scale, type Vec } from '../../geometry.ts';
import { shuffled } from '../../random.ts';
import { SHAPES, type Shape } from '../../shapes.ts';
import { isFree } from './collide.ts';
import { cellsFit, DOWN, fallDepth, fallDirection, nearestSlot, SIDES, slotCells } from './grid.ts';
import { middleOf } from './layout.ts';
import { announce, falling } from './loose.ts';
import { spawnIntervalMs } from './pace.ts';
import type { Board, Piece, Tumtris } from './state.ts';

const PREVIEW = 3;
const RETRY_MS = 200;
/** Nobody waits longer than this in front of an empty board. */
const IDLE_MS = 500;
/** Sideways offsets from the middle of the entry, nearest first. */
const ACROSS = [0, 1, -1, 2, -2, 3, -3, 4, -4];

/** Tops the queue up from shuffled sets of all seven shapes, so that none stays away for long. */
export function refill(state: Tumtris, board: Board): void {
  if (board.queue.length <= PREVIEW) board.queue.push(...shuffled(state.random, SHAPES));
}

/** Slots in a row across the fall, `depth` cells along it from `origin`. */
const row = (shape: Shape, origin: Vec, towards: Vec, depth: number, offsets: readonly number[]): Pose[] =>
  offsets.map((offset) => {
    const angle = heading(towards) - QUARTER_TURN;
    return nearestSlot(shape, {
      at: add(add(origin, scale(towards, depth)), rotate([offset - 0.01, 0], angle)),
      angle,
    });
  });

/** Where a piece may appear, best first. The later places serve when a held piece blocks the first. */
function entries(board: Board, shape: Shape): Pose[] {
  const middle = middleOf(board);
  if (board.kind === 'well')
    return [0.49, 1.49, 2.49].flatMap((depth) => row(shape, [middle[0], 0], DOWN, depth, ACROSS));
  const room = (slot: Pose): number =>
    Math.min(2, fallDepth(board, slotCells(shape, slot), fallDirection(board, slot.at)));
  // Opposite sides take turns, which serves players who face each other alike.
  const sides = [0, 2, 1, 3].map((_, i, order) => SIDES[order[(board.spawned + i) % 4] as number] as Vec);
  return ACROSS.slice(0, 3)
    .flatMap((offset) => sides.flatMap((towards) => row(shape, middle, towards, 1.99, [offset])))
    .sort((a, b) => room(b) - room(a));
}

/** Pieces come on a timer, whatever the players hold, and only onto a free spot. */
export function tickSpawn(state: Tumtris, board: Board): void {
  if (board.pieces.length === 0) board.nextSpawnMs = Math.min(board.nextSpawnMs, state.timeMs + IDLE_MS);
  const shape = board.queue[0];
  if (state.timeMs < board.nextSpawnMs || !shape) return;
  const open = entries(board, shape).filter((slot) => cellsFit(board, slotCells(shape, slot)));
  const piece = open
    .map(
      (slot): Piece => ({
        ...slot,
        id: state.nextId,
        shape,
        motion: falling(fallDirection(board, slot.at)),
        travel: 0,
      }),
    )
    .find((candidate) => isFree(board, candidate, candidate));
  board.full ||= open.length === 0;
  board.nextSpawnMs = state.timeMs + (piece ? spawnIntervalMs(state) : RETRY_MS);
  if (!piece) return;
  state.nextId++;
  board.spawned++;
  board.pieces.push(piece);
  board.queue.shift();
  refill(state, board);
  announce(state, board, piece, 'spawn');
}
