import {
  add,
  type Change,
  cancelTap,
  centroid,
  heading,
  type Pose,
  rotate,
  sub,
  type Touch,
  tapOf,
  turnBetween,
  type Vec,
} from '../../game-kit/index.ts';
import { follow } from './follow.ts';
import { toBoard } from './layout.ts';
import { hold, release, turn } from './loose.ts';
import { liftUnder } from './mending.ts';
import { boardsFor, gapTo, heldBy, nearestPiece } from './reach.ts';
import type { Held, Piece, TouchGrip, Tumtris } from './state.ts';

/** A finger takes a piece if it lands within this many cells of a brick's middle. */
const GRAB_RANGE = 0.9;
/** A second finger may land beside the piece, as a hand spans more than a piece. */
const JOIN_RANGE = 2;
/** A tap turns a piece, so it has to be brisker and stiller than elsewhere, or a careful nudge would be one. */
const TAP = { ms: 420, mm: 15 };

/** Starts the gesture afresh from here, so that the piece does not move when a finger joins or leaves. */
function rebase(grip: TouchGrip, from: Pose): void {
  grip.from = { at: from.at, angle: from.angle };
  for (const finger of grip.fingers) finger.from = finger.at;
}

/** One finger drags; two also turn, as they would a card. */
function gesture({ fingers, from }: TouchGrip, previous: Pose): Pose {
  const [first, second] = fingers;
  const twist = first && second ? heading(sub(second.at, first.at)) - heading(sub(second.from, first.from)) : 0;
  const arm = sub(from.at, centroid(fingers.map((finger) => finger.from)));
  return {
    at: add(centroid(fingers.map((finger) => finger.at)), rotate(arm, twist)),
    angle: previous.angle + turnBetween(previous.angle, from.angle + twist),
  };
}

function press(state: Tumtris, touch: Touch): void {
  const loose = (piece: Piece, at: Vec): number => (piece.motion.kind === 'held' ? Infinity : gapTo(piece, at));
  const joinable = (piece: Piece, at: Vec): number =>
    piece.motion.kind === 'held' && piece.motion.grip.by === 'touch' && piece.motion.grip.fingers.length === 1
      ? gapTo(piece, at)
      : Infinity;
  const boards = boardsFor(state, touch);
  const found =
    nearestPiece(boards, touch.at, GRAB_RANGE, (piece, at) => Math.min(loose(piece, at), joinable(piece, at))) ??
    nearestPiece(boards, touch.at, JOIN_RANGE, joinable) ??
    liftUnder(state, touch);
  if (!found) return;
  const { board, piece } = found;
  const at = toBoard(board, touch.at);
  const finger = { id: touch.id, source: touch.source, at, from: at };
  if (piece.motion.kind !== 'held') {
    const from = { at: piece.at, angle: piece.angle };
    hold(state, board, piece, { by: 'touch', fingers: [finger], from });
  } else if (piece.motion.grip.by === 'touch') {
    piece.motion.grip.fingers.push(finger);
    for (const { id } of piece.motion.grip.fingers) cancelTap(state, id);
    rebase(piece.motion.grip, piece.motion.target);
  }
}

function drag(held: Held, grip: TouchGrip, id: number, at: Vec): void {
  for (const finger of grip.fingers) if (finger.id === id) finger.at = at;
  held.target = gesture(grip, held.target);
}

export function applyTouch(state: Tumtris, phase: Change['phase'], touch: Touch): void {
  const tapped = tapOf(state, { phase, contact: touch }, { ms: TAP.ms, mm: TAP.mm });
  if (phase === 'down') {
    press(state, touch);
    return;
  }
  const holding = heldBy(state, touch.id);
  if (holding?.held.grip.by !== 'touch') return;
  const { board, piece, held } = holding;
  const { grip } = holding.held;
  if (phase === 'move') {
    drag(held, grip, touch.id, toBoard(board, touch.at));
    follow(board, piece, held, state.timeMs);
    return;
  }
  grip.fingers = grip.fingers.filter(({ id }) => id !== touch.id);
  if (grip.fingers.length > 0) rebase(grip, held.target);
  else if (!(tapped && turn(state, board, piece))) release(state, holding, held, phase === 'up');
}
