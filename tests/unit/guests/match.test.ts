import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameOf, hasTrait, MODES } from '../../../shared/games/list.ts';
import { mostSeats } from '../../../shared/match/guest-seats.ts';
import { guestViewOf } from '../../../shared/match/guest-views.ts';
import { addPart, startPlayback, stepPlayback } from '../../../shared/match/playback.ts';
import { rounded } from '../../../shared/protocol/delta.ts';
import { guestRequestSchema } from '../../../shared/protocol/guest.ts';
import { reportSchema } from '../../../shared/study/records.ts';
import { arbitraryOf } from '../../support/arbitrary.ts';
import { openMatch, overTheWire } from '../../support/match.ts';

const HERE = { device: 'phone', isAway: false };
const AWAY = { device: 'phone', isAway: true };

function openGame(mode, guests, context = {}) {
  const table = openMatch({ context: { guests, ...context } });
  table.send({ type: 'visit', change: { taught: [mode] } });
  table.send({ type: 'start', mode, side: 0 });
  const seats = () => table.snapshot().state.setup.seats;
  return { ...table, seats, setGuests: (now) => table.setContext({ guests: now }) };
}

test("a guest takes a bot's seat in mid-game, and the bot stands in while the guest is away", () => {
  const table = openGame('versus', {});
  table.setGuests({ 1: HERE });
  expect(table.seats()).toEqual(['person', 'person']);
  table.setGuests({ 1: AWAY });
  table.pass(4000);
  expect(table.seats()).toEqual(['person', 'person']);
  table.pass(1100);
  expect([table.seats(), table.snapshot().paused]).toEqual([['person', 'novice'], false]);
  table.setGuests({ 1: HERE });
  table.pass(25_000);
  expect(table.seats()).toEqual(['person', 'person']);
});

test('the game waits when all of its people are away, and goes on with the first who is back', () => {
  const table = openGame('versus', { 0: HERE, 1: HERE });
  table.setGuests({ 0: AWAY, 1: AWAY });
  table.pass(6000);
  expect([table.seats(), table.snapshot().paused]).toEqual([['person', 'person'], true]);
  table.setGuests({ 0: AWAY, 1: HERE });
  table.pass(100);
  expect([table.seats(), table.snapshot().paused]).toEqual([['regular', 'person'], false]);
});

test('whoever resumes a waiting game at the table plays on in that seat', () => {
  const table = openGame('versus', { 0: HERE });
  table.setGuests({});
  table.pass(100);
  expect(table.snapshot().paused).toBe(true);
  table.send({ type: 'pause', paused: false });
  table.pass(6000);
  expect([table.seats()[0], table.snapshot().paused]).toEqual(['person', false]);
});

test("a guest leads only where that takes nothing from the table's people", () => {
  const table = openGame('versus', { 1: HERE });
  const lead = (given) => table.send({ type: 'guest-lead', seat: 1, lead: given });
  const start = (mode) => lead({ type: 'start', mode }) ?? table.snapshot()?.state.setup.mode;
  lead({ type: 'pause', paused: true });
  expect([start('puck'), table.snapshot().paused]).toEqual(['versus', false]);
  table.send({ type: 'leave', endsVisit: false });
  expect(start('puck')).toBeUndefined();
  table.send({ type: 'leave', endsVisit: true });
  table.setContext({ isTableInUse: true });
  expect(start('puck')).toBeUndefined();
  table.setContext({ isTableInUse: false });
  expect([start('optical-markers'), start('single'), start('constructor')]).toEqual([undefined, undefined, undefined]);
  expect([start('versus'), table.snapshot().purpose, table.seats()]).toEqual(['versus', 'game', ['novice', 'person']]);
});

test("with no table, a guest's presence keeps the visit, which ends two minutes after the last one has gone", () => {
  const table = openMatch({ context: { hasPage: false, guests: { 0: HERE } } });
  table.pass(130_000);
  table.setContext({ guests: { 0: AWAY } });
  table.pass(110_000);
  expect(table.news('visit-ended')).toHaveLength(0);
  table.pass(11_000);
  expect(table.news('visit-ended')).toHaveLength(1);
});

