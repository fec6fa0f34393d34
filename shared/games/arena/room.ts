// Turns a person's poses in a tracked room into their seat's controls.
import type { PoseInput } from '../../game-kit/index.ts';
import { hear, isWorn } from './devices.ts';
import { jump } from './players.ts';
import { leavesGround, startStance } from './stance.ts';
import type { Arena } from './state.ts';

/** No play area is smaller than this many metres from its middle to its edge. */
const LEAST_HALF = 0.25;

/** The play area is stretched over the whole hall. Heights and the reach of an arm stay as they are. */
export function applyPose(state: Arena, { seat, head, wand, trigger, half }: PoseInput): void {
  const player = state.players[seat];
  // A tracker also reports gear that lies on a shelf, which must not take a seat from its phone or headset.
  if (!player || player.phone || isWorn(state, player)) return;
  if (Math.min(...half) < LEAST_HALF) return;
  const [x, height, z] = head.at;
  const [right, down] = [(x / half[0]) * state.hall.half[0], (z / half[1]) * state.hall.half[1]];
  player.headset = null;
  hear(state, player, {
    head: { ...head, at: [right, height, down] },
    weapon: { ...wand, at: [right + wand.at[0] - x, wand.at[1], down + wand.at[2] - z] },
    trigger,
  });
  player.stance ??= startStance(height, state.timeMs);
  if (leavesGround(player.stance, height, state.timeMs)) jump(state, seat);
}
