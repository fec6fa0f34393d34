import {
  add,
  heading,
  type Pose,
  pick,
  QUARTER_TURN,
  rotate,
  SHAPES,
  type Shape,
  scale,
  topUp,
  type Vec,
} from '../../game-kit/index.ts';
import { isFree } from './collide.ts';
import { isModern } from './declarations.ts';
import { cellsFit, DOWN, fallDepth, fallDirection, nearestSlot, SIDES, shifted, slotCells } from './grid.ts';
import { middleOf, SEAT_SIDES } from './layout.ts';
import { announce, falling, isAwaitingRescue } from './loose.ts';
import { spill } from './mending.ts';
import { crowdLimit, spawnIntervalMs } from './pace.ts';
import { PIECES_PER_SPECIAL, SPECIALS } from './specials.ts';
import type { Board, Piece, Tumtris } from './state.ts';

const RETRY_MS = 200;
/** A piece that is this late no longer waits for held pieces. It appears beyond them, or the board overflows. */
const OVERDUE_MS = 4000;
/** Nobody waits longer than this with nothing to place. */
const IDLE_MS = 400;
/** Sideways offsets from the middle of the entry, nearest first. */
const ACROSS = [0, 1, -1, 2, -2, 3, -3, 4, -4];

/**
 * Settles which shape comes next. There may be only one token of each shape, so it is the first in the bag that
 * nobody else needs: none that is in play, or next on the other board.
 */
export function deal(state: Tumtris, board: Board): void {
  topUp(state.random, board.queue, SHAPES, isModern(state) ? 'bag' : 'random');
  if (!isModern(state)) return;
  const needed = state.boards.flatMap((other) => [
    ...other.pieces.map(({ shape }) => shape),
    other !== board && other.queue[0],
  ]);
  const free = board.queue.findIndex((shape) => !needed.includes(shape));
  if (free > 0) board.queue.unshift(...board.queue.splice(free, 1));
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
function entries(board: Board, shape: Shape, seat: number): Pose[] {
  const middle = middleOf(board);
  if (board.kind === 'well')
    return [0.49, 1.49, 2.49].flatMap((depth) => row(shape, [middle[0], 0], DOWN, depth, ACROSS));
  const room = (slot: Pose): number =>
    Math.min(3, fallDepth(board, slotCells(shape, slot), fallDirection(board, slot.at)));
  const first = board.seats.length > 1 ? seat : board.spawned;
  const sides = SEAT_SIDES.map((_, turn) => SIDES[SEAT_SIDES[(first + turn) % 4] ?? 0] as Vec);
  return ACROSS.slice(0, 3)
    .flatMap((offset) => sides.flatMap((towards) => row(shape, middle, towards, 1.99, [offset])))
    .sort((a, b) => room(b) - room(a));
}

const isInPlay = ({ motion }: Piece): boolean => !(motion.kind === 'falling' && (motion.dropped || motion.stillMs > 0));

/** The seat with the least to do; among equals they take turns. */
function nextSeat({ seats, pieces, spawned }: Board): number {
  const load = (seat: number): number => pieces.filter((piece) => piece.seat === seat && isInPlay(piece)).length;
  return seats
    .map((_, turn) => seats[(spawned + turn) % seats.length] ?? 0)
    .reduce((best, seat) => (load(seat) < load(best) ? seat : best));
}

/** The slots that a piece passes as it falls from these, nearest first. */
const slotsBeyond = (board: Board, shape: Shape, slots: readonly Pose[]): Pose[] =>
  slots
    .flatMap((slot) => {
      const towards = fallDirection(board, slot.at);
      const depths = Array.from({ length: fallDepth(board, slotCells(shape, slot), towards) }, (_, index) => index + 1);
      return depths.map((depth) => ({ depth, slot: shifted(slot, scale(towards, depth)) }));
    })
    .sort((a, b) => a.depth - b.depth)
    .map(({ slot }) => slot);

/** A piece has nowhere to appear. That costs a life, or else the round. */
function overflow(state: Tumtris, board: Board): void {
  if (board.lives > 0) spill(state, board, middleOf(board));
  else board.full = true;
  board.nextSpawnMs = state.timeMs + RETRY_MS;
}

/**
 * Pieces come on a timer, and only onto a free spot. They wait for a crowd to thin and for the entry to clear, but
 * not for ever: a token that is left lying holds its piece for good, and others pile up on that.
 */
export function tickSpawn(state: Tumtris, board: Board): void {
  const shape = board.queue[0];
  if (!shape || state.timeMs < state.startMs) return;
  const inPlay = board.pieces.filter((piece) => isInPlay(piece) || isAwaitingRescue(state, board, piece));
  if (isModern(state) && inPlay.length < board.seats.length) {
    board.nextSpawnMs = Math.min(board.nextSpawnMs, state.timeMs + IDLE_MS);
  }
  const isOverdue = state.timeMs >= board.nextSpawnMs + OVERDUE_MS;
  const crowd = inPlay.filter(({ motion }) => !isOverdue || motion.kind !== 'held');
  if (state.timeMs < board.nextSpawnMs || crowd.length >= crowdLimit(state, board)) return;
  const seat = nextSeat(board);
  const open = entries(board, shape, seat).filter((slot) => cellsFit(board, slotCells(shape, slot)));
  const piece = (isOverdue ? [...open, ...slotsBeyond(board, shape, open)] : open)
    .map(
      ({ at, angle }): Piece => ({
        at,
        angle,
        id: state.nextId,
        shape,
        seat,
        motion: falling(fallDirection(board, at)),
        travel: 0,
      }),
    )
    .find((candidate) => isFree(board, candidate, candidate));
  if (!piece) {
    if (open.length === 0 || isOverdue) overflow(state, board);
    return;
  }
  board.nextSpawnMs = state.timeMs + spawnIntervalMs(state, board);
  state.nextId++;
  board.spawned++;
  if (board.kind === 'well' && isModern(state) && board.spawned % PIECES_PER_SPECIAL === 2)
    piece.special = pick(state.random, SPECIALS);
  board.pieces.push(piece);
  board.queue.shift();
  deal(state, board);
  announce(state, board, piece, 'spawn');
}
