import { count, TICK_MS } from '../../game-kit/index.ts';
import { feetOf, isIn, isSafe, muzzleOf, OUT_MS, statureOf } from './players.ts';
import { along, directionOf, type Point, reachOf, reachToBody } from './space.ts';
import { type Arena, type Player, type Shot, teamOf } from './state.ts';

/** Shots fly this many metres a second, which is slow enough to see one coming and jump. */
export const SHOT_SPEED = 9;
const WEAPONS = { plain: { damage: 25, loadMs: 450 }, rapid: { damage: 20, loadMs: 200 } };
/** An empty weapon still fires, this much more slowly. */
const EMPTY_LOAD_MS = 1500;
/** A weapon that aims by itself takes this many times as long to load, which rewards aiming by hand. */
const ASSISTED_LOAD = 1.5;
const FEED_LENGTH = 3;

/** Finds what a seat's ray meets first. Both the shots and the pointer use it, so they agree. */
export function cast(state: Arena, seat: number, from: Point, way: Point): { reach: number; seat: number | null } {
  let first = { reach: reachOf(from, way), seat: null as number | null };
  for (const [other, player] of state.players.entries()) {
    if (teamOf(state, other) === teamOf(state, seat) || !isIn(state, player)) continue;
    const reach = reachToBody(from, way, feetOf(player), statureOf(player));
    if (reach < first.reach) first = { reach, seat: other };
  }
  return first;
}

/** Where a shot would land if nobody moved. */
export function pointerOf(state: Arena, seat: number, player: Player): { at: Point; seat: number | null } {
  const muzzle = muzzleOf(player);
  const hit = cast(state, seat, muzzle.at, directionOf(muzzle));
  return { at: along(muzzle.at, directionOf(muzzle), hit.reach), seat: hit.seat };
}

export function fire(state: Arena, player: Player, seat: number, isAssisted = false): void {
  const isPulled = player.wantsShot || player.controls.trigger;
  player.wantsShot = false;
  if (!isPulled || !isIn(state, player) || state.timeMs < player.loadedMs) return;
  const { damage, loadMs } = WEAPONS[player.isRapid ? 'rapid' : 'plain'];
  const muzzle = muzzleOf(player);
  player.loadedMs = state.timeMs + (player.ammo > 0 ? loadMs * (isAssisted ? ASSISTED_LOAD : 1) : EMPTY_LOAD_MS);
  state.events.push({ type: player.ammo > 0 ? 'shot' : 'empty', at: muzzle.at, seat });
  player.ammo = Math.max(0, player.ammo - 1);
  state.shots.push({ seat, at: muzzle.at, way: directionOf(muzzle), damage });
  player.shots++;
  count(state, 'shots');
}

function strike(state: Arena, { seat: by, at, damage }: Shot, seat: number | null): void {
  const [target, shooter] = [state.players[seat ?? -1], state.players[by]];
  if (seat === null || !target || !shooter || isSafe(state, target)) {
    state.events.push({ type: target ? 'shielded' : 'miss', at, seat: by });
    return;
  }
  shooter.hits++;
  const soaked = Math.min(target.armour, damage);
  target.armour -= soaked;
  target.health = Math.max(0, target.health - damage + soaked);
  state.events.push({ type: target.health > 0 ? 'hit' : 'kill', at, seat, by });
  if (target.health > 0) return;
  target.spawnMs = state.timeMs + OUT_MS;
  target.deaths++;
  target.streak = 0;
  shooter.kills++;
  shooter.streak++;
  state.feed = [...state.feed, { by, seat, timeMs: state.timeMs }].slice(-FEED_LENGTH);
  count(state, 'kills');
}

export function moveShots(state: Arena): void {
  const step = (SHOT_SPEED * TICK_MS) / 1000;
  state.shots = state.shots.filter((shot) => {
    const { reach, seat } = cast(state, shot.seat, shot.at, shot.way);
    shot.at = along(shot.at, shot.way, Math.min(step, reach));
    if (reach <= step) strike(state, shot, seat);
    return reach > step;
  });
}
