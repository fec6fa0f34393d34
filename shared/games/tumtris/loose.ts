import {
  add,
  count,
  distance,
  dot,
  extendTrail,
  type FlickLimits,
  flickOf,
  type Pose,
  QUARTER_TURN,
  scale,
  sub,
  TICK_MS,
  type Vec,
} from '../../game-kit/index.ts';
import { isFree } from './collide.ts';
import { isModern } from './declarations.ts';
import { areOverLimit, fallDirection, landingSlot, nearestSlot, shifted, slotCells } from './grid.ts';
import { fallCellsPerS } from './pace.ts';
import { crumble, settle } from './settle.ts';
import {
  type Board,
  type Falling,
  type Gliding,
  type Held,
  type Piece,
  type PieceEventType,
  type Tumtris,
  tell,
  type Waiting,
} from './state.ts';
import { canReach, hasArrived, moveTo, stepTowards, sweep, travelBetween } from './sweep.ts';

/** A piece that is let go waits this long, so that a hand which has slipped can take hold again. */
const RELEASE_WAIT_MS = 250;
/** A landed piece can still be moved for this long. */
const SETTLE_MS = 400;
/** One that has landed in a square's red middle waits longer, as on a high stack it lands before a hand can get there. */
const RESCUE_MS = 3000;
/** A piece that rests on another loose piece for this long would never get by. */
const JAMMED_MS = 6000;
const RETRY_MS = 200;
/** A piece that is wedged with no slot in reach for this long breaks up, so that it cannot block the board. */
const WEDGED_MS = 4000;
/** A flick's lengths are in cells. It is looked for while the hand moves, as wood slows down before it is lifted. */
const FLICK: FlickLimits = { reach: 1, speedPerMs: 0.012, liftMs: 0, tremble: 0.02 };
/** This many places cover the slowest flick, and keep the state small. */
const TRAIL_POINTS = 7;
/** The lift may come this long after the flick. The tracking reports it later for a token than for a finger. */
const FLICK_MS = { touch: 200, token: 500 };
const GLIDE_CELLS_PER_S = 26;
const DROP_CELLS_PER_S = 40;
const NEIGHBOURS: readonly Vec[] = [-2, -1, 0, 1, 2].flatMap((x) => [-2, -1, 0, 1, 2].map((y): Vec => [x, y]));

export const perTick = (cellsPerS: number): number => (cellsPerS * TICK_MS) / 1000;

export const falling = (towards: Vec, dropped = false): Falling => ({ kind: 'falling', towards, dropped, stillMs: 0 });

export const isDropped = ({ motion }: Piece): boolean =>
  motion.kind === 'falling' ? motion.dropped : motion.kind === 'gliding' && motion.next.dropped;

export function announce(state: Tumtris, board: Board, piece: Piece, type: PieceEventType): void {
  tell(state, board, piece.at, { type, shape: piece.shape });
}

export function hold(state: Tumtris, board: Board, piece: Piece, grip: Held['grip']): Held {
  const target = { at: piece.at, angle: piece.angle };
  piece.motion = {
    kind: 'held',
    grip,
    target,
    detour: { waypoints: [], goal: piece.at, blockedAt: null, nextPlanMs: 0 },
    trail: [],
    flickedMs: null,
  };
  board.handledMs = state.timeMs;
  count(state, 'grabs');
  announce(state, board, piece, 'grab');
  return piece.motion;
}

export function watchForFlick({ timeMs }: Tumtris, board: Board, held: Held): void {
  const { at } = held.target;
  held.trail = extendTrail(held.trail, { timeMs, at }, FLICK).slice(-TRAIL_POINTS);
  if (flickOf(held.trail, timeMs, fallDirection(board, at), FLICK)) held.flickedMs = timeMs;
}

/** A finger has to leave the table at speed. Wood cannot, so it only has to have been flicked a moment ago. */
function wasFlicked({ timeMs }: Tumtris, board: Board, { grip, trail, target, flickedMs }: Held): boolean {
  if (grip.by === 'token') return flickedMs !== null && timeMs - flickedMs < FLICK_MS.token;
  return !!flickOf(trail, timeMs, fallDirection(board, target.at), { ...FLICK, liftMs: FLICK_MS.touch });
}

function wait(state: Tumtris, piece: Piece, ms: number): void {
  piece.motion = { kind: 'waiting', sinceMs: state.timeMs, untilMs: state.timeMs + ms };
}

/** Sends a loose piece down at once. */
export function drop(state: Tumtris, board: Board, piece: Piece): boolean {
  if (piece.motion.kind !== 'falling' && piece.motion.kind !== 'gliding') snap(board, piece);
  const fall = piece.motion.kind === 'gliding' ? piece.motion.next : piece.motion;
  if (fall.kind !== 'falling') return false;
  fall.dropped = true;
  announce(state, board, piece, 'drop');
  return true;
}

/** A hand that was lifted in a flick drops its piece. One that was merely lost never does. */
export function release(
  state: Tumtris,
  { board, piece }: { board: Board; piece: Piece },
  held: Held,
  lifted: boolean,
): void {
  wait(state, piece, RELEASE_WAIT_MS);
  if (!(lifted && wasFlicked(state, board, held) && drop(state, board, piece)))
    announce(state, board, piece, 'release');
}

/** A glide to the first of these poses that the piece can get to. */
function glideToFirst(board: Board, piece: Piece, poses: readonly Pose[], towards?: Vec): Gliding | null {
  const to = poses.find((pose) => isFree(board, piece, pose) && canReach(board, piece, pose));
  return to ? { kind: 'gliding', to, next: falling(towards ?? fallDirection(board, to.at)) } : null;
}

function startGlide(piece: Piece, glide: Gliding | null): boolean {
  if (glide) piece.motion = glide;
  return glide !== null;
}

