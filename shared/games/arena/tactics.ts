// What a bot wants from moment to moment, whether it then plays on the table or in a room.

import {
  add,
  between,
  chance,
  clamp,
  distance,
  gaussian,
  heading,
  type Random,
  rotate,
  type Skill,
  scale,
  sub,
  turnBetween,
  type Vec,
} from '../../game-kit/index.ts';
import { isWaiting } from './guests.ts';
import { BODY, type Hall, paceOf, radiusIn } from './hall.ts';
import { isThere, placeOf } from './items.ts';
import { scoresOf } from './match.ts';
import { FULL, feetOf, HEIGHTS, isIn, isSafe, JUMP, rivalsOf, runSpeedIn } from './players.ts';
import { shotSpeedIn } from './shots.ts';
import { flat, isClear, reachOf, reachToBody, standable, turnTowards, walk } from './space.ts';
import { type Arena, ITEMS, type Item, type Player, teamOf } from './state.ts';

/** What a bot wants to do now. It changes no faster than a hand could follow, and its angles never jump by a turn. */
export interface Wish {
  at: Vec;
  view: number;
  aim: number;
  trigger: boolean;
  jump: boolean;
}

/**
 * `reactMs` passes between seeing a rival and firing. `shake` is the aim's deviation in radians, `lead` the share of a
 * rival's run that it allows for, and `pace` its share of the running speed. `nerve`, `dodge` and `thrift` are
 * the chances that during a plan it fires, watches for shots, and thinks of an item.
 */
const TRAITS = {
  novice: { reactMs: 1200, shake: 0.4, radiansPerS: 2.5, lead: 0, pace: 0.25, nerve: 0.25, dodge: 0.08, thrift: 0.05 },
  regular: { reactMs: 400, shake: 0.09, radiansPerS: 4.5, lead: 0.5, pace: 0.7, nerve: 0.85, dodge: 0.45, thrift: 0.6 },
  expert: { reactMs: 120, shake: 0.025, radiansPerS: 7, lead: 0.9, pace: 0.95, nerve: 1, dodge: 0.9, thrift: 1 },
} satisfies Record<Skill, Record<string, number>>;

type Traits = (typeof TRAITS)[Skill];

/**
 * The novice keeps a match close. From this many kills behind, it grows towards the regular bot by a share for each
 * further kill, up to a limit. So a child can beat it, and a quick learner still has a rival.
 */
const CATCH_UP = { afterKills: 2, sharePerKill: 0.15, most: 0.75 };

function traitsOf(state: Arena, { seat, skill }: Mind): Traits {
  if (skill !== 'novice') return TRAITS[skill];
  const scores = scoresOf(state);
  const behind = Math.max(...scores) - (scores[seat] ?? 0);
  const share = clamp((behind - CATCH_UP.afterKills) * CATCH_UP.sharePerKill, 0, CATCH_UP.most);
  const traits = { ...TRAITS.novice };
  for (const name of Object.keys(traits) as (keyof Traits)[])
    traits[name] += share * (TRAITS.regular[name] - traits[name]);
  return traits;
}

const PLAN_MS = [700, 1500] as const;
const RANGE = [2.5, 5] as const;
/** How far round its rival it goes in one plan, in radians. */
const CIRCLING = 1.1;
const PLACES_TRIED = 6;
/** A rival behind cover counts as this many metres further away. */
const COVER = 6;
const ARRIVED = 0.2;
/** It fires once the weapon is this near to where it means to point, in radians. */
const ON_TARGET = 0.15;
const VIEW_RADIANS_PER_S = 3;
/** It jumps for a shot that is due within these times, which leaves some for the tracker. */
const DODGE_MS = [180, 450] as const;
/** A bot moves by at most this much time at once, so it does not leap after a longer wait. */
const MAX_STEP_MS = 100;

export interface Mind {
  seat: number;
  skill: Skill;
  /** How it plays during its present plan. */
  traits: Traits;
  random: Random;
  timeMs: number;
  /** Where every player was when the bot last decided. */
  places: Vec[];
  wish: Wish | null;
  /** When it last had nobody in sight. */
  blindMs: number;
  plan: { goal: Vec; item: Item | undefined; error: number; isBold: boolean; isAlert: boolean; untilMs: number } | null;
}

export const createMind = (seat: number, skill: Skill, random: Random): Mind => ({
  seat,
  skill,
  traits: TRAITS[skill],
  random,
  timeMs: 0,
  places: [],
  wish: null,
  blindMs: 0,
  plan: null,
});

function rivalOf(state: Arena, seat: number, { at }: Player): Player | undefined {
  const cost = (rival: Player): number =>
    distance(at, rival.at) + (isClear(state.hall, at, rival.at) && !isSafe(state, rival) ? 0 : COVER);
  return rivalsOf(state, seat)
    .filter((rival) => isIn(state, rival))
    .sort((a, b) => cost(a) - cost(b))[0];
}

