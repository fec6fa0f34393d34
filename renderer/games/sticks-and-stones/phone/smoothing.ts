// Snapshots come late and unevenly, so a phone moves the stones and avatars on by itself between them.
import {
  add,
  centroid,
  clamp,
  distance,
  length,
  mix,
  scale,
  sub,
  type Vec,
} from '../../../../shared/game-kit/index.ts';
import { GRAVITY } from '../../../../shared/games/sticks-and-stones/avatars.ts';
import { groundOf } from '../../../../shared/games/sticks-and-stones/land.ts';
import { isSolid, type Mask } from '../../../../shared/games/sticks-and-stones/mask.ts';
import type { Sticks, Stone } from '../../../../shared/games/sticks-and-stones/state.ts';
import { pulledTo } from '../world.ts';

const HALF_LIFE_MS = { flying: 14, resting: 45 };
/** A stone flies on by at most this much beyond its last known place, and slows down as it nears that limit. */
const MAX_LEAD_MS = 260;
const LEAD_STEP_MS = 10;
/** A slower stone is more likely to be rolling than falling. */
const FLYING_SPEED = 110;
/** An avatar that has moved further at once has been placed anew. */
const LEAP = 150;

/** Where a stone in free flight will be after this time, or where it will meet the ground before that. */
function flownOn({ at, velocity }: Stone, ground: Mask, leadMs: number): Vec {
  const after = (ms: number): Vec => add(add(at, scale(velocity, ms / 1000)), [0, (GRAVITY * (ms / 1000) ** 2) / 2]);
  for (let ms = 0; ms < leadMs; ms += LEAD_STEP_MS) if (isSolid(ground, ...after(ms + LEAD_STEP_MS))) return after(ms);
  return after(leadMs);
}

/** Returns the function that gives the state to draw in a frame. */
export function createSmoothing(): (stepMs: number, state: Sticks) => Sticks {
  let stones = new Map<number, { at: Vec; flownMs: number }>();
  let feet: Vec[] = [];
  let scribbledAt: Vec | undefined;
  let known: { land: Sticks['land']; ground: Mask } | undefined;

  return (stepMs, state) => {
    const ease = (from: Vec, to: Vec, halfLifeMs: number): Vec => mix(from, to, 1 - 0.5 ** (stepMs / halfLifeMs));
    if (known?.land !== state.land) known = { land: state.land, ground: groundOf(state) };
    const { ground } = known;
    const shown: typeof stones = new Map();

    function smooth(stone: Stone): Stone {
      const { id, seat, movingMs, velocity } = stone;
      const last = stones.get(id) ?? {
        at: (seat !== null && movingMs === null && scribbledAt) || stone.at,
        flownMs: 0,
      };
      const [from, to] = state.gestures.find((gesture) => gesture.stone === id)?.path ?? [];
      if (from && to) {
        shown.set(id, { at: pulledTo(stone, sub(to, from)), flownMs: 0 });
        return stone;
      }
      const isFlying = movingMs !== null && length(velocity) > FLYING_SPEED;
      const lead = last.flownMs - (movingMs ?? 0);
      const leadMs = isFlying ? clamp(lead + stepMs * (1 - lead / MAX_LEAD_MS), 0, MAX_LEAD_MS) : 0;
      const at = ease(last.at, flownOn(stone, ground, leadMs), HALF_LIFE_MS[isFlying ? 'flying' : 'resting']);
      shown.set(id, { at, flownMs: (movingMs ?? 0) + leadMs });
      return { ...stone, at, angle: stone.angle + (stone.spin * leadMs) / 1000 };
    }

    const smoothed = state.stones.map(smooth);
    const scribble = state.gestures.find(({ does }) => does === 'stone');
    stones = shown;
    scribbledAt = scribble && centroid(scribble.path);
    feet = state.avatars.map(({ at }, seat) => {
      const last = feet[seat];
      return last && distance(last, at) < LEAP ? ease(last, at, HALF_LIFE_MS.resting) : at;
    });
    return {
      ...state,
      stones: smoothed,
      avatars: state.avatars.map((avatar, seat) => ({ ...avatar, at: feet[seat] as Vec })),
    };
  };
}
