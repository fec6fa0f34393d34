// Moves the phone's own player. Nothing here waits for the host, so the view and the aim answer in the same frame.
import {
  add,
  distance,
  FULL_TURN,
  heading,
  QUARTER_TURN,
  rotate,
  scale,
  turnBetween,
  type Vec,
} from '../../../../shared/game-kit/index.ts';
import type { PhoneAction } from '../../../../shared/games/arena/actions.ts';
import { phoneControls } from '../../../../shared/games/arena/phone-play.ts';
import { JUMP, liftOf, runSpeedIn } from '../../../../shared/games/arena/players.ts';
import { flat, type Pose3, round, standable } from '../../../../shared/games/arena/space.ts';
import { type Avatar, takesPart, type WorldState } from '../../../../shared/games/arena/world-state.ts';
import type { OwnControls } from '../first-person.ts';
import { createAimer } from './aim.ts';
import { pushOf, type Thumbs, thumbThat } from './thumbs.ts';
import type { Turn } from './tilt.ts';

/** A thumb walks at this share of the running speed, so that the host's avatar catches up after a late message. */
const WALK_PACE = 0.9;
/** Further than this many metres from the host's avatar, the phone has missed something, and starts again from there. */
const ASTRAY = 3;
/** A tap pulls the trigger for as long as the weapon is loading, but no longer than this. */
const TAP_MS = 250;
/** The weapon stays over the shoulder for this long after it was swung there, or last fired there. */
export const BEHIND_MS = 3000;

export interface Step {
  own: OwnControls;
  /** The seat that the weapon has locked on to. */
  lock: number | null;
  isBehind: boolean;
  action: Omit<PhoneAction, 'sentMs' | 'seenMs'>;
}

export interface Pilot {
  /** `world` is the match as it is shown, and `avatar` the newest that the host has said of this player. */
  step(world: WorldState, avatar: Avatar, nowMs: number, stepMs: number, isRunning: boolean): Step;
  /** Hears that the weapon has fired. */
  fired(nowMs: number): void;
}

const raised = (pose: Pose3, metres: number): Pose3 => ({ ...pose, at: [pose.at[0], pose.at[1] + metres, pose.at[2]] });
/** The study log keeps every action, so it gets no more digits than matter. */
const rounded = ({ yaw, pitch }: Turn): Turn => ({ yaw: round(turnBetween(0, yaw)), pitch: round(pitch) });

/** There is one for each match. */
export function createPilot(seat: number, thumbs: Thumbs): Pilot {
  const aimer = createAimer(seat);
  let at: Vec = [0, 0];
  let placings: number | null = null;
  let [jumpedMs, tappedMs] = [-Infinity, -Infinity];

  function walk({ hall, avatars }: WorldState, avatar: Avatar, stepMs: number): void {
    const there = flat(avatar.eye.at);
    if (placings !== avatar.placings && !avatar.isCarried)
      // A little past the pillar in the middle.
      Object.assign(thumbs.view, { yaw: heading(scale(there, -1)) + (hall.isFitted ? 0 : 0.35), pitch: 0 });
    if (avatar.isCarried) at = flat((avatars[seat] ?? avatar).eye.at);
    else if (placings !== avatar.placings || distance(at, there) > ASTRAY) at = there;
    else if (takesPart(avatar)) {
      const metres = (WALK_PACE * runSpeedIn(hall) * stepMs) / 1000;
      at = standable(hall, add(at, rotate(scale(pushOf(thumbs), metres), thumbs.view.yaw + QUARTER_TURN)));
    }
    placings = avatar.placings;
  }

  return {
    step(world, avatar, nowMs, stepMs, isRunning) {
      const canAct = isRunning && takesPart(avatar);
      walk(world, avatar, isRunning ? stepMs : 0);
      const jump = thumbs.wantsJump && canAct && nowMs - jumpedMs >= JUMP.ms + JUMP.restMs;
      if (jump) jumpedMs = nowMs;
      if (thumbs.wantsShot) tappedMs = nowMs;
      Object.assign(thumbs, { wantsShot: false, wantsJump: false });
      const trigger = canAct && (nowMs - tappedMs < TAP_MS || thumbThat(thumbs, 'fire') !== undefined);
      // A token that is lifted jumps too, and only the host knows of that.
      const lift = Math.max(liftOf(nowMs - jumpedMs), avatar.isCarried ? (world.avatars[seat]?.feet ?? 0) : 0);
      const { view } = thumbs;
      const head = raised(phoneControls(at, { view, aim: view, trigger }).head, lift);
      const isBehind = nowMs < thumbs.behindUntilMs;
      aimer.follow(world, stepMs);
      const { lock, ...aim } = aimer.aim(world, isBehind ? { ...head, yaw: view.yaw + FULL_TURN / 2, pitch: 0 } : head);
      const wand = raised(phoneControls(at, { view, aim, trigger }).weapon, lift);
      const action = {
        type: 'phone',
        at: [round(at[0]), round(at[1])],
        placings: avatar.placings,
        view: rounded(view),
        aim: rounded(aim),
        trigger,
        jump,
      } as const;
      return { own: { head, wand, trigger }, lock, isBehind, action };
    },
    fired(nowMs) {
      tappedMs = -Infinity;
      if (nowMs < thumbs.behindUntilMs) thumbs.behindUntilMs = nowMs + BEHIND_MS;
    },
  };
}
