import { count, TICK_MS } from '../../game-kit/index.ts';
import { type Hall, paceOf, radiusIn } from './hall.ts';
import { targetsOf } from './lag.ts';
import { isIn, isSafe, muzzleOf, OUT_MS } from './players.ts';
import { along, directionOf, type Point, type Pose3, reachOf, reachToBody } from './space.ts';
import { type Arena, type Player, type Shot, type Target, teamOf } from './state.ts';

/** Shots fly this many metres a second in the full hall, which is slow enough to see one coming and jump. */
export const SHOT_SPEED = 9;
const WEAPONS = { plain: { damage: 25, loadMs: 450 }, rapid: { damage: 20, loadMs: 200 } };
/** An empty weapon still fires, this much more slowly. */
const EMPTY_LOAD_MS = 1500;
/** A weapon that aims by itself takes this many times as long to load, which rewards aiming by hand. */
const ASSISTED_LOAD = 1.5;
const FEED_LENGTH = 3;

export const shotSpeedIn = (hall: Hall): number => SHOT_SPEED * paceOf(hall);

const weaponOf = ({ isRapid }: Pick<Player, 'isRapid'>): (typeof WEAPONS)['plain'] =>
  WEAPONS[isRapid ? 'rapid' : 'plain'];

/** The time from a shot to the next, when it is aimed by hand. */
export const loadMsOf = (player: Pick<Player, 'ammo' | 'isRapid'>): number =>
  player.ammo > 0 ? weaponOf(player).loadMs : EMPTY_LOAD_MS;

/** Where a ray ends, and the seat of the player on whom it does. */
export interface Landing {
  at: Point;
  reach: number;
  seat: number | null;
}

/** Finds what a ray meets first. Shots and pointers use it, on the host and on every device, so they agree. */
export function cast(hall: Hall, targets: readonly (Target | null)[], from: Point, way: Point): Landing {
  let [reach, seat]: [number, number | null] = [reachOf(hall, from, way), null];
  for (const [other, target] of targets.entries()) {
    if (!target) continue;
    const [x, y, z, height] = target;
    const toBody = reachToBody(from, way, [x, y, z], height, radiusIn(hall));
    if (toBody < reach) [reach, seat] = [toBody, other];
  }
  return { at: along(from, way, reach), reach, seat };
}

export const castAhead = (hall: Hall, targets: readonly (Target | null)[], muzzle: Pose3): Landing =>
  cast(hall, targets, muzzle.at, directionOf(muzzle));

/** What a seat's shots can hit. They pass team-mates, and anybody who has left the game since the shooter saw them. */
const rivalTargetsOf = (state: Arena, seat: number, lagsMs?: readonly number[]): (Target | null)[] =>
  targetsOf(state, lagsMs).map((target, other) =>
    teamOf(state, other) !== teamOf(state, seat) && isIn(state, state.players[other] as Player) ? target : null,
  );

/** Where a shot would land if nobody moved. */
export const pointerOf = (state: Arena, seat: number, player: Player): Landing =>
  castAhead(state.hall, rivalTargetsOf(state, seat), muzzleOf(state.hall, player));

export function fire(state: Arena, player: Player, seat: number, isAssisted = false): void {
  const isDue = player.shotDueMs !== null && state.timeMs >= player.shotDueMs;
  const isPulled = player.wantsShot || player.controls.trigger || isDue;
  player.wantsShot = false;
  if (isDue) player.shotDueMs = null;
  if (!isPulled || !isIn(state, player) || state.timeMs < player.loadedMs) return;
  const muzzle = muzzleOf(state.hall, player);
  player.loadedMs = state.timeMs + loadMsOf(player) * (isAssisted && player.ammo > 0 ? ASSISTED_LOAD : 1);
  if (player.headset) player.headset.safeUntilMs = 0;
  state.events.push({ type: player.ammo > 0 ? 'shot' : 'empty', at: muzzle.at, seat });
  player.ammo = Math.max(0, player.ammo - 1);
  state.shots.push({
    seat,
    at: muzzle.at,
    way: directionOf(muzzle),
    damage: weaponOf(player).damage,
    from: muzzle.at,
    firedMs: state.timeMs,
    lagsMs: player.remote?.lagsMs ?? [],
  });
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
  const step = (shotSpeedIn(state.hall) * TICK_MS) / 1000;
  state.shots = state.shots.filter((shot) => {
    const { reach, seat } = cast(state.hall, rivalTargetsOf(state, shot.seat, shot.lagsMs), shot.at, shot.way);
    shot.at = along(shot.at, shot.way, Math.min(step, reach));
    if (reach <= step) strike(state, shot, seat);
    return reach > step;
  });
}
