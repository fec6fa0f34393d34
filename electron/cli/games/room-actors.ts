// Bots that stand in a tracked room, and the tracker that sees them.

import type { Skill } from '../../../shared/game-kit/game.ts';
import { HEIGHTS } from '../../../shared/games/arena/players.ts';
import { HALF } from '../../../shared/games/arena/space.ts';
import type { Arena } from '../../../shared/games/arena/state.ts';
import { createMind, decide, type Wish } from '../../../shared/games/arena/tactics.ts';
import { createRandom } from '../../../shared/random.ts';
import { fromRoom, type Room } from '../../../shared/room/calibration.ts';
import { symbolOf } from '../../../shared/room/gear.ts';
import type { Body } from '../../../shared/tuio/bodies.ts';
import { encodeBodies } from '../../../shared/tuio/encode.ts';
import type { Cast } from './simulate.ts';

const FRAME_MS = 1000 / 90;
/** A person's hop, in metres. */
const HOP = { height: 0.3, ms: 500 };

export function castInRoom(room: Room, skills: readonly Skill[], seed: number): Cast {
  const actors = skills.map((skill, seat) => ({
    mind: createMind(seat, skill, createRandom(seed + seat)),
    wish: null as Wish | null,
    hopMs: -Infinity,
  }));
  let fseq = 0;

  function bodiesOf({ wish, hopMs }: (typeof actors)[number], seat: number): Body[] {
    if (!wish) return [];
    const share = Math.min(1, (performance.now() - hopMs) / HOP.ms);
    const rise = 4 * HOP.height * share * (1 - share);
    const [x, z] = [(wish.at[0] / HALF[0]) * room.half[0], (wish.at[1] / HALF[1]) * room.half[1]];
    const head = fromRoom(room, 'head', { at: [x, HEIGHTS.eye + rise, z], yaw: wish.view, pitch: 0, roll: 0 });
    const wand = fromRoom(room, 'wand', { at: [x, HEIGHTS.weapon + rise, z], yaw: wish.aim, pitch: 0, roll: 0 });
    return (wish.trigger ? (['head', 'wand', 'trigger'] as const) : (['head', 'wand'] as const)).map((part) => ({
      ...(part === 'head' ? head : wand),
      sessionId: symbolOf(seat, part),
      symbol: symbolOf(seat, part),
    }));
  }

  return {
    frameMs: FRAME_MS,
    nextFrame: () => encodeBodies(++fseq, actors.flatMap(bodiesOf)),
    act(state) {
      for (const actor of actors) {
        actor.wish = decide(state as Arena, actor.mind);
        if (actor.wish?.jump && performance.now() - actor.hopMs > HOP.ms) actor.hopMs = performance.now();
      }
    },
    leave() {
      for (const actor of actors) actor.wish = null;
    },
  };
}
