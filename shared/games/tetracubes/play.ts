// A piece's life: dealt, moved, falling, locked.

import {
  advanceLesson,
  count,
  isPadHeld,
  pointsFor,
  QUARTER_TURN,
  TICK_MS,
  topUp,
  type Vec,
} from '../../game-kit/index.ts';
import { type Cell, DOWN, SOLIDS, turnedAbout, UP } from './cubes.ts';
import { isOverGap, judge, setUpLesson, topicOf } from './lessons.ts';
import { setsNeeded } from './pads.ts';
import {
  cellsOf,
  crumble,
  fits,
  isCornered,
  landed,
  layerCounts,
  type Piece,
  place,
  removeLayers,
  shifted,
  spawned,
  stackHeight,
  turned,
  warningHeight,
} from './pit.ts';
import { bestPlacement, flatPlacement } from './plan.ts';
import { type Camera, isCalm, type Refusal, type Tetracubes, type Turn } from './state.ts';

/** The time for one cell at speed 1, and its share at each speed above. */
const FALL = { slowestMs: 2600, share: 0.76 };
const LOWER_MS = 70;
const LOCK_MS = 700;
const MAX_REPRIEVES = 15;
const PAUSE_MS = { piece: 250, retry: 1300 };
const PIECES_PER_LEVEL = 30;
const SPIN_POINTS = 400;
const PERFECT_POINTS = 1000;

/** A direction as the player sees it, in the pit's own axes. */
export function asSeen({ yaw }: Camera, direction: Cell): Cell {
  let seen = direction;
  for (let left = Math.round(yaw / QUARTER_TURN) & 3; left > 0; left--) seen = turnedAbout(seen, UP);
  return seen;
}

/** Spin and roll go clockwise as the player sees them, and tip goes towards the player. */
export const TURN_AXES: Record<Turn, Cell> = { spin: DOWN, tip: [1, 0, 0], roll: [0, 0, -1] };

const isResting = ({ pit, piece }: Tetracubes): boolean => !!piece && !fits(pit, shifted(piece, DOWN));

function moveTo(state: Tetracubes, piece: Piece, wasTurned: boolean): void {
  if (isResting(state) && state.reprieves++ < MAX_REPRIEVES) state.waitedMs = 0;
  Object.assign(state, { piece, wasTurned });
}

export function shift(state: Tetracubes, step: Cell): boolean {
  const next = state.piece && shifted(state.piece, step);
  if (!next || !fits(state.pit, next)) return false;
  moveTo(state, next, false);
  state.events.push({ type: 'move' });
  return true;
}

/** `at` is the input's place on the sheet, unless the refusal is about the piece. */
export function refuse(state: Tetracubes, reason: Refusal, at?: Vec): void {
  state.events.push({ type: 'refuse', reason, ...(at && { at }) });
}

/** Says what keeps the piece from taking this step. */
export function refuseStep(state: Tetracubes, step: Cell): void {
  const { piece, pit } = state;
  if (!piece) return;
  const isInside = cellsOf(shifted(piece, step)).every(([x, , z]) => Math.min(x, z) >= 0 && Math.max(x, z) < pit.side);
  refuse(state, isInside ? 'blocked' : 'wall');
}

/** Takes the piece cell by cell as near to a column as it can get. */
export function steerTo(state: Tetracubes, [x, , z]: Cell): void {
  for (let at = state.piece?.at; at; at = state.piece?.at) {
    const [across, along] = [Math.sign(x - at[0]), Math.sign(z - at[2])];
    if (!(across && shift(state, [across, 0, 0])) && !(along && shift(state, [0, 0, along]))) return;
  }
}

export function turn(state: Tetracubes, name: Turn, axis = asSeen(state.camera, TURN_AXES[name])): void {
  if (!state.piece) return;
  const next = turned(state.pit, state.piece, axis);
  if (next) moveTo(state, next, true);
  state.hasTipped ||= name !== 'spin';
  if (next) state.events.push({ type: 'turn', turn: name, axis });
  else refuse(state, 'noRoom');
}

function score(state: Tetracubes, layers: number[], isSpin: boolean): void {
  const isPerfect = stackHeight(state.pit) === 0;
  const { combo, level, pit } = state;
  const worth = pointsFor(layers.length, combo) + (isSpin ? SPIN_POINTS : 0) + (isPerfect ? PERFECT_POINTS : 0);
  const points = worth * level * pit.side;
  state.score += points;
  if (layers.length > 0) count(state, 'clears', layers.length);
  state.events.push({ type: 'clear', layers, points, combo, isSpin, isPerfect });
}

