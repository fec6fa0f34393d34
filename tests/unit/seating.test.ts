// Joining in mid-game, with rules that do nothing but offer seats and note what they hear.
import { expect, test } from 'vitest';
import { startState, TICK_MS } from '../../shared/game-kit/game.ts';
import { addPart, startPlayback, stepPlayback } from '../../shared/match/playback.ts';
import { openSeats } from '../../shared/match/seating.ts';
import { feed, resumeSession, saveSession, setPaused, startSession, step } from '../../shared/match/session.ts';
import { isRanked } from '../../shared/stored/ranking.ts';
import { partSchema } from '../../shared/study/records.ts';
import { CONTEXT, overTheWire } from '../support/match.ts';

const BOTS_BADGE = [900, 100];
const FREE_BADGE = [100, 100];
const IN_ZONE = [800, 600];

const game = {
  start: (setup) => ({ ...startState(setup, {}), heard: [], isAway: false }),
  apply(state, { phase, contact }) {
    state.heard.push(`${phase} ${contact.source ?? contact.kind}`);
    state.isAway = contact.kind === 'marker';
  },
  tick(state) {
    state.timeMs += TICK_MS;
  },
  offers: ({ setup }) => [
    { seat: 1, at: BOTS_BADGE, angle: 0, zone: { at: [750, 375], size: [500, 750] } },
    { seat: setup.seats.length, at: FREE_BADGE, angle: 0, place: 3 },
  ],
  seatChanged: (state, seat) => state.heard.push(`seat ${seat}`),
  hasLeft: (state) => state.isAway,
  createBot() {
    const inputs = [{ phase: 'down', contact: { kind: 'touch', id: -1, at: IN_ZONE } }];
    return { act: () => inputs.splice(0) };
  },
};

const SETUP = { mode: 'coop', seed: 1, table: CONTEXT.table, seats: ['person', 'novice'], options: {} };
const token = (id) => ({ kind: 'token', shape: 'T', id, at: IN_ZONE, angle: 0 });

function open({ setup = SETUP, lying = [], seconds = 1 } = {}) {
  const session = startSession(game, setup, new Map(lying.map((contact) => [contact.id, contact])), true);
  for (let tick = 0; tick < 60 * seconds; tick++) step(session);
  session.state.heard = [];
  function tap(at) {
    for (const phase of ['down', 'up']) feed(session, { phase, contact: { kind: 'touch', id: 9, at } });
  }
  return { session, tap, seats: () => session.state.setup.seats };
}

test('a finger on a badge takes the seat from its bot, and does nothing else', () => {
  const { session, tap, seats } = open();
  tap(IN_ZONE);
  expect(seats()).toEqual(['person', 'novice']);
  tap(BOTS_BADGE);
  expect(seats()).toEqual(['person', 'person']);
  expect(session.state.heard).toEqual(['down touch', 'up touch', 'cancel bot', 'seat 1']);
  expect(session.bots[1]).toBeUndefined();
});

test("free seats are handed out up to the mode's most, and none in a lesson or a pause", () => {
  const { session, tap, seats } = open();
  for (let times = 0; times < 4; times++) tap(FREE_BADGE);
  expect([seats().length, session.state.setup.places]).toEqual([4, { 2: 3, 3: 3 }]);
  expect(openSeats(game, session.state).map(({ seat }) => seat)).toEqual([1]);
  setPaused(session, true, new Map());
  tap(BOTS_BADGE);
  expect(seats()[1]).toBe('novice');
  expect(openSeats(game, open({ setup: { ...SETUP, lesson: true } }).session.state)).toEqual([]);
});

test('a token that is laid joins and plays, and one that only flickers does not join', () => {
  const { session, seats } = open({ lying: [token(1)] });
  feed(session, { phase: 'up', contact: token(1) });
  feed(session, { phase: 'down', contact: token(2) });
  expect(seats()[1]).toBe('novice');
  feed(session, { phase: 'down', contact: { ...token(3), shape: 'L' } });
  expect(session.state.heard.slice(-2)).toEqual(['seat 1', 'down token']);
});

test('a bot gets its seat back, also after a checkpoint, and the log replays all of it', () => {
  const first = open();
  first.tap(BOTS_BADGE);
  first.tap(FREE_BADGE);
  const session = resumeSession(game, overTheWire(saveSession(first.session)), true);
  setPaused(session, false, new Map());
  feed(session, { phase: 'down', contact: { kind: 'marker', symbol: 1, id: 4, at: [300, 600], angle: 0 } });
  step(session);
  expect(session.state.setup.seats).toEqual(['person', 'novice', 'person']);

  const playback = startPlayback(game, SETUP);
  const inputs = [...first.session.log, ...session.log];
  addPart(playback, partSchema.parse(overTheWire({ index: 0, inputs, ticks: session.ticks })));
  while (stepPlayback(playback));
  const { heard, ...replayed } = playback.session.state;
  expect(session.state).toMatchObject(replayed);
  expect(heard.slice(1)).toEqual(session.state.heard);
});

test.each([
  [5, null, true],
  [30, null, false],
  [30, 1, false],
  [30, 0, true],
])('after a take-over at %i s, a game with the winner %s is ranked: %s', (seconds, winner, expected) => {
  const { session, tap } = open({ seconds });
  tap(BOTS_BADGE);
  expect(isRanked({ ...session.state, score: 10, outcome: { winner } })).toBe(expected);
});
