// Tells a real jump from the height of a tracked head.
import type { Stance } from './state.ts';

/** A head that rises this far above its standing height has jumped. Tiptoes reach less. */
const JUMP_RISE = 0.12;
/** A head that stays this near one height for this long is not in flight. */
const STEADY = { metres: 0.05, ms: 500 };
/** A head that has never been higher than this may be a child's, or that of somebody who began in a crouch. */
const SURELY_STANDING = 1.4;
/** Such a head must first dip this far, as nobody jumps without bending their knees. */
const DIP = { metres: 0.05, withinMs: 700 };

export const startStance = (height: number, timeMs: number): Stance => ({
  standing: height,
  level: height,
  levelSinceMs: timeMs,
  dippedMs: null,
  isAloft: false,
});

/** Notes the head's height, and returns whether it has just left the ground. */
export function leavesGround(stance: Stance, height: number, timeMs: number): boolean {
  if (Math.abs(height - stance.level) > STEADY.metres) Object.assign(stance, { level: height, levelSinceMs: timeMs });
  else if (timeMs - stance.levelSinceMs >= STEADY.ms) stance.standing = Math.max(stance.standing, height);
  if (height < stance.standing - DIP.metres) stance.dippedMs = timeMs;
  const wasAloft = stance.isAloft;
  stance.isAloft = height > stance.standing + JUMP_RISE;
  const hasDipped = stance.dippedMs !== null && timeMs - stance.dippedMs < DIP.withinMs;
  return stance.isAloft && !wasAloft && (stance.standing >= SURELY_STANDING || hasDipped);
}
