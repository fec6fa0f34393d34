// One hand is enough to play: while a player only walks, the weapon finds a rival and fires by itself.

import { distance, heading, sub, TICK_MS } from '../../game-kit/index.ts';
import { hasWoodenBody } from './grips.ts';
import { paceOf } from './hall.ts';
import { isIn, isSafe, rivalsOf, steer } from './players.ts';
import { pointerOf } from './shots.ts';
import { isClear, turnTowards } from './space.ts';
import { type Arena, type Hold, holdOf, isHeld, type Player, stepOf } from './state.ts';

/** The weapon fires by itself at a rival who is no more metres away than this. Aimed by hand, it reaches any distance. */
export const ASSIST_RANGE = 5.5;
/** The weapon goes on by itself for this long after the ring is let go, so that tapping one's way about is enough. */
const LINGER_MS = 2500;
/** Aim or view that a hand has set is left alone for this long after the hand has gone. */
const BY_HAND_MS = 900;
/** Keys are pressed now and then, so an aim that they have set is left alone for longer. */
const BY_KEYS_MS = 4000;
const RADIANS_PER_S = { aim: 7, view: 3.5 };
/** A step shorter than this many metres says nothing of a direction. */
const MIN_STEP = 0.02;

const isRecent = ({ timeMs }: Arena, sinceMs: number | null, withinMs: number): boolean =>
  sinceMs !== null && timeMs - sinceMs < withinMs;

/** Whether the weapon aims by itself now. It never does for a phone, a headset or in a tracked room. */
export const isAssisted = (state: Arena, player: Player): boolean =>
  !player.remote &&
  isRecent(state, player.walkedMs, LINGER_MS) &&
  !isRecent(state, player.aimedMs, player.usesKeys ? BY_KEYS_MS : BY_HAND_MS) &&
  stepOf(state) !== 'aim';

/** The nearest rival in sight, whatever the distance. */
export const nearestInSight = (state: Arena, seat: number, { at }: Player): Player | undefined =>
  rivalsOf(state, seat)
    .filter((rival) => isIn(state, rival) && isClear(state.hall, at, rival.at))
    .sort((a, b) => distance(at, a.at) - distance(at, b.at))[0];

/** Fires if the pointer rests on a rival who is within `metres` and can be hurt. */
function fireOnSight(state: Arena, player: Player, seat: number, metres: number): void {
  const rival = state.players[pointerOf(state, seat, player).seat ?? -1];
  if (rival && distance(rival.at, player.at) < metres && !isSafe(state, rival)) player.wantsShot = true;
}

function aimAndFire(state: Arena, player: Player, seat: number, target: Player): void {
  const most = (RADIANS_PER_S.aim * TICK_MS) / 1000;
  steer(player, { aim: turnTowards(player.controls.weapon.yaw, heading(sub(target.at, player.at)), most) });
  fireOnSight(state, player, seat, ASSIST_RANGE);
}

/** Notes that a hand works this part now. A tap that is over before the next tick counts too. */
export function noteHand({ timeMs }: Arena, player: Player, part: Hold['part']): void {
  if (part === 'body') player.walkedMs = timeMs;
  else if (part === 'nose') player.lookedMs = timeMs;
  else if (part !== 'trigger') player.aimedMs = timeMs;
}

/** Does for a player what their hands leave undone. `step` is how far the avatar has just walked. */
export function assist(state: Arena, player: Player, seat: number, step: Player['at']): void {
  for (const hold of state.holds) if (hold.seat === seat) noteHand(state, player, hold.part);
  if (player.remote || player.headset) return;
  // A person with wood in each hand has no finger left for the trigger.
  if (state.setup.seats[seat] === 'person' && (holdOf(state, seat, 'weapon')?.wood ?? null) !== null)
    fireOnSight(state, player, seat, Infinity);
  if (!isIn(state, player) || !isRecent(state, player.walkedMs, LINGER_MS)) return;

  const isAuto = isAssisted(state, player);
  const target = isAuto ? nearestInSight(state, seat, player) : undefined;
  const way = Math.hypot(...step) > MIN_STEP * paceOf(state.hall) ? heading(step) : undefined;
  // Keys also walk backwards, and the weapon should then not turn round.
  const ahead = player.usesKeys && !isHeld(state, seat, 'body') ? player.controls.head.yaw : way;
  const most = (RADIANS_PER_S.view * TICK_MS) / 1000;
  if (target) aimAndFire(state, player, seat, target);
  else if (isAuto && ahead !== undefined) steer(player, { aim: turnTowards(player.controls.weapon.yaw, ahead, most) });

  // Wood turns the view itself. Under a finger, the view follows the weapon's target, or else the way.
  const wanted = target ? player.controls.weapon.yaw : ahead;
  const isTurnedByHand = hasWoodenBody(state, seat) || isRecent(state, player.lookedMs, LINGER_MS);
  if (wanted !== undefined && !isTurnedByHand)
    steer(player, { view: turnTowards(player.controls.head.yaw, wanted, most) });
}
