import { add, approach, type Pose, rotate, type Vec } from '../geometry.ts';
import { createRandom, type Random } from '../random.ts';
import type { Shape } from '../shapes.ts';
import type { Change, Ownership } from '../table.ts';
import type { GameState, Setup } from './game.ts';
import type { Script } from './script.ts';

/** Each bot's ids count down from a multiple of this, only so that they are unique. An id says nothing of its owner. */
const IDS_PER_SEAT = 1e9;
/** A hand is seen about as often as a camera would see it. */
const LOOK_MS = 25;
const FINGER_SPREAD_MM = 30;
const TAP_MS = 120;

/** A bot's hand: what it has on the table, and the changes that it has not handed over yet. */
export interface Hand {
  lastId: number;
  random: Random;
  /** What it has on the table: a token of a shape, one finger or two. */
  holding: { what: Shape | 1 | 2; id: number; pose: Pose } | null;
  /** How far each of two fingers lies from the hand's middle. */
  spreadMm: number;
  changes: Change[];
}

export const isBotContact = ({ source }: Ownership): boolean => source === 'bot';

export const createHand = ({ seed }: Setup, seat: number): Hand => ({
  lastId: -IDS_PER_SEAT * (seat + 1),
  random: createRandom(Math.imul(seed, 31) + 0x51ed27 * (seat + 1)),
  holding: null,
  spreadMm: FINGER_SPREAD_MM,
  changes: [],
});

function report(hand: Hand, phase: Change['phase']): void {
  if (!hand.holding) return;
  const { what, id, pose } = hand.holding;
  const finger = (offset: number, at: Vec): Change => ({ phase, contact: { kind: 'touch', id: id - offset, at } });
  if (what === 1) hand.changes.push(finger(0, pose.at));
  else if (what === 2) {
    for (const [offset, side] of [-1, 1].entries()) {
      hand.changes.push(finger(offset, add(pose.at, rotate([side * hand.spreadMm, 0], pose.angle))));
    }
  } else hand.changes.push({ phase, contact: { kind: 'token', id, shape: what, at: pose.at, angle: pose.angle } });
}

export function lay(hand: Hand, what: Shape | 1 | 2, pose: Pose): void {
  hand.lastId -= 2;
  hand.holding = { what, id: hand.lastId, pose };
  report(hand, 'down');
}

/** Moves towards `target` by at most this much. Returns whether it is there. */
export function slide(hand: Hand, target: Pose, maxMm: number, maxTurn: number): boolean {
  if (!hand.holding) return true;
  hand.holding.pose = approach(hand.holding.pose, target, maxMm, maxTurn);
  report(hand, 'move');
  return hand.holding.pose === target;
}

export interface Pace {
  mmPerS: number;
  radiansPerS: number;
}

/** Slides what the hand holds all the way to `target`. */
export function* carry<State extends GameState>(
  first: State,
  hand: Hand,
  target: Pose,
  pace: Pace,
): Script<State, State> {
  for (let lastMs = first.timeMs; ; ) {
    const state = yield lastMs + LOOK_MS;
    const seconds = (state.timeMs - lastMs) / 1000;
    if (slide(hand, target, pace.mmPerS * seconds, pace.radiansPerS * seconds)) return state;
    lastMs = state.timeMs;
  }
}

/** Moves a finger towards a place for a while, each time that the bot is shown a later state. */
export function* chase<State extends GameState>(
  first: State,
  hand: Hand,
  at: Vec,
  mmPerMs: number,
  forMs: number,
): Script<State, State> {
  let state = first;
  for (const untilMs = state.timeMs + forMs; state.timeMs < untilMs; ) {
    const lastMs = state.timeMs;
    state = yield lastMs + 1;
    slide(hand, { at, angle: 0 }, mmPerMs * (state.timeMs - lastMs), 1);
  }
  return state;
}

export function lift(hand: Hand): void {
  report(hand, 'up');
  hand.holding = null;
}

/** Taps the table with one finger, at a place in mm. */
export function* tap<State extends GameState>(state: State, hand: Hand, at: Vec): Script<State, State> {
  lay(hand, 1, { at, angle: 0 });
  const after = yield state.timeMs + TAP_MS;
  lift(hand);
  return after;
}
