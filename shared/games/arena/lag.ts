// Lag compensation. A device shows the others a little in the past, so its shots are tested against where they were then.
import { clamp, TICK_MS } from '../../game-kit/index.ts';
import type { ArenaAction } from './actions.ts';
import { targetOf } from './players.ts';
import { round } from './space.ts';
import type { Arena, Player, Target } from './state.ts';

/** No shot is tested against an older past than this, so nobody is hit long after they have reached cover. */
export const MAX_LAG_MS = 400;
const TRAIL_TICKS = Math.round(MAX_LAG_MS / TICK_MS);

export function noteLag({ timeMs }: Arena, player: Player, { seenMs, sentMs }: ArenaAction): void {
  player.remote = { sentMs, lagsMs: seenMs.map((ms) => Math.round(clamp(timeMs - ms, 0, MAX_LAG_MS))) };
}

/** Notes where everybody is in this tick, if a phone or a headset plays. */
export function extendTrails(state: Arena): void {
  const isNeeded = state.players.some(({ remote }) => remote);
  for (const player of state.players) {
    const target = isNeeded ? targetOf(state, player) : null;
    const rounded = target && (target.map(round) as Target);
    player.trail = isNeeded ? [rounded, ...player.trail.slice(0, TRAIL_TICKS)] : [];
  }
}

/** What a shot could hit of each player, each as long ago as `lagsMs` says. */
export const targetsOf = (state: Arena, lagsMs: readonly number[] = []): (Target | null)[] =>
  state.players.map((player, seat) => {
    const ticks = Math.min(Math.round((lagsMs[seat] ?? 0) / TICK_MS), player.trail.length - 1);
    return ticks > 0 ? (player.trail[ticks] ?? null) : targetOf(state, player);
  });
