import * as kit from '../../game-kit/index.ts';
import { createBot } from './bot.ts';
import { isInGoal, moveAll } from './physics.ts';
import * as rink from './state.ts';

/** If the score is level when time is up, the next goal within this time wins. */
const EXTRA_MS = 30_000;
/** A puck that stays in one half for this long is served in the other, so nothing can trap it. */
const SHOT_CLOCK_MS = 7000;
/** A person keeps their end while their bat is lifted, or in the other half, for this long. */
const AWAY_MS = 2500;
const TREMBLE = { mm: 10, radians: 0.2 };

/** Sets the puck down in front of a player, drifting sideways. The first serve starts the clock. */
function serve(state: rink.Puck, end: rink.End): void {
  const at = rink.fromEnd(state.setup.table, end, [0, rink.goalPost(state.setup.table)[1] / 4]);
  const velocity = kit.rotate([0.1, 0], rink.endAngle(state.setup.table, end));
  Object.assign(state.puck, { at, velocity, end, sinceMs: state.timeMs });
  state.leftMs ??= rink.GAME_MS;
  state.events.push({ type: 'serve', at, end });
}

function apply(state: rink.Puck, input: kit.Input): void {
  if (input.phase === 'key' || input.contact.kind === 'object') return;
  const { contact } = input;
  const pose = { at: contact.at, angle: contact.kind === 'touch' ? 0 : contact.angle };
  if (input.phase === 'down') {
    // Wood that lies on the table from the start sleeps until it is moved.
    const stillMs = state.timeMs === 0 && contact.kind !== 'touch' ? rink.SLEEP_MS : 0;
    const end = rink.endAt(state.setup.table, pose.at);
    state.bats.push({ ...pose, contact, target: pose, trail: pose, rest: pose, stillMs, end, awayMs: 0 });
    kit.count(state, 'bats');
  } else if (kit.hasEnded(input)) state.bats = state.bats.filter((bat) => bat.contact.id !== contact.id);
  const bat = state.bats.find((known) => known.contact.id === contact.id);
  if (!bat) return;
  bat.target = { at: pose.at, angle: bat.angle + kit.turnBetween(bat.angle, pose.angle) };
  if (kit.hasMoved(bat.rest, pose, TREMBLE)) Object.assign(bat, { rest: pose, stillMs: 0 });
  const waitsForPerson = kit.isBotContact(contact) && state.setup.seats.includes('person');
  if (state.leftMs === null && !rink.isAsleep(bat) && !waitsForPerson) serve(state, bat.end);
}

/** Works out which bats have been left lying, and at which ends people play. */
function watchPeople({ bats, heldUntilMs, setup, timeMs }: rink.Puck): void {
  for (const bat of bats.filter(({ contact }) => !kit.isBotContact(contact))) {
    bat.stillMs += kit.TICK_MS;
    bat.awayMs = rink.endAt(setup.table, bat.at) === bat.end ? 0 : bat.awayMs + kit.TICK_MS;
    if (bat.awayMs > AWAY_MS) bat.end = rink.otherEnd(bat.end);
    if (!rink.isAsleep(bat)) heldUntilMs[bat.end] = timeMs + AWAY_MS;
  }
}

function tick(state: rink.Puck): void {
  const { puck, goals, setup } = state;
  state.timeMs += kit.TICK_MS;
  watchPeople(state);
  if (state.leftMs === null) return;
  state.leftMs -= kit.TICK_MS;
  moveAll(state);
  const farEnd = rink.otherEnd(puck.end);
  if (isInGoal(state)) {
    state.score = Math.max(state.score, ++goals[farEnd]);
    kit.count(state, 'goals');
    state.events.push({ type: 'goal', at: puck.at, end: farEnd });
    serve(state, puck.end);
  } else if (rink.endAt(setup.table, puck.at) === farEnd) Object.assign(puck, { end: farEnd, sinceMs: state.timeMs });
  else if (state.timeMs - puck.sinceMs > SHOT_CLOCK_MS) serve(state, farEnd);
  const winner = goals[0] === goals[1] ? null : goals[0] > goals[1] ? 0 : 1;
  if (state.leftMs <= (winner === null ? -EXTRA_MS : 0)) state.outcome = { winner };
  if (state.outcome && winner !== null) state.events.push({ type: 'win', at: puck.at, end: winner });
}

function start(setup: kit.Setup): rink.Puck {
  const puck = { at: rink.middleOf(setup.table), velocity: [0, 0], end: 0, sinceMs: 0, quietUntilMs: 0 } as const;
  return { ...kit.startState(setup, rink.FIGURES), puck, bats: [], goals: [0, 0], heldUntilMs: [0, 0], leftMs: null };
}

export const game: kit.Game<rink.Puck> = { start, apply, tick, createBot };