function slotsAround(piece: Piece, wanted: Pose, angles: readonly number[], within: number): Pose[] {
  return angles
    .map((angle) => nearestSlot(piece.shape, { at: wanted.at, angle }))
    .flatMap((slot) => NEIGHBOURS.map((offset) => shifted(slot, offset)))
    .filter((slot) => distance(slot.at, wanted.at) <= within)
    .sort((a, b) => travelBetween(a, wanted) - travelBetween(b, wanted));
}

/** Glides to a slot near `wanted`. It keeps its height if it can, so that nudging neither hastens nor halts the fall. */
export function nudge(board: Board, piece: Piece, wanted: Pose, within: number): boolean {
  const towards = fallDirection(board, wanted.at);
  const slots = slotsAround(piece, wanted, [wanted.angle], within).flatMap((slot) => {
    const drift = dot(sub(wanted.at, slot.at), towards);
    return Math.abs(drift) <= 0.5 ? [{ at: add(slot.at, scale(towards, drift)), angle: slot.angle }, slot] : [slot];
  });
  return startGlide(piece, glideToFirst(board, piece, slots, towards));
}

/** Where a loose piece is, or is about to be. */
export const headedFor = (piece: Piece): Pose => (piece.motion.kind === 'gliding' ? piece.motion.to : piece);

/** Turns a quarter clockwise, stepping aside if there is no room. */
export function turn(state: Tumtris, board: Board, piece: Piece): boolean {
  const { at, angle } = headedFor(piece);
  const turned = nudge(board, piece, { at, angle: angle + QUARTER_TURN }, 2.2);
  if (turned) announce(state, board, piece, 'turn');
  else tell(state, board, piece.at, { type: 'whyNot', reason: 'noRoomToTurn' });
  return turned;
}

/** The glide that a piece makes when it is let go: to the nearest slot that is in reach. */
function glideOntoGrid(board: Board, piece: Piece): Gliding | null {
  const quarters = piece.angle / QUARTER_TURN;
  const angles = [...new Set([Math.floor(quarters), Math.ceil(quarters)])].map((count) => count * QUARTER_TURN);
  return glideToFirst(board, piece, slotsAround(piece, piece, angles, 1.5));
}

const snap = (board: Board, piece: Piece): boolean => startGlide(piece, glideOntoGrid(board, piece));

/** Where a piece will settle if it is left alone from now on. It falls there, and its ghost is drawn there. */
export function landingOf(board: Board, piece: Piece): Pose | null {
  const { shape, motion } = piece;
  if (motion.kind === 'falling') return landingSlot(board, shape, piece, motion.towards);
  const glide = motion.kind === 'gliding' ? motion : glideOntoGrid(board, piece);
  return glide && landingSlot(board, shape, glide.to, glide.next.towards);
}

function tickWaiting(state: Tumtris, board: Board, piece: Piece, waiting: Waiting): void {
  if (state.timeMs < waiting.untilMs) return;
  if (snap(board, piece)) announce(state, board, piece, 'snap');
  else if (state.timeMs - waiting.sinceMs > WEDGED_MS) crumble(state, board, piece);
  else waiting.untilMs = state.timeMs + RETRY_MS;
}

function tickGliding(state: Tumtris, board: Board, piece: Piece, gliding: Gliding): void {
  piece.travel = Math.min(piece.travel, perTick(GLIDE_CELLS_PER_S));
  const progress = sweep(board, piece, gliding.to);
  if (progress === 'arrived') piece.motion = gliding.next;
  else if (progress === 'blocked') wait(state, piece, RETRY_MS);
}

/** Whether a piece rests in the red middle of a square, where it costs a life unless somebody takes it away. */
export const isAwaitingRescue = (state: Tumtris, board: Board, { motion, shape, at, angle }: Piece): boolean =>
  motion.kind === 'falling' &&
  motion.stillMs > 0 &&
  board.kind === 'square' &&
  isModern(state) &&
  areOverLimit(board, slotCells(shape, { at, angle }));

function tickFalling(state: Tumtris, board: Board, piece: Piece, fall: Falling): void {
  const landing = landingOf(board, piece);
  if (!landing) {
    wait(state, piece, 0);
    return;
  }
  const step = perTick(fall.dropped ? DROP_CELLS_PER_S : fallCellsPerS(state, board));
  const next = stepTowards(piece, landing, Math.min(step, piece.travel));
  const landed = hasArrived(piece, landing);
  if (!landed && isFree(board, piece, next)) {
    moveTo(piece, next);
    fall.stillMs = 0;
    return;
  }
  fall.stillMs += TICK_MS;
  const restMs = isAwaitingRescue(state, board, piece) ? RESCUE_MS : SETTLE_MS;
  if (landed && (fall.dropped || fall.stillMs >= restMs)) settle(state, board, piece);
  else if (fall.stillMs > JAMMED_MS && isLockedIn(board)) crumble(state, board, piece);
}

/** Whether pieces that fall to different sides have hooked into each other, with nothing else moving to free them. */
const isLockedIn = (board: Board): boolean =>
  board.pieces.every(({ motion }) => motion.kind !== 'held') &&
  board.pieces.filter(({ motion }) => motion.kind === 'falling' && motion.stillMs > JAMMED_MS).length > 1;

/** A piece that nobody holds waits, glides onto the grid, falls and settles. */
export function tickLoose(state: Tumtris, board: Board, piece: Piece): void {
  const { motion } = piece;
  if (motion.kind === 'waiting') tickWaiting(state, board, piece, motion);
  else if (motion.kind === 'gliding') tickGliding(state, board, piece, motion);
  else if (motion.kind === 'falling') tickFalling(state, board, piece, motion);
}
