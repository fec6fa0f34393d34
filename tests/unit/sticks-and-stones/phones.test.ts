import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { moveFraming, startFraming } from '../../../renderer/games/sticks-and-stones/phone/framing.ts';
import { addAction, hearView, startPrediction } from '../../../renderer/games/sticks-and-stones/phone/prediction.ts';
import { fromSheet } from '../../../shared/game-kit/sheet.ts';
import { chestOf } from '../../../shared/games/sticks-and-stones/avatars.ts';
import { MAX_COORDINATE, TOOLS } from '../../../shared/games/sticks-and-stones/declarations.ts';
import { entry } from '../../../shared/games/sticks-and-stones/entry.ts';
import { groundOf } from '../../../shared/games/sticks-and-stones/land.ts';
import { LANDSCAPES } from '../../../shared/games/sticks-and-stones/landscapes.ts';
import { seatingOf } from '../../../shared/games/sticks-and-stones/layout.ts';
import { isSolid } from '../../../shared/games/sticks-and-stones/mask.ts';
import { game } from '../../../shared/games/sticks-and-stones/rules.ts';
import { stateOf } from '../../../shared/games/sticks-and-stones/seat-view.ts';
import { feed } from '../../../shared/match/session.ts';
import { AWKWARD, box, FLOOR, ring, sitDown, tableOf } from './table.ts';

const PHONE = { device: 'phone', isAway: false };
const LAYOUT = { unitsPerMm: 1, markers: [12, 13, 14].map((id) => ({ id, at: [id * 100 - 1200, -50], angle: 0 })) };
const BOARD = { outlines: [box(100, 400, 900, 410)], layout: LAYOUT };
const overTheWire = (value) => JSON.parse(JSON.stringify(value));

/** A game in which seat 0 is a phone's. */
function withPhone(drawing = [FLOOR], changes = {}) {
  const table = sitDown(drawing, { guests: { 0: PHONE }, ...changes });
  let serial = 0;
  const tell = (message, seat = 0) =>
    feed(table.session, { phase: 'action', seat, source: 'player', action: entry.actions.parse(message) });
  const act = (action, seat = 0) => {
    tell({ type: 'act', action, serial: ++serial }, seat);
    table.wait(3000, () => table.state.jobs.length === 0);
  };
  return { ...table, tell, act, view: (seat = 0) => overTheWire(game.viewFor(table.state, seat)) };
}

describe('a scanned board', () => {
  test('becomes the land where its ink is, and lasts through Undo and Play again', () => {
    const { state, act } = withPhone();
    act({ type: 'scan', board: BOARD });
    expect([395, 405, 415, 600].map((y) => isSolid(groundOf(state), 500, y))).toEqual([false, true, false, false]);
    act({ type: 'landscape' });
    expect(state.board).toBeNull();
    for (const type of ['undo', 'fight']) act({ type });
    expect(game.start({ ...state.setup, data: entry.setupData.parse(game.again(state)) }).board).toEqual(BOARD);
  });

  test.each([{ lesson: true }, {}])('changes nothing in a lesson or a fight: %j', (changes) => {
    const { state, act } = withPhone([FLOOR], changes);
    act({ type: 'fight' });
    const { land } = state;
    act({ type: 'scan', board: BOARD });
    expect([state.land, state.board, state.phase]).toEqual([land, null, changes.lesson ? 'building' : 'turn']);
  });
});

test('a phone is sent little beside the land, also in a fight that began in a large drawing', () => {
  const { act, view } = withPhone(AWKWARD['a comb']);
  act({ type: 'fight' });
  expect(JSON.stringify({ ...view(), land: '', water: '' }).length).toBeLessThan(5000);
});

test('a phone gets the same land, water and board, in less than a third of their JSON', () => {
  const { state, act, view, work } = withPhone([], { table: tableOf([1750, 750]) });
  act({ type: 'scan', board: { ...BOARD, outlines: AWKWARD['a comb'] } });
  act({ type: 'draw', tool: 'pen', path: ring([-200, 300], 80) });
  work();
  const parts = ({ land, water, board }) => JSON.stringify({ land, water, board });
  expect(parts(stateOf(view()))).toBe(parts(state));
  expect(parts(view()).length).toBeLessThan(parts(state).length / 3);
});