const PLAYED = MODES.filter((mode) => !hasTrait(mode, 'staff'));
const schemaOf = (type) => guestRequestSchema.options.find(({ shape }) => shape.type.value === type);

/** What the host makes of a guest's requests, among waits, absences and pauses. */
function steps(mode) {
  const { keys = {}, actions } = gameOf(mode);
  const seat = fc.nat(3);
  const input = (phase, fields) =>
    fc.tuple(seat, fields).map(([own, given]) => ({ ...given, phase, seat: own, source: 'player' }));
  const stroke = fc.array(arbitraryOf(schemaOf('touch').shape.at), { minLength: 1, maxLength: 4 });
  return fc.oneof(
    { weight: 2, arbitrary: input('key', fc.record({ key: fc.constantFrom('constructor', ...Object.keys(keys)) })) },
    { weight: 1, arbitrary: input('action', fc.record({ action: fc.jsonValue({ maxDepth: 2 }) })) },
    {
      weight: actions ? 8 : 0,
      arbitrary: input('action', fc.record({ action: actions ? arbitraryOf(actions) : seat })),
    },
    { weight: 1, arbitrary: input('pose', arbitraryOf(schemaOf('pose').omit({ type: true }))) },
    { weight: 4, arbitrary: fc.record({ seat, stroke, end: fc.constantFrom('up', 'cancel', 'move') }) },
    { weight: 3, arbitrary: fc.record({ waitMs: fc.nat(150) }) },
    {
      weight: 1,
      arbitrary: fc.record({ seat, guest: fc.constantFrom(HERE, HERE, HERE, AWAY, { ...HERE, device: 'headset' }) }),
    },
  );
}

test.each(PLAYED)("no run of guests' messages breaks %s, or its replay", (mode) => {
  const everybody = Object.fromEntries(Array.from({ length: mostSeats(mode) }, (_, seat) => [seat, HERE]));
  const table = openGame(mode, everybody, { keepsStudyLog: true });
  const play = (input) => table.send({ type: 'guest-input', input: overTheWire(input) });
  for (const [index, step] of fc.sample(steps(mode), { seed: 17, numRuns: 300 }).entries()) {
    const { seat, stroke } = step;
    const finger = (phase, at) =>
      play({ phase, contact: { kind: 'touch', id: -1e10 - index, at, source: 'player', seat } });
    if (step.phase) play(step);
    else if (step.guest) table.setGuests({ ...table.match.context.guests, [seat]: step.guest });
    else if (!stroke) table.pass(step.waitMs);
    else
      for (const [nth, at] of [...stroke, stroke.at(-1)].entries())
        finger(nth ? (stroke[nth] ? 'move' : step.end) : 'down', at);
  }
  const { game, state } = table.match.current.session;
  const text = JSON.stringify(table.snapshot().state, (key, value) => {
    if (Number.isNaN(value)) throw new Error(`${key} is not a number`);
    return value;
  });
  table.checkpoint();
  const reports = table.news('study').map((report) => reportSchema.parse(overTheWire(report)));
  const playback = startPlayback(game, reports[0].head.setup);
  for (const { part } of reports) addPart(playback, part);
  while (stepPlayback(playback));
  expect(overTheWire({ ...playback.session.state, events: [] })).toEqual(JSON.parse(text));
  expect(state.timeMs).toBeGreaterThan(0);
});

test.each(PLAYED)("a guest's view of %s holds no memory, generator or finger on the table", (mode) => {
  const table = openGame(mode, { 0: HERE }, { memories: { [gameOf(mode).id]: { secret: 1 } } });
  const contact = { kind: 'touch', id: 7, at: [500, 740], source: 'tracker' };
  table.send({ type: 'inputs', inputs: [{ phase: 'down', contact }] });
  for (const seat of [0, 3]) {
    const view = rounded(guestViewOf(table.match, seat));
    expect(JSON.stringify(view)).not.toMatch(/"secret"|"random"/);
    expect([...(view.game.state.pendingTaps ?? []), ...(view.game.state.padTouches ?? [])]).toEqual([]);
  }
});
