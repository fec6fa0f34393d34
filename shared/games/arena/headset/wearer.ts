// Somebody in a headset, from the first question to the match. It turns what the headset senses into their action.
import { fromBox, length, type Vec } from '../../../game-kit/index.ts';
import type { HeadsetAction } from '../actions.ts';
import { flat, type Pose3 } from '../space.ts';
import { leavesGround, startStance } from '../stance.ts';
import type { Stance } from '../state.ts';
import type { WorldState } from '../world-state.ts';
import { type Alignment, align, startAlignment } from './alignment.ts';
import { type Footing, facingMiddle, findFooting, walkingWith } from './footing.ts';
import { asksToJump, type Hand, type Hands, startHands, takeHands, tiltOf } from './hands.ts';
import { continueLesson, type HeadsetLesson, startStep } from './lesson.ts';
import { chain, invert, type Placement, placePoint, placePose, UNMOVED } from './placement.ts';
import { noteRest, REST, type Rest } from './rest.ts';
import { type RoomMate, roomMatesOf } from './room-mates.ts';
import { type Stick, steerByStick } from './stick.ts';

/** A head that is further outside the hall than this many metres takes no part until it is back. */
const OUTSIDE_METRES = 0.4;

/** One frame of a headset, in its own coordinates. */
export interface Sensed {
  nowMs: number;
  /** Null if the headset cannot even guess. */
  head: Pose3 | null;
  /** The head's place is measured, not guessed. */
  isTracked: boolean;
  /** The headset is worn, and shows nothing of its own over the game. */
  hasFocus: boolean;
  hands: readonly Hand[];
  boundary(): readonly Vec[];
}

/** The stages before `arena` set the headset up. `menu` is the arena with the wearer's own menu open. */
export type Stage = 'stance' | 'company' | 'spots' | 'arena' | 'menu';
export type Choice = 'onFoot' | 'seated' | 'alone' | 'shared' | 'setUp' | 'resume' | 'skip';

export interface Wearer {
  seat: number;
  stage: Stage;
  isSeated: boolean;
  alignment: Alignment;
  /** Takes the headset's coordinates to the shared room's. */
  toRoom: Placement | null;
  /** The spots have to be touched again, as the headset has moved its origin without saying where to. */
  hasLostRoom: boolean;
  footing: Footing | null;
  /** The headset has reset its space, and the footing has to be checked. `shifted` means that it said by how much. */
  reset: 'shifted' | 'unknown' | null;
  hands: Hands;
  stick: Stick;
  wasMenuPressed: boolean;
  /** The trigger has been held since it worked a board, a spot or the lesson, so it does not fire. */
  isTriggerSpent: boolean;
  /** `due` until the first frame in the arena, and null once it is over. */
  lesson: HeadsetLesson | 'due' | null;
  stance: Stance | null;
  /** The wand where it was last seen, in the headset's coordinates. */
  wand: Pose3 | null;
  rest: Rest | null;
  last: Moment | null;
}

/** What follows from one frame. Places are in the arena, or in the headset's own coordinates during the set-up. */
export interface Moment {
  nowMs: number;
  toArena: Placement;
  head: Pose3;
  wand: Pose3;
  /** Why the wearer takes no part now, or null. */
  absence: 'setUp' | 'untracked' | 'shelved' | 'unfocused' | 'menu' | 'outside' | 'lesson' | null;
  mates: RoomMate[];
  /** A spot has been touched, or a step of the lesson passed, in this frame. */
  hasAchieved: boolean;
  /** Null during the set-up, when the wearer has no place in the arena. */
  action: Omit<HeadsetAction, 'seenMs'> | null;
}

export const startWearer = (seat: number): Wearer => ({
  seat,
  stage: 'stance',
  isSeated: false,
  alignment: startAlignment(),
  toRoom: null,
  hasLostRoom: false,
  footing: null,
  reset: null,
  hands: startHands(),
  stick: { isTurnSpent: false, isWalking: false },
  wasMenuPressed: false,
  isTriggerSpent: false,
  lesson: 'due',
  stance: null,
  wand: null,
  rest: null,
  last: null,
});

function startSetUp(wearer: Wearer, stage: Stage, hasLostRoom = false): void {
  const lesson = wearer.lesson && 'due';
  Object.assign(wearer, { stage, hasLostRoom, lesson, alignment: startAlignment(), toRoom: null, footing: null });
}

export function choose(wearer: Wearer, choice: Choice): void {
  if (choice === 'setUp') startSetUp(wearer, 'stance');
  else if (choice === 'shared') startSetUp(wearer, 'spots');
  else if (choice === 'skip') wearer.lesson = null;
  else if (choice === 'alone' || choice === 'resume') wearer.stage = 'arena';
  else Object.assign(wearer, { stage: 'company', isSeated: choice === 'seated' });
}

/**
 * Hears that the headset has moved its origin or changed its boundary. `shift` takes the new coordinates to the old
 * ones, and keeps the arena where it is in the real room. A headset need not give it.
 */
export function recentre(wearer: Wearer, shift: Placement | null): void {
  const { toRoom, footing, wand } = wearer;
  wearer.reset = shift && wearer.reset !== 'unknown' ? 'shifted' : 'unknown';
  wearer.alignment = startAlignment();
  wearer.wand = shift && wand && placePose(invert(shift), wand);
  if (!shift && toRoom) startSetUp(wearer, 'spots', true);
  if (!shift) return;
  wearer.toRoom = toRoom && chain(shift, toRoom);
  wearer.footing = footing && { ...footing, toArena: chain(shift, footing.toArena) };
}

