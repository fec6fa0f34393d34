import * as kit from '../../game-kit/index.ts';
import { createBot } from './bot.ts';
import { isInGoal, moveAll } from './physics.ts';
import type { End, Puck } from './state.ts';
import { endAngle, endAt, FIGURES, fromEnd, GAME_MS, goalPost, isAsleep, middleOf, otherEnd } from './state.ts';

/** If the score is level when time is up, the next goal within this time wins. */
const EXTRA_MS = 30_000;
/** A puck that stays in one half for this long is served in the other, so nothing can trap it. */
const SHOT_CLOCK_MS = 7000;
/** A person keeps their end while their bat is lifted, or in the other half, for this long. */
const AWAY_MS = 2500;
const TREMBLE = { mm: 10, radians: 0.2 };

/** Sets the puck down in front of a player, drifting sideways. The first serve starts the clock. */
function serve(state: Puck, end: End): void {
  const { table } = state.setup;
  const at = fromEnd(table, end, [0, goalPost(table)[1] / 4]);
  Object.assign(state.puck, { at, velocity: kit.rotate([0.1, 0], endAngle(table, end)), end, sinceMs: state.timeMs });
  state.leftMs ??= GAME_MS;
  state.events.push({ type: 'serve', at, end });
}

function apply(state: Puck, input: kit.Input): void {
  if (input.phase === 'key' || input.contact.kind === 'object') return;
  const { contact } = input;
  const bat = state.bats.find((known) => known.contact.id === contact.id);
  const pose = { at: contact.at, angle: contact.kind === 'touch' ? 0 : contact.angle };
  if (kit.hasEnded(input)) state.bats = state.bats.filter((other) => other !== bat);
  else if (bat) bat.target = { at: pose.at, angle: bat.angle + kit.turnBetween(bat.angle, pose.angle) };
  else {
    const end = endAt(state.setup.table, pose.at);
    state.bats.push({ ...pose, contact, target: pose, trail: pose, rest: pose, stillMs: 0, end, awayMs: 0 });
    kit.count(state, 'bats');
    const waitsForPerson = kit.isBotContact(contact) && state.setup.seats.includes('person');
    if (state.leftMs === null && !waitsForPerson) serve(state, end);
  }
}

/** Works out which bats have been left lying, and at which ends people play. */
function watchPeople({ bats, heldUntilMs, setup, timeMs }: Puck): void {
  for (const bat of bats.filter(({ contact }) => !kit.isBotContact(contact))) {
    bat.stillMs += kit.TICK_MS;
    if (kit.hasMoved(bat.rest, bat.target, TREMBLE)) Object.assign(bat, { rest: bat.target, stillMs: 0 });
    bat.awayMs = endAt(setup.table, bat.at) === bat.end ? 0 : bat.awayMs + kit.TICK_MS;
    if (bat.awayMs > AWAY_MS) bat.end = otherEnd(bat.end);
    if (!isAsleep(bat)) heldUntilMs[bat.end] = timeMs + AWAY_MS;
  }
}

function tick(state: Puck): void {
  const { puck, goals, setup } = state;
  state.timeMs += kit.TICK_MS;
  watchPeople(state);
  if (state.leftMs === null) return;
  state.leftMs -= kit.TICK_MS;
  moveAll(state);
  const farEnd = otherEnd(puck.end);
  if (isInGoal(state)) {
    state.score = Math.max(state.score, ++goals[farEnd]);
    kit.count(state, 'goals');
    state.events.push({ type: 'goal', at: puck.at, end: farEnd });
    serve(state, puck.end);
  } else if (endAt(setup.table, puck.at) === farEnd) Object.assign(puck, { end: farEnd, sinceMs: state.timeMs });
  else if (state.timeMs - puck.sinceMs > SHOT_CLOCK_MS) serve(state, farEnd);
  const winner = goals[0] === goals[1] ? null : goals.indexOf(Math.max(...goals));
  if (state.leftMs <= (winner === null ? -EXTRA_MS : 0)) state.outcome = { winner };
}

function start(setup: kit.Setup): Puck {
  const puck: Puck['puck'] = { at: middleOf(setup.table), velocity: [0, 0], end: 0, sinceMs: 0, quietUntilMs: 0 };
  return { ...kit.startState(setup, FIGURES), puck, bats: [], goals: [0, 0], heldUntilMs: [0, 0], leftMs: null };
}

export const game: kit.Game<Puck> = { start, apply, tick, createBot };
