// Where a phone's weapon points. A thumb is less exact than a wand, so the weapon locks on to a rival near its line.
import {
  add,
  distance,
  heading,
  length,
  scale,
  sub,
  turnBetween,
  type Vec,
} from '../../../../shared/game-kit/index.ts';
import { radiusIn } from '../../../../shared/games/arena/hall.ts';
import { PHONE_WEAPON_HEIGHT } from '../../../../shared/games/arena/phone-play.ts';
import { HEIGHTS, runSpeedIn } from '../../../../shared/games/arena/players.ts';
import { castAhead, shotSpeedIn } from '../../../../shared/games/arena/shots.ts';
import { along, directionOf, flat, isClear, type Point, type Pose3 } from '../../../../shared/games/arena/space.ts';
import { targetsIn, type WorldState } from '../../../../shared/games/arena/world-state.ts';
import type { Turn } from './tilt.ts';

/** It locks on to a body whose edge is within these angles of the line, and allows for this share of its run. */
const LOCK = { yaw: 0.1, pitch: 0.45, lead: 0.6 };
/** With no lock, the weapon's line meets the line of sight at what is seen, but no nearer than this many metres. */
const NEAREST_MEETING = 3;
/** A rival's speed is averaged over about this long. */
const SPEED_MS = 150;

export interface Aim extends Turn {
  /** The seat that the weapon has locked on to. */
  lock: number | null;
}

export interface Aimer {
  /** Notes how everybody has moved since the last frame. */
  follow(world: WorldState, stepMs: number): void;
  aim(world: WorldState, sight: Pose3): Aim;
}

function towards(from: Point, to: Point): Turn {
  const way = sub(flat(to), flat(from));
  return { yaw: heading(way), pitch: Math.atan2(to[1] - from[1], length(way)) };
}

export function createAimer(seat: number): Aimer {
  let runs: { at: Vec; velocity: Vec }[] = [];
  return {
    follow({ hall, avatars }, stepMs) {
      if (stepMs <= 0) return;
      runs = avatars.map(({ eye }, other) => {
        const at = flat(eye.at);
        const { at: from, velocity } = runs[other] ?? { at, velocity: [0, 0] };
        const now = scale(sub(at, from), 1000 / stepMs);
        // Anything far faster than running is a respawn.
        if (length(now) > 3 * runSpeedIn(hall)) return { at, velocity: [0, 0] };
        return { at, velocity: add(velocity, scale(sub(now, velocity), Math.min(1, stepMs / SPEED_MS))) };
      });
    },
    aim(world, sight) {
      const { hall } = world;
      const own = flat(sight.at);
      const muzzle: Point = [own[0], sight.at[1] - HEIGHTS.eye + PHONE_WEAPON_HEIGHT, own[1]];
      const targets = targetsIn(world, seat);
      const candidates = targets.flatMap((target, other) => {
        if (!target) return [];
        const [x, , z, height] = target;
        const metres = distance(own, [x, z]);
        // It aims at the height of a standing chest, so that a jump or a duck still clears the shot.
        const chest = Math.min(PHONE_WEAPON_HEIGHT, Math.max(HEIGHTS.weapon, 0.7 * height));
        const { yaw, pitch } = towards(sight.at, [x, chest, z]);
        const gap = Math.abs(turnBetween(sight.yaw, yaw)) - Math.atan2(radiusIn(hall), metres);
        if (gap > LOCK.yaw || Math.abs(pitch - sight.pitch) > LOCK.pitch || !isClear(hall, own, [x, z])) return [];
        const [u, w] = add([x, z], scale(runs[other]?.velocity ?? [0, 0], (LOCK.lead * metres) / shotSpeedIn(hall)));
        return [{ gap, aim: { ...towards(muzzle, [u, chest, w]), lock: other } }];
      });
      const [nearest] = candidates.sort((a, b) => a.gap - b.gap);
      if (nearest) return nearest.aim;
      const reach = Math.max(NEAREST_MEETING, castAhead(hall, targets, sight).reach);
      return { ...towards(muzzle, along(sight.at, directionOf(sight), reach)), lock: null };
    },
  };
}