function lock(state: Tetracubes, piece: Piece): void {
  const { pit, hint } = state;
  const isSpin = state.wasTurned && isCornered(pit, piece);
  const wasHigh = stackHeight(pit) >= warningHeight(pit);
  place(pit, piece);
  Object.assign(state, { piece: null, waitedMs: 0, hint: null });
  state.events.push({ type: 'lock', cells: cellsOf(piece) });
  count(state, 'placements');
  const slides = pit.crumbles ? crumble(pit, cellsOf(piece)) : [];
  if (slides.length > 0) state.events.push({ type: 'crumble', slides });
  const layers = layerCounts(pit).flatMap((count, layer) => (count === pit.side ** 2 ? layer : []));
  removeLayers(pit, layers);
  if (layers.length > 0 && state.setup.mode === 'tetracubes-marathon') pit.crumbles = false;
  if (layers.length > 0 || isSpin) score(state, layers, isSpin);
  state.combo = layers.length > 0 ? state.combo + 1 : 0;
  const height = stackHeight(pit);
  if (state.lesson) judge(state, piece, hint ?? []);
  else if (height > pit.depth && isCalm(state)) {
    // Instead of ending a calm game, the lower half of the pit melts away.
    const melted = Array.from({ length: pit.depth / 2 }, (_, layer) => layer);
    removeLayers(pit, melted);
    state.events.push({ type: 'melt', layers: melted });
  } else if (height > pit.depth) state.outcome = { winner: null };
  else if (height >= warningHeight(pit) && !wasHigh) state.events.push({ type: 'warning' });
  if (
    !state.lesson &&
    state.setup.mode === 'tetracubes-marathon' &&
    state.figures.placements % PIECES_PER_LEVEL === 0
  ) {
    state.level++;
    state.events.push({ type: 'level' });
  }
}

export function drop(state: Tetracubes): void {
  if (!state.piece) return;
  const rest = landed(state.pit, state.piece);
  state.wasTurned &&= rest === state.piece;
  state.events.push({ type: 'drop' });
  lock(state, rest);
}

/** Moves the piece one cell down, or locks it if it has landed. */
export function lower(state: Tetracubes): void {
  if (!state.piece) return;
  if (isResting(state)) lock(state, state.piece);
  else Object.assign(state, { piece: shifted(state.piece, DOWN), waitedMs: 0, wasTurned: false });
}

export function deal(state: Tetracubes): void {
  Object.assign(state, { waitedMs: 0, reprieves: 0, wasTurned: false });
  if (state.lesson) setUpLesson(state, state.lesson.step);
  else {
    const solid = state.queue.shift();
    topUp(state.random, state.queue, SOLIDS, state.setup.options.dealing);
    state.piece = solid ? spawned(state.pit, solid) : null;
    state.padSets = Math.max(state.padSets, setsNeeded(state));
  }
  state.events.push({ type: 'spawn' });
}

function fallMs(state: Tetracubes): number {
  const speed = state.setup.mode === 'tetracubes' ? state.setup.options.speed : state.level + 1;
  const pace = speed === 0 || state.lesson ? Infinity : FALL.slowestMs * FALL.share ** (speed - 1);
  const isLowered = isPadHeld(state, 'lower');
  if (isResting(state)) return isLowered || pace < Infinity ? LOCK_MS : Infinity;
  return isLowered ? Math.min(LOWER_MS, pace) : pace;
}

function tickLesson(state: Tetracubes, lesson: NonNullable<Tetracubes['lesson']>): void {
  const next = advanceLesson(lesson, state.timeMs);
  const isRetry = !state.piece && lesson.miss && state.waitedMs >= PAUSE_MS.retry;
  if (next === 'over') state.outcome = { winner: null };
  else if (next === 'next' || isRetry) deal(state);
  // The first lesson has no pads, so its piece drops as soon as it is let go in the right place.
  else if (topicOf(state) === 'drag' && isOverGap(state) && !state.grips.some(({ does }) => does === 'drag'))
    drop(state);
}

function tickGame(state: Tetracubes): void {
  const { piece, pit, queue, setup, figures, openingPieces } = state;
  if (piece && figures.placements < openingPieces) state.hint ??= flatPlacement(pit, piece.solid);
  else if (piece)
    state.hint = setup.options.hint === 'on' ? (state.hint ?? bestPlacement(pit, piece.solid, queue)) : null;
  else if (state.waitedMs >= PAUSE_MS.piece) deal(state);
}

export function fall(state: Tetracubes): void {
  state.waitedMs += TICK_MS;
  if (state.lesson) tickLesson(state, state.lesson);
  else tickGame(state);
  if (state.piece && state.waitedMs >= fallMs(state)) lower(state);
}
