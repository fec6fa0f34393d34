// A bot's body in a tracked room: a head and a wand that go where its tactics want them, and hop for a jump.
import { createRandom, type RoomBot, type RoomPose, type Skill, type Vec } from '../../game-kit/index.ts';
import { HEIGHTS } from './players.ts';
import type { Arena } from './state.ts';
import { createMind, decide } from './tactics.ts';

const HOP = { metres: 0.3, ms: 500 };

export function createRoomBot(seed: number, seat: number, skill: Skill, half: Vec): RoomBot<Arena> {
  const mind = createMind(seat, skill, createRandom(seed + seat));
  let hopMs = -Infinity;
  return {
    act(state) {
      const wish = decide(state, mind);
      if (!wish) return null;
      if (wish.jump && state.timeMs - hopMs > HOP.ms) hopMs = state.timeMs;
      const share = Math.min(1, (state.timeMs - hopMs) / HOP.ms);
      const rise = 4 * HOP.metres * share * (1 - share);
      const [x, z] = [(wish.at[0] / state.hall.half[0]) * half[0], (wish.at[1] / state.hall.half[1]) * half[1]];
      const poseAt = (height: number, yaw: number): RoomPose => ({ at: [x, height + rise, z], yaw, pitch: 0, roll: 0 });
      const [head, wand] = [poseAt(HEIGHTS.eye, wish.view), poseAt(HEIGHTS.weapon, wish.aim)];
      return { phase: 'pose', seat, head, wand, trigger: wish.trigger, half };
    },
  };
}
