import { distance, heading, type Setup, scale, TICK_MS, type Vec } from '../../game-kit/index.ts';
import { edgesOf } from './edges.ts';
import { BODY, CEILING, FULL_HALL, type Hall, matchingPlace, paceOf } from './hall.ts';
import { along, flat, type Point, type Pose3, reachOf, standable, walk } from './space.ts';
import { type Arena, type Controls, isHeld, type Player, playedMsOf, stepOf, type Target, teamOf } from './state.ts';

export const FULL = { health: 100, armour: 50, ammo: 30 };
export const HEIGHTS = { eye: 1.6, weapon: 1 };
export const RUN_SPEED = 4;
export const JUMP = { height: 1.7, ms: 1000, restMs: 350 };
/** Shots pass a headset's player for this long after their head has left the ground. */
const LEAP_MS = 700;
export const OUT_MS = 2500;
/** A player who has just respawned takes no damage for this long. */
export const SAFE_MS = 2000;
/** At the start of a match that time is longer, for taking hold. */
export const OPENING_MS = 4000;
const FIRST_AMMO = 15;
/** A weapon is never further from the head than this. */
const ARM = 1.2;
const ABOVE_EYES = BODY.height - HEIGHTS.eye;

/** The first four are where the seats start, in the order of the edges. */
const SPAWNS: readonly Vec[] = [
  [0, 3.9],
  [-5.8, 0],
  [0, -3.9],
  [5.8, 0],
  [-3, 3.9],
  [3, -3.9],
  [-4.6, -2.6],
  [4.6, 2.6],
];

export const isOut = ({ timeMs }: Arena, { spawnMs }: Player): boolean => timeMs < spawnMs;
/** Whether a player takes part now: they are neither tagged out nor away from their headset. */
export const isIn = (state: Arena, player: Player): boolean => !isOut(state, player) && !player.headset?.isAway;
export const isSafe = (state: Arena, { spawnMs, headset }: Player): boolean =>
  state.lesson
    ? stepOf(state) === 'walk'
    : playedMsOf(state) < OPENING_MS || state.timeMs < Math.max(spawnMs + SAFE_MS, headset?.safeUntilMs ?? 0);

/** The controls of somebody who stands upright at a place and holds the weapon level. */
export const upright = ([x, z]: Vec, view: number, aim: number, trigger = false): Controls => ({
  head: { at: [x, HEIGHTS.eye, z], yaw: view, pitch: 0, roll: 0 },
  weapon: { at: [x, HEIGHTS.weapon, z], yaw: aim, pitch: 0, roll: 0 },
  trigger,
});

/** Works a seat's controls from the table. Of a phone's player it moves only the body. */
export function steer(player: Player, change: { at?: Vec; view?: number; aim?: number; trigger?: boolean }): void {
  const { head, weapon, trigger } = player.controls;
  const at = change.at ?? flat(head.at);
  const carry = (pose: Pose3): Pose3 => ({ ...pose, at: [at[0], pose.at[1], at[1]] });
  player.controls = player.phone
    ? { head: carry(head), weapon: carry(weapon), trigger }
    : upright(at, change.view ?? head.yaw, change.aim ?? weapon.yaw, change.trigger ?? trigger);
}

export const rivalsOf = (state: Arena, seat: number): Player[] =>
  state.players.filter((_, other) => teamOf(state, other) !== teamOf(state, seat));

const spawnIn = (hall: Hall, spawn: Vec): Vec => standable(hall, matchingPlace(hall, spawn));

export const startOf = (setup: Setup, seat: number): Vec => SPAWNS[edgesOf(setup)[seat] ?? 0] ?? [0, 0];

export function createPlayer(setup: Setup, seat: number, hall = FULL_HALL, timeMs = 0): Player {
  const at = spawnIn(hall, startOf(setup, seat));
  // A little past the pillar in the middle.
  const facing = heading(scale(at, -1)) + 0.35;
  return {
    controls: upright(at, facing, facing),
    at,
    jumpMs: JUMP.ms + JUMP.restMs,
    wantsShot: false,
    loadedMs: 0,
    health: FULL.health,
    armour: 0,
    ammo: FIRST_AMMO,
    isRapid: false,
    spawnMs: timeMs,
    kills: 0,
    deaths: 0,
    shots: 0,
    hits: 0,
    streak: 0,
    walkedMs: null,
    aimedMs: null,
    lookedMs: null,
    usesKeys: false,
    inputMs: timeMs,
    heardMs: null,
    stance: null,
    phone: false,
    headset: null,
    area: null,
    remote: null,
    shotDueMs: null,
    placings: 0,
    trail: [],
  };
}