describe('a phone that has had no answer yet', () => {
  function drawAndThrow() {
    const table = withPhone();
    table.act({ type: 'fight' });
    const prediction = startPrediction(table.view(), 0);
    const stone = addAction(prediction, { type: 'stone', scribble: ring([700, 100], 20), isAnywhere: true }, 0);
    const made = overTheWire(prediction.state.stones[0]);
    const thrown = addAction(prediction, { type: 'throw', stone: made.id, pull: [-50, 50] }, 0);
    return { ...table, prediction, made, sent: [stone, thrown] };
  }

  test('shows the very stone that the match then makes, and only once', () => {
    const { state, tell, wait, view, prediction, made, sent } = drawAndThrow();
    tell(sent[0].message);
    wait(1);
    expect(overTheWire(state.stones)).toEqual([made]);
    hearView(prediction, view(), 100);
    expect(prediction.state.stones).toMatchObject([{ id: made.id, movingMs: 0 }]);
  });

  test('has its stone thrown though both actions arrive in one tick, and hears of each effect once', () => {
    const { state, tell, wait, sent } = drawAndThrow();
    state.events = [];
    for (const { message } of sent) tell(message);
    wait(50);
    const heard = (seat) => state.events.flatMap((event) => game.eventFor(state, seat, event)?.type ?? []);
    expect(sent.flatMap(({ events }) => events.map(({ type }) => type))).toEqual(['draw', 'throw']);
    expect([heard(0), heard(1)]).toEqual([[], ['draw', 'throw']]);
  });

  test('gives up what was lost on the way', () => {
    const { view, prediction } = drawAndThrow();
    hearView(prediction, view(), 5000);
    expect(prediction.state.stones).toEqual([]);
  });
});

test('the others see a stroke on a phone, until it is done or the phone falls silent', () => {
  const { state, tell, act, wait, view } = withPhone();
  const stroke = { does: 'pen', path: ring([300, 300], 50) };
  const shown = () => [0, 1].map((seat) => view(seat).gestures.length);
  for (const end of [() => act({ type: 'draw', tool: 'pen', path: stroke.path }), () => wait(1000)]) {
    for (const _twice of [1, 2]) tell({ type: 'preview', stroke });
    expect(shown()).toEqual([0, 1]);
    end();
    expect(state.gestures).toEqual([]);
  }
});

test('a turn is closed to other phones, and a phone’s turn to the table', () => {
  const seats = ['person', 'person', 'person'];
  const { session, state, act, tell, draw, press, wait } = withPhone([FLOOR], { seats });
  act({ type: 'fight' });
  press('done');
  expect([draw(15), state.phase]).toEqual([undefined, 'turn']);
  state.turn.seat = 2;
  const contact = {
    kind: 'touch',
    id: 99,
    at: fromSheet(seatingOf(state.setup), [300, 300]),
    seat: 0,
    source: 'player',
  };
  for (const phase of ['down', 'up']) feed(session, { phase, contact });
  for (const key of ['left', 'done']) feed(session, { phase: 'key', seat: 0, source: 'player', key });
  for (const action of [{ type: 'walk', x: 0 }, { type: 'done' }]) act(action);
  tell({ type: 'preview', stroke: { does: 'stone', path: [[0, 0]] } });
  wait(100);
  expect([state.phase, state.avatars[2].at[0], state.gestures]).toEqual(['turn', 500, []]);
});

test('no actions that the schema lets through break the state', () => {
  const coordinate = fc.double({ min: -MAX_COORDINATE, max: MAX_COORDINATE, noNaN: true });
  const point = fc.tuple(coordinate, coordinate);
  const path = fc.array(point, { minLength: 1, maxLength: 6 });
  const typed = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
  const drawing = typed('draw', { tool: fc.constantFrom(...TOOLS), path });
  const move = fc.oneof(
    typed('stone', { scribble: path, isAnywhere: fc.constant(true) }),
    typed('throw', { stone: fc.nat(4), pull: point }),
    typed('ramp', { from: point, to: point }),
    typed('walk', { x: coordinate }),
    typed('jump'),
  );
  const isSound = (built, moves) => {
    const { state, act, wait } = withPhone();
    for (const action of [...built, { type: 'fight' }, ...moves]) act(action);
    wait(300);
    game.dispose(state);
    expect(JSON.stringify(state, (_, value) => (typeof value === 'number' ? String(value) : value))).not.toMatch(
      /NaN|Infinity/,
    );
    expect(entry.setupData.safeParse(game.again(state)).success).toBe(true);
  };
  fc.assert(fc.property(fc.array(drawing, { maxLength: 3 }), fc.array(move), isSound), { seed: 3, numRuns: 25 });
});

test.each([
  [320, 370],
  [490, 196],
  [430, 670],
  [810, 296],
])('a flat view of %i × %i shows whoever has the turn at a size that can be read', (...sizePx) => {
  const { state, act } = withPhone(LANDSCAPES.valley, { seats: Array(4).fill('person') });
  act({ type: 'fight' });
  for (const [seat, at] of state.avatars.map(chestOf).entries()) {
    const framing = startFraming();
    state.turn.seat = seat;
    moveFraming(framing, state, sizePx, 1);
    expect(framing.zoom).toBeGreaterThanOrEqual(0.38);
    for (const axis of [0, 1])
      expect(Math.abs(at[axis] - framing.at[axis]) * framing.zoom).toBeLessThan(sizePx[axis] / 2 - 20);
  }
});
