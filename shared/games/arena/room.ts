// Turns a person's poses in a tracked room into their seat's controls.
import { count, type PoseInput, SILENT_MS } from '../../game-kit/index.ts';
import { jump } from './players.ts';
import { HALF } from './space.ts';
import { type Arena, isTriggerTouched, type Player } from './state.ts';

/** A head that rises this far above its standing height has jumped. Tiptoes reach less. */
const JUMP_RISE = 0.12;
/** A head that stays this near one height for this long is not in flight. */
const STEADY = { metres: 0.05, ms: 500 };
/** A head that has never been higher than this may be a child's, or that of somebody who began in a crouch. */
const SURELY_STANDING = 1.4;
/** Such a head must first dip this far, as nobody jumps without bending their knees. */
const DIP = { metres: 0.05, withinMs: 700 };

interface Stance {
  heardMs: number;
  /** The greatest height at which the head has rested. */
  standing: number;
  level: number;
  levelSinceMs: number;
  dippedMs: number | null;
  isAloft: boolean;
}

/** Only a player whose poses have arrived has a stance. */
type Tracked = Player & { stance?: Stance };

function leavesGround(stance: Stance, height: number, timeMs: number): boolean {
  if (Math.abs(height - stance.level) > STEADY.metres) Object.assign(stance, { level: height, levelSinceMs: timeMs });
  else if (timeMs - stance.levelSinceMs >= STEADY.ms) stance.standing = Math.max(stance.standing, height);
  if (height < stance.standing - DIP.metres) stance.dippedMs = timeMs;
  const wasAloft = stance.isAloft;
  stance.isAloft = height > stance.standing + JUMP_RISE;
  const hasDipped = stance.dippedMs !== null && timeMs - stance.dippedMs < DIP.withinMs;
  return stance.isAloft && !wasAloft && (stance.standing >= SURELY_STANDING || hasDipped);
}

/** The play area is stretched over the whole arena. Heights and the reach of an arm stay as they are. */
export function applyPose(state: Arena, { seat, head, wand, trigger, half }: PoseInput): void {
  const player: Tracked | undefined = state.players[seat];
  if (!player) return;
  // The lesson teaches the table's controls, which nobody in the room can use.
  if (state.lesson) state.outcome = { winner: null };
  const { timeMs } = state;
  player.inputMs = timeMs;
  const [x, height, z] = head.at;
  const [right, down] = [(x / half[0]) * HALF[0], (z / half[1]) * HALF[1]];
  if (trigger && !player.controls.trigger) player.wantsShot = true;
  player.controls = {
    head: { ...head, at: [right, height, down] },
    weapon: { ...wand, at: [right + wand.at[0] - x, wand.at[1], down + wand.at[2] - z] },
    trigger,
  };
  if (!player.stance) count(state, 'grabs');
  player.stance ??= {
    heardMs: 0,
    standing: height,
    level: height,
    levelSinceMs: timeMs,
    dippedMs: null,
    isAloft: false,
  };
  player.stance.heardMs = timeMs;
  if (leavesGround(player.stance, height, timeMs)) jump(state, seat);
}

/** Lets go of the trigger of whoever's poses have stopped arriving, unless a finger on the table holds it. */
export function releaseSilent(state: Arena): void {
  for (const [seat, player] of (state.players as Tracked[]).entries()) {
    const isSilent = player.stance && state.timeMs - player.stance.heardMs > SILENT_MS;
    if (isSilent && !isTriggerTouched(state, seat)) player.controls = { ...player.controls, trigger: false };
  }
}