/** How high an avatar is, this long after it left the ground. */
export function liftOf(jumpMs: number): number {
  const share = Math.min(1, jumpMs / JUMP.ms);
  return 4 * JUMP.height * share * (1 - share);
}

/** A jump does not lift a headset's player, as their head really rises. */
export const feetOf = ({ at, jumpMs, headset }: Player): Point => [at[0], headset ? 0 : liftOf(jumpMs), at[1]];

/** Whether shots pass a headset's player, who has just jumped. */
export const isLeaping = ({ headset, jumpMs }: Player): boolean => headset !== null && jumpMs < LEAP_MS;

/** Ducking makes a smaller target, down to a limit. */
export const statureAt = (eyeHeight: number): number => Math.max(BODY.height / 2, eyeHeight + ABOVE_EYES);

export const statureOf = ({ controls, headset }: Player): number =>
  Math.min(headset ? CEILING : BODY.height, statureAt(controls.head.at[1]));

export const targetOf = (state: Arena, player: Player): Target | null =>
  isIn(state, player) && !isLeaping(player) ? [...feetOf(player), statureOf(player)] : null;

/** Where the head is: over the avatar, which may lag behind its controls, or else exactly where a headset is. */
export function eyeOf(player: Player): Pose3 {
  if (player.headset) return player.controls.head;
  const [x, y, z] = feetOf(player);
  return { ...player.controls.head, at: [x, y + statureOf(player) - ABOVE_EYES, z] };
}

/** The weapon keeps its place beside a head whose eyes are `at`, but cannot be reached through a wall. */
export function muzzleBeside(hall: Hall, at: Point, { head, weapon }: Omit<Controls, 'trigger'>): Pose3 {
  const arm: Point = [weapon.at[0] - head.at[0], weapon.at[1] - head.at[1], weapon.at[2] - head.at[2]];
  const share = Math.min(1, ARM / Math.hypot(...arm), 0.95 * reachOf(hall, at, arm));
  return { ...weapon, at: along(at, arm, share) };
}

export const muzzleOf = (hall: Hall, player: Player): Pose3 => muzzleBeside(hall, eyeOf(player).at, player.controls);

/** Returns whether the player could jump. */
export function jump(state: Arena, seat: number): boolean {
  const player = state.players[seat];
  if (!player || !isIn(state, player) || player.jumpMs < JUMP.ms + JUMP.restMs) return false;
  player.jumpMs = 0;
  state.events.push({ type: 'jump', at: feetOf(player), seat });
  return true;
}

/** Moves an avatar at a stroke, and its controls with it. */
export function putAt(player: Player, at: Vec): void {
  Object.assign(player, { at, placings: player.placings + 1 });
  steer(player, { at });
}

/** Puts a player as far from its rivals as possible. A body that nobody holds goes there with it. */
function putFarAway(state: Arena, player: Player, seat: number): void {
  const rivals = rivalsOf(state, seat);
  const spawns = SPAWNS.map((spawn) => spawnIn(state.hall, spawn));
  const gaps = spawns.map((spawn) => Math.min(...rivals.map(({ at }) => distance(at, spawn))));
  const at = spawns[gaps.indexOf(Math.max(...gaps))] ?? player.at;
  const { head, weapon } = player.controls;
  const facing = heading(scale(at, -1));
  putAt(player, at);
  if (isHeld(state, seat, 'body')) steer(player, { at: flat(head.at) });
  else steer(player, { view: facing, aim: isHeld(state, seat, 'weapon') ? weapon.yaw : facing });
}

/** A headset's player comes back where they stand. */
function respawn(state: Arena, player: Player, seat: number): void {
  Object.assign(player, { health: FULL.health, armour: 0, ammo: FIRST_AMMO, isRapid: false });
  if (!player.headset) putFarAway(state, player, seat);
  state.events.push({ type: 'spawn', at: feetOf(player), seat });
}

export const runSpeedIn = (hall: Hall): number => RUN_SPEED * paceOf(hall);

export function movePlayer(state: Arena, player: Player, seat: number): void {
  const { hall } = state;
  player.jumpMs += TICK_MS;
  if (isOut(state, player)) return;
  if (player.health <= 0) respawn(state, player, seat);
  if (player.headset) return;
  const goal = standable(hall, flat(player.controls.head.at));
  player.at = walk(hall, standable(hall, player.at), goal, (runSpeedIn(hall) * TICK_MS) / 1000);
}
