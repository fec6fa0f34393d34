import * as kit from '../../game-kit/index.ts';
import { createBot } from './bot.ts';
import { isInGoal, moveAll } from './physics.ts';
import * as rink from './state.ts';

/** If the score is level when time is up, the next goal within this time wins. */
const EXTRA_MS = 30_000;
/** A puck that stays in one half for this long is served in the other, so nothing can trap it. */
const SHOT_CLOCK_MS = 7000;
/** A person who took over from a bot keeps their end while no bat moves in its half for this long. */
const AWAY_MS = 2500;
const TREMBLE = { mm: 10, radians: 0.2 };

/** Sets the puck down in front of a player, drifting sideways. The first serve starts the clock. */
function serve(state: rink.Puck, end: rink.End): void {
  const at = rink.fromEnd(state.rink, end, [0, rink.goalPost(state.rink)[1] / 4]);
  const velocity = kit.rotate([0.1, 0], rink.endAngle(state.rink, end));
  Object.assign(state.puck, { at, velocity, end, sinceMs: state.timeMs });
  state.leftMs ??= rink.GAME_MS;
  state.events.push({ type: 'serve', at, end });
}

function apply(state: rink.Puck, input: kit.Input): void {
  if (input.phase === 'key' || input.contact.kind === 'object') return;
  const [contact, end] = [input.contact, rink.endAt(state.rink, input.contact.at)];
  const pose = { at: contact.at, angle: contact.kind === 'touch' ? 0 : contact.angle };
  if (input.phase === 'down') {
    if (contact.source === 'player' && contact.seat !== end) return;
    // Wood that lies on the table from the start sleeps until it is moved.
    const stillMs = state.timeMs === 0 && contact.kind !== 'touch' ? rink.SLEEP_MS : 0;
    state.bats.push({ ...pose, contact, target: pose, trail: pose, rest: pose, stillMs, end });
    kit.count(state, 'bats');
  } else if (kit.hasEnded(input)) state.bats = state.bats.filter((bat) => bat.contact.id !== contact.id);
  const bat = state.bats.find((known) => known.contact.id === contact.id);
  if (!bat) return;
  bat.target = { at: pose.at, angle: bat.angle + kit.turnBetween(bat.angle, pose.angle) };
  if (kit.hasMoved(bat.rest, pose, TREMBLE)) Object.assign(bat, { rest: pose, stillMs: 0 });
  if (state.leftMs !== null || rink.isAsleep(bat)) return;
  // A lone player may begin at either end, as the rink turns round for them.
  bat.end = state.setup.seats[end] === 'person' || !state.setup.seats.includes('person') ? end : rink.otherEnd(end);
  if (bat.end !== end) state.rink.angle += Math.PI;
  serve(state, bat.end);
}

/** Once the game is on, any bat that lands in a bot's half takes its seat. */
const offers = ({ rink: ice, leftMs }: rink.Puck): kit.Offer[] =>
  (leftMs === null ? [] : ([0, 1] as const)).map((seat) => {
    const [[x, y], angle] = [rink.goalPost(ice), rink.endAngle(ice, seat)];
    const zone = kit.uprightArea({ at: rink.fromEnd(ice, seat, [0, y / 2]), angle }, [ice.size[0], y]);
    return { seat, at: rink.fromEnd(ice, seat, [-1.7 * x, 0.68 * y]), angle, zone, byTouch: true };
  });

const hasLeft = (state: rink.Puck, seat: number): boolean => state.timeMs > state.heldUntilMs[seat as rink.End];

function tick(state: rink.Puck): void {
  const { puck, goals } = state;
  state.timeMs += kit.TICK_MS;
  for (const bat of state.bats) {
    if (!kit.isBotContact(bat.contact)) bat.stillMs += kit.TICK_MS;
    if (!rink.isAsleep(bat)) state.heldUntilMs[rink.endAt(state.rink, bat.at)] = state.timeMs + AWAY_MS;
  }
  if (state.leftMs === null) return;
  state.leftMs -= kit.TICK_MS;
  moveAll(state);
  const farEnd = rink.otherEnd(puck.end);
  if (isInGoal(state)) {
    state.score = Math.max(state.score, ++goals[farEnd]);
    kit.count(state, 'goals', 1, farEnd);
    state.events.push({ type: 'goal', at: puck.at, end: farEnd });
    serve(state, puck.end);
  } else if (rink.endAt(state.rink, puck.at) === farEnd) Object.assign(puck, { end: farEnd, sinceMs: state.timeMs });
  else if (state.timeMs - puck.sinceMs > SHOT_CLOCK_MS) serve(state, farEnd);
  const winner = goals[0] === goals[1] ? null : goals[0] > goals[1] ? 0 : 1;
  if (state.leftMs <= (winner === null ? -EXTRA_MS : 0)) state.outcome = { winner };
  if (state.outcome && winner !== null) state.events.push({ type: 'win', at: puck.at, end: winner });
}

function start(setup: kit.Setup): rink.Puck {
  const empty = { rink: rink.layRink(setup), bats: [], leftMs: null };
  const puck = { at: empty.rink.at, velocity: [0, 0], end: 0, sinceMs: 0, quietUntilMs: 0 } as const;
  return { ...kit.startState(setup, rink.FIGURES), ...empty, puck, goals: [0, 0], heldUntilMs: [0, 0] };
}

export const game: kit.Game<rink.Puck> = { start, apply, tick, offers, hasLeft, createBot };