function findFeet(wearer: Wearer, head: Pose3, boundary: readonly Vec[], world: WorldState): Footing {
  const { footing, reset, isSeated, toRoom, last } = wearer;
  const kept = footing?.area && reset === 'shifted' && walkingWith(footing.toArena, boundary);
  if (kept) return kept;
  const standAt =
    footing && last
      ? { at: flat(last.head.at), yaw: last.head.yaw }
      : facingMiddle(flat(world.avatars[wearer.seat]?.eye.at ?? [0, 0, 0]));
  wearer.stance = null;
  return findFooting({ head, boundary, isSeated, toRoom, standAt });
}

/** Does what a frame with a measured head allows: aligning, finding a footing and moving by stick. */
function move(wearer: Wearer, sensed: Sensed, head: Pose3, world: WorldState): void {
  const { hands, stick, last } = wearer;
  if (wearer.stage === 'spots') {
    wearer.toRoom = align(wearer.alignment, hands.wand?.isPulled ? hands.wand.tip : null, sensed.nowMs);
    if (wearer.toRoom) wearer.stage = 'arena';
  }
  if (wearer.stage !== 'arena' && wearer.stage !== 'menu') return;
  const footing = wearer.footing && !wearer.reset ? wearer.footing : findFeet(wearer, head, sensed.boundary(), world);
  Object.assign(wearer, { footing, reset: null });
  const isMenuPressed = sensed.hands.some((hand) => hand.isMenuPressed);
  if (isMenuPressed && !wearer.wasMenuPressed) wearer.stage = wearer.stage === 'menu' ? 'arena' : 'menu';
  wearer.wasMenuPressed = isMenuPressed;
  if (footing.area) return;
  const elapsedMs = sensed.nowMs - (last?.nowMs ?? sensed.nowMs);
  footing.toArena = steerByStick(stick, footing.toArena, head, tiltOf(hands, head), world.hall, elapsedMs);
}

function absenceOf(wearer: Wearer, sensed: Sensed, head: Pose3, { hall }: WorldState): Moment['absence'] {
  if (!sensed.isTracked) return 'untracked';
  if (!wearer.footing) return 'setUp';
  if (wearer.rest && sensed.nowMs - wearer.rest.sinceMs > REST.ms) return 'shelved';
  if (!sensed.hasFocus) return 'unfocused';
  if (wearer.stage === 'menu') return 'menu';
  if (length(fromBox(flat(head.at), hall.half)) > OUTSIDE_METRES) return 'outside';
  return wearer.lesson ? 'lesson' : null;
}

function learn(wearer: Wearer, moment: Moment, world: WorldState, jump: boolean): void {
  const { nowMs, head, wand, mates } = moment;
  wearer.stance ??= startStance(head.at[1], nowMs);
  const hasJumped = leavesGround(wearer.stance, head.at[1], nowMs) || jump;
  const learner = { head, wand, mates, hasJumped, hall: world.hall, trigger: wearer.hands.wand?.isPulled ?? false };
  const { lesson } = wearer;
  wearer.lesson =
    lesson === 'due' ? startStep('walk', learner, nowMs) : lesson && continueLesson(lesson, learner, nowMs);
  moment.hasAchieved ||= wearer.lesson?.passedMs === nowMs;
}

/** Takes one frame. It returns null if the headset has no pose at all, so that nothing can be drawn. */
export function advance(wearer: Wearer, sensed: Sensed, world: WorldState): Moment | null {
  const { hands, stage } = wearer;
  const { first } = wearer.alignment;
  const { nowMs } = sensed;
  takeHands(hands, sensed.hands, stage === 'arena' && wearer.footing?.area === null);
  if (!sensed.head) return null;
  wearer.stick.isWalking = false;
  wearer.rest = noteRest(hands.hasClicked ? null : wearer.rest, sensed.head, nowMs);
  if (sensed.isTracked) move(wearer, sensed, sensed.head, world);
  const { footing, toRoom } = wearer;
  const toArena = footing?.toArena ?? UNMOVED;
  wearer.wand = hands.wand?.pose ?? wearer.wand;
  const head = placePose(toArena, sensed.head);
  // Until a wand has been seen, it hangs at the hip.
  const wand = wearer.wand ? placePose(toArena, wearer.wand) : placePose({ ...UNMOVED, lift: -head.at[1] / 2 }, head);
  const absence = absenceOf(wearer, sensed, head, world);
  const isPulled = hands.wand?.isPulled ?? false;
  wearer.isTriggerSpent = isPulled && (wearer.isTriggerSpent || absence !== null || world.outcome !== null);
  const jump = footing?.area === null && asksToJump(hands, sensed.head);
  const moment: Moment = {
    nowMs,
    toArena,
    head,
    wand,
    absence,
    hasAchieved: wearer.alignment.first !== first || (toRoom !== null && stage === 'spots'),
    mates: toRoom ? roomMatesOf(world, wearer.seat, head.at, toRoom, toArena) : [],
    action: footing && {
      type: 'headset',
      head,
      wand,
      trigger: isPulled && !wearer.isTriggerSpent,
      jump: !absence && jump,
      area: footing.area,
      inRoom: toRoom && placePoint(toRoom, sensed.head.at),
      away: absence !== null,
      sentMs: nowMs,
    },
  };
  if (absence === 'lesson') learn(wearer, moment, world, jump);
  // A guessed head is no place to go back to after a reset.
  if (sensed.isTracked) wearer.last = moment;
  return moment;
}
