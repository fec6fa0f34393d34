// A headset's player. The game follows their head, and never moves it.
import { distance, scale, TICK_MS, type Vec } from '../../game-kit/index.ts';
import type { HeadsetAction } from './actions.ts';
import { hear } from './devices.ts';
import { hallWithin, zoomOf } from './hall.ts';
import { noteLag } from './lag.ts';
import { jump, putAt, SAFE_MS } from './players.ts';
import { flat, standable } from './space.ts';
import { leavesGround, startStance } from './stance.ts';
import type { Arena, Player } from './state.ts';

/** Nobody crosses a room faster. A head may save up `leeway` metres of this, as the network bunches its poses. */
const FASTEST = { metresPerS: 6, leeway: 2 };

const isSameArea = (a: Vec | null, b: Vec | null): boolean => a?.[0] === b?.[0] && a?.[1] === b?.[1];

/** Fits the hall to all play areas. Everybody without a headset keeps their place on the table's map. */
function fitHall(state: Arena): void {
  const former = state.hall;
  const hall = hallWithin(state.players.flatMap(({ area }) => (area ? [area] : [])));
  if (hall.isFitted === former.isFitted && isSameArea(hall.half, former.half)) return;
  state.hall = hall;
  for (const player of state.players)
    if (!player.headset) putAt(player, standable(hall, scale(player.at, zoomOf(former) / zoomOf(hall))));
}

export function earnLeeway({ headset }: Player): void {
  if (headset) headset.leeway = Math.min(FASTEST.leeway, headset.leeway + (FASTEST.metresPerS * TICK_MS) / 1000);
}

/** A pose that is too far from the last is dropped. If all are, the player counts as away, and may then come back anywhere. */
export function applyHeadset(state: Arena, player: Player, seat: number, action: HeadsetAction): void {
  const { head, wand, area, inRoom, away } = action;
  const { timeMs } = state;
  const present = player.headset?.isAway === false && !away ? player.headset : null;
  const leeway = present ? present.leeway - distance(flat(player.controls.head.at), flat(head.at)) : FASTEST.leeway;
  if (leeway < 0) return;
  player.headset = { isAway: away, inRoom, leeway, safeUntilMs: present?.safeUntilMs ?? timeMs + SAFE_MS };
  player.phone = false;
  state.holds = state.holds.filter((hold) => hold.seat !== seat);
  if (!isSameArea(area, player.area)) {
    player.area = area;
    fitHall(state);
  }
  noteLag(state, player, action);
  hear(state, player, { head, weapon: wand, trigger: action.trigger && !away });
  // Stepping through a wall gives no cover, so there is no reason to leave the play area.
  player.at = standable(state.hall, flat(head.at), 0);
  // Whoever puts the headset on next may be of another height.
  if (!present || !player.stance) player.stance = startStance(head.at[1], timeMs);
  if (leavesGround(player.stance, head.at[1], timeMs) || (action.jump && !area)) jump(state, seat);
}