function neededItems(state: Arena, { at, health, armour, ammo, isRapid }: Player): Item[] {
  const needs = {
    health: health <= FULL.health / 2,
    armour: armour === 0,
    weapon: !isRapid,
    ammo: ammo < FULL.ammo / 5,
  };
  return ITEMS.filter((item) => needs[item] && isThere(state, item)).sort(
    (a, b) => distance(at, placeOf(state.hall, a)) - distance(at, placeOf(state.hall, b)),
  );
}

/** A place a little way round `middle`, with a view of it if there is one. */
function postNear(hall: Hall, middle: Vec, from: Vec, random: Random): Vec {
  const posts = Array.from({ length: PLACES_TRIED }, () => {
    const angle = heading(sub(from, middle)) + between(random, -CIRCLING, CIRCLING);
    return standable(hall, add(middle, rotate([between(random, ...RANGE) * paceOf(hall), 0], angle)));
  });
  return posts.find((post) => isClear(hall, post, middle)) ?? posts[0] ?? from;
}

function planOf(state: Arena, { plan, random, traits }: Mind, me: Player, rival?: Player): NonNullable<Mind['plan']> {
  const needed = neededItems(state, me);
  const item = needed.find((one) => one === plan?.item) ?? (chance(random, traits.thrift) ? needed[0] : undefined);
  return {
    goal: item ? placeOf(state.hall, item) : postNear(state.hall, rival?.at ?? [0, 0], me.at, random),
    item,
    error: gaussian(random) * traits.shake,
    isBold: chance(random, traits.nerve),
    isAlert: chance(random, traits.dodge),
    untilMs: state.timeMs + between(random, ...PLAN_MS),
  };
}

/** Where something that keeps its velocity will be when a shot from `from` gets there. */
function meeting(hall: Hall, from: Vec, at: Vec, velocity: Vec): Vec {
  const after = (guess: Vec): Vec => add(at, scale(velocity, distance(from, guess) / shotSpeedIn(hall)));
  return standable(hall, after(after(at)));
}

const isThreatened = (state: Arena, seat: number, me: Player, velocity: Vec): boolean =>
  state.shots.some((shot) => {
    if (teamOf(state, shot.seat) === teamOf(state, seat)) return false;
    const [x, z] = meeting(state.hall, flat(shot.at), me.at, velocity);
    const reach = reachToBody(shot.at, shot.way, [x, 0, z], BODY.height, radiusIn(state.hall));
    const dueMs = (1000 * reach) / shotSpeedIn(state.hall);
    return dueMs > DODGE_MS[0] && dueMs < DODGE_MS[1] && reach < reachOf(state.hall, shot.at, shot.way);
  });

/** Gives the bot's wish, or null while its player is out. It may be called at any rate. */
export function decide(state: Arena, mind: Mind): Wish | null {
  const { seat, traits, places } = mind;
  const me = state.players[seat];
  const stepMs = state.timeMs - mind.timeMs;
  if (stepMs <= 0) return mind.wish;
  Object.assign(mind, { timeMs: state.timeMs, places: state.players.map(({ at }) => at) });
  if (isWaiting(state)) return mind.wish;
  if (!me || !isIn(state, me)) {
    Object.assign(mind, { wish: null, plan: null, blindMs: state.timeMs });
    return null;
  }
  const velocityOf = (player: Player): Vec =>
    scale(sub(player.at, places[state.players.indexOf(player)] ?? player.at), 1000 / stepMs);
  const seconds = Math.min(stepMs, MAX_STEP_MS) / 1000;
  const last = mind.wish ?? { at: me.at, view: me.controls.head.yaw, aim: me.controls.weapon.yaw };
  const rival = rivalOf(state, seat, me);
  if (!mind.plan || state.timeMs > mind.plan.untilMs || distance(last.at, mind.plan.goal) < ARRIVED) {
    mind.traits = traitsOf(state, mind);
    mind.plan = planOf(state, mind, me, rival);
  }

  const at = walk(
    state.hall,
    standable(state.hall, last.at),
    mind.plan.goal,
    traits.pace * runSpeedIn(state.hall) * seconds,
  );
  const mark = rival ? meeting(state.hall, me.at, rival.at, scale(velocityOf(rival), traits.lead)) : mind.plan.goal;
  const bearing = heading(sub(mark, me.at)) + mind.plan.error;
  const aim = turnTowards(last.aim, bearing, traits.radiansPerS * seconds);
  const isInSight = rival !== undefined && isClear(state.hall, me.at, mark);
  if (!isInSight) mind.blindMs = state.timeMs;
  // On its way to an item it looks where it is going, and fires over its shoulder.
  const sight = rival && !mind.plan.item ? rival.at : at;
  mind.wish = {
    at,
    view: turnTowards(last.view, heading(sub(sight, last.at)), VIEW_RADIANS_PER_S * seconds),
    aim,
    trigger:
      mind.plan.isBold &&
      isInSight &&
      !isSafe(state, rival) &&
      state.timeMs - mind.blindMs > traits.reactMs &&
      Math.abs(turnBetween(aim, bearing)) < ON_TARGET &&
      feetOf(me)[1] + HEIGHTS.weapon < BODY.height,
    jump: mind.plan.isAlert && me.jumpMs >= JUMP.ms + JUMP.restMs && isThreatened(state, seat, me, velocityOf(me)),
  };
  return mind.wish;
}
