import { distance, heading, type Setup, scale, TICK_MS, type Vec } from '../../game-kit/index.ts';
import { edgesOf } from './edges.ts';
import { BODY, flat, HALF, type Point, type Pose3, reachOf, standable, walk } from './space.ts';
import { type Arena, type Controls, ITEMS, type Item, isHeld, type Player, stepOf, teamOf } from './state.ts';

export const FULL = { health: 100, armour: 50, ammo: 30 };
export const HEIGHTS = { eye: 1.6, weapon: 1 };
export const RUN_SPEED = 4;
export const JUMP = { height: 1.7, ms: 1000, restMs: 350 };
export const OUT_MS = 2500;
/** A player who has just respawned takes no damage for this long. */
export const SAFE_MS = 2000;
/** At the start of a match that time is longer, for taking hold. */
export const OPENING_MS = 4000;
const FIRST_AMMO = 15;
export const ITEM = { reach: 0.9, backMs: 12_000, health: 50 };
/** A weapon is never further from the head than this. */
const ARM = 1;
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

export const ITEM_PLACES: readonly Vec[] = (
  [
    [-1, -1],
    [1, 1],
    [1, -1],
    [-1, 1],
  ] as const
).map(([x, z]) => [x * (HALF[0] - 0.8), z * (HALF[1] - 0.8)]);

export const placeOf = (item: Item): Vec => ITEM_PLACES[ITEMS.indexOf(item)] ?? [0, 0];

export const isIn = ({ timeMs }: Arena, { spawnMs }: Player): boolean => timeMs >= spawnMs;
export const isSafe = (state: Arena, { spawnMs }: Player): boolean =>
  state.lesson ? stepOf(state) === 'walk' : state.timeMs < Math.max(OPENING_MS, spawnMs + SAFE_MS);

/** The controls of somebody who stands upright at a place and holds the weapon level. */
export const upright = ([x, z]: Vec, view: number, aim: number, trigger = false): Controls => ({
  head: { at: [x, HEIGHTS.eye, z], yaw: view, pitch: 0, roll: 0 },
  weapon: { at: [x, HEIGHTS.weapon, z], yaw: aim, pitch: 0, roll: 0 },
  trigger,
});

export function steer(player: Player, change: { at?: Vec; view?: number; aim?: number; trigger?: boolean }): void {
  const { head, weapon, trigger } = player.controls;
  player.controls = upright(
    change.at ?? flat(head.at),
    change.view ?? head.yaw,
    change.aim ?? weapon.yaw,
    change.trigger ?? trigger,
  );
}

export const rivalsOf = (state: Arena, seat: number): Player[] =>
  state.players.filter((_, other) => teamOf(state, other) !== teamOf(state, seat));

export const startOf = (setup: Setup, seat: number): Vec => SPAWNS[edgesOf(setup)[seat] ?? 0] ?? [0, 0];

export function createPlayer(setup: Setup, seat: number, timeMs = 0): Player {
  const at = startOf(setup, seat);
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
  };
}

export function feetOf({ at, jumpMs }: Player): Point {
  const share = Math.min(1, jumpMs / JUMP.ms);
  return [at[0], 4 * JUMP.height * share * (1 - share), at[1]];
}

/** Ducking makes a smaller target, down to a limit. */
export const statureOf = ({ controls }: Player): number =>
  Math.min(BODY.height, Math.max(BODY.height / 2, controls.head.at[1] + ABOVE_EYES));

/** Where the head really is: over the avatar, which may lag behind. */
export function eyeOf(player: Player): Pose3 {
  const [x, y, z] = feetOf(player);
  return { ...player.controls.head, at: [x, y + statureOf(player) - ABOVE_EYES, z] };
}

/** The weapon keeps its place beside the head, but cannot be reached through a wall. */
export function muzzleOf(player: Player): Pose3 {
  const { head, weapon } = player.controls;
  const { at } = eyeOf(player);
  const arm: Point = [weapon.at[0] - head.at[0], weapon.at[1] - head.at[1], weapon.at[2] - head.at[2]];
  const share = Math.min(1, ARM / Math.hypot(...arm), 0.95 * reachOf(at, arm));
  return { ...weapon, at: [at[0] + arm[0] * share, at[1] + arm[1] * share, at[2] + arm[2] * share] };
}

/** Returns whether the player could jump. */
export function jump(state: Arena, seat: number): boolean {
  const player = state.players[seat];
  if (!player || !isIn(state, player) || player.jumpMs < JUMP.ms + JUMP.restMs) return false;
  player.jumpMs = 0;
  state.events.push({ type: 'jump', at: feetOf(player), seat });
  return true;
}

/** Puts a player back as far from its rivals as possible. A body that nobody holds goes there with it. */
function respawn(state: Arena, player: Player, seat: number): void {
  const rivals = rivalsOf(state, seat);
  const gaps = SPAWNS.map((spawn) => Math.min(...rivals.map(({ at }) => distance(at, spawn))));
  const at = SPAWNS[gaps.indexOf(Math.max(...gaps))] ?? player.at;
  Object.assign(player, { at, health: FULL.health, armour: 0, ammo: FIRST_AMMO, isRapid: false });
  if (!isHeld(state, seat, 'body')) {
    const facing = heading(scale(at, -1));
    const { weapon, trigger } = player.controls;
    player.controls = upright(at, facing, isHeld(state, seat, 'weapon') ? weapon.yaw : facing, trigger);
  }
  state.events.push({ type: 'spawn', at: feetOf(player), seat });
}

export const canUse = (player: Player, item: Item): boolean =>
  item === 'weapon' ? !player.isRapid : player[item] < FULL[item];

function collect(state: Arena, player: Player, seat: number): void {
  const index = ITEM_PLACES.findIndex((place) => distance(place, player.at) < ITEM.reach);
  const item = ITEMS[index];
  if (!item || state.timeMs < (state.itemsMs[index] ?? 0)) return;
  if (!canUse(player, item)) return;
  if (item === 'weapon') Object.assign(player, { isRapid: true, ammo: FULL.ammo });
  else player[item] = item === 'health' ? Math.min(FULL.health, player.health + ITEM.health) : FULL[item];
  state.itemsMs[index] = state.timeMs + ITEM.backMs;
  state.events.push({ type: 'item', item, at: feetOf(player), seat });
}

export function movePlayer(state: Arena, player: Player, seat: number): void {
  player.jumpMs += TICK_MS;
  if (!isIn(state, player)) return;
  if (player.health <= 0) respawn(state, player, seat);
  player.at = walk(player.at, standable(flat(player.controls.head.at)), (RUN_SPEED * TICK_MS) / 1000);
  collect(state, player, seat);
}
