// Moves the bats and the puck in steps far shorter than the puck is wide, so that neither can jump over the other.
import * as kit from '../../game-kit/index.ts';
import { add, length, rotate, scale, sub, type Table, TICK_MS, type Vec, withLength } from '../../game-kit/index.ts';
import * as rink from './state.ts';

const STEPS_PER_TICK = 16;
const MAX_STEP_MM = 4;
/** In mm per ms. The air slows the puck by a share in each tick, but never lets it rest. */
const SPEED = { min: 0.12, max: 2.2, keptPerTick: 0.992 };
const BOUNCINESS = 0.85;
/** A puck that rattles in a gap makes only one event in this time. */
const QUIET_MS = 60;
/** A bat's trail closes this share of its gap in each tick. */
const TRAIL_SHARE = 0.4;

/** The shortest move that takes the puck out of a bat, if they overlap. */
function wayOutOf(bat: rink.Bat, at: Vec, table: Table): Vec | null {
  const [half, rim] = bat.contact.kind === 'touch' ? [0, rink.FINGER_RADIUS_MM] : [table.pitchMm / 2, 0];
  const gaps = rink.cellsOf(bat, table).map((cell) => kit.fromBox(rotate(sub(at, cell), -bat.angle), [half, half]));
  const gap = gaps.reduce((nearest, other) => (length(other) < length(nearest) ? other : nearest));
  const depthMm = rink.PUCK_RADIUS_MM + rim - length(gap);
  if (depthMm <= 0 || rink.isAsleep(bat)) return null;
  // A bat that has landed right on the puck pushes it away from its own middle.
  return withLength(length(gap) > 0 ? rotate(gap, bat.angle) : sub(at, bat.at), depthMm);
}

/** Moves the puck out of something, and bounces it off a surface that has this velocity. */
function bounce({ puck, events, timeMs }: rink.Puck, type: 'hit' | 'bounce', wayOut: Vec, surface: Vec): void {
  const closing = kit.dot(sub(surface, puck.velocity), withLength(wayOut, 1));
  puck.at = add(puck.at, wayOut);
  if (closing > 0) puck.velocity = add(puck.velocity, withLength(wayOut, (1 + BOUNCINESS) * closing));
  puck.velocity = withLength(puck.velocity, Math.min(length(puck.velocity), SPEED.max));
  if (closing < SPEED.min || timeMs < puck.quietUntilMs) return;
  puck.quietUntilMs = timeMs + QUIET_MS;
  events.push({ type, at: puck.at, end: puck.end });
}

/** Bounces the puck off every bat that it overlaps, and last of all off the rail, which always holds. */
function collide(state: rink.Puck): void {
  const { puck, bats, setup } = state;
  for (const bat of bats) {
    const wayOut = wayOutOf(bat, puck.at, setup.table);
    if (!wayOut) continue;
    const [x, y] = scale(sub(puck.at, bat.at), bat.target.angle - bat.trail.angle);
    bounce(state, 'hit', wayOut, scale(add(sub(bat.target.at, bat.trail.at), [-y, x]), TRAIL_SHARE / TICK_MS));
  }
  const straights = sub(scale(state.rink.size, 0.5), [rink.CORNER_RADIUS_MM, rink.CORNER_RADIUS_MM]);
  const gap = kit.fromBox(rink.toEnd(state.rink, 0, puck.at), straights);
  const depthMm = length(gap) + rink.PUCK_RADIUS_MM - rink.CORNER_RADIUS_MM;
  if (depthMm > 0) bounce(state, 'bounce', rotate(withLength(gap, -depthMm), state.rink.angle), [0, 0]);
}

function moveBat(state: rink.Puck, bat: rink.Bat): void {
  const { puck, setup } = state;
  Object.assign(bat, kit.approach(bat, bat.target, MAX_STEP_MM, MAX_STEP_MM / (2 * setup.table.pitchMm)));
  if (!wayOutOf(bat, puck.at, setup.table)) return;
  collide(state);
  // A puck that is pinned stops the bat, although the wood goes on. In a notch, it is met by two sides.
  for (let side = 0; side < 2; side++) bat.at = sub(bat.at, wayOutOf(bat, puck.at, setup.table) ?? [0, 0]);
}

/** Whether the puck touches the rail between the posts of a goal. */
export function isInGoal(state: rink.Puck): boolean {
  const [[x, y], [postX, postY]] = [rink.toEnd(state.rink, state.puck.end, state.puck.at), rink.goalPost(state.rink)];
  return Math.abs(x) < postX && y > postY - rink.PUCK_RADIUS_MM - 1;
}

/** Plays one tick, or as much of it as the puck needs to reach a goal. */
export function moveAll(state: rink.Puck): void {
  const { puck, bats } = state;
  puck.velocity = withLength(puck.velocity, Math.max(SPEED.min, SPEED.keptPerTick * length(puck.velocity)));
  for (let step = 0; step < STEPS_PER_TICK && !isInGoal(state); step++) {
    puck.at = add(puck.at, scale(puck.velocity, TICK_MS / STEPS_PER_TICK));
    collide(state);
    for (const bat of bats) moveBat(state, bat);
  }
  for (const bat of bats) bat.trail = kit.mixPoses(bat.trail, bat.target, TRAIL_SHARE);
}
