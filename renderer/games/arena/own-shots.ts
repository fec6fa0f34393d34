// Flies a device's own shots from the moment of the trigger. The host judges them against what the device showed,
// so they end as they are seen to.
import { EARLY_MS } from '../../../shared/games/arena/devices.ts';
import { cast, loadMsOf, shotSpeedIn } from '../../../shared/games/arena/shots.ts';
import { along, directionOf, type Point, type Pose3 } from '../../../shared/games/arena/space.ts';
import { takesPart, targetsIn, type WorldState } from '../../../shared/games/arena/world-state.ts';

export interface OwnShots {
  flying: { at: Point; way: Point }[];
  /** Returns whether the weapon has fired now. */
  pull(world: WorldState, muzzle: Pose3, trigger: boolean, nowMs: number): boolean;
  /** Moves the shots on, and returns where any of them have met the hall. */
  fly(world: WorldState, stepMs: number): Point[];
}

export function createOwnShots(seat: number): OwnShots {
  let loadedMs = 0;
  let [wasPulled, isDue] = [false, false];
  const shots: OwnShots = {
    flying: [],
    pull(world, muzzle, trigger, nowMs) {
      const avatar = world.avatars[seat];
      isDue ||= trigger && !wasPulled && loadedMs - nowMs < EARLY_MS;
      wasPulled = trigger;
      if (nowMs < loadedMs) return false;
      const isPulled = trigger || isDue;
      isDue = false;
      if (!isPulled || !avatar || !takesPart(avatar) || world.outcome) return false;
      loadedMs = nowMs + loadMsOf(avatar);
      shots.flying.push({ at: muzzle.at, way: directionOf(muzzle) });
      return true;
    },
    fly(world, stepMs) {
      const [step, targets] = [(shotSpeedIn(world.hall) * stepMs) / 1000, targetsIn(world, seat)];
      const misses: Point[] = [];
      shots.flying = shots.flying.filter((shot) => {
        const landing = cast(world.hall, targets, shot.at, shot.way);
        if (landing.reach <= step && landing.seat === null) misses.push(landing.at);
        shot.at = along(shot.at, shot.way, step);
        return landing.reach > step;
      });
      return misses;
    },
  };
  return shots;
}
