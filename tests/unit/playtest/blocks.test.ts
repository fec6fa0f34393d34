import { expect, test } from 'vitest';
import { blockOf } from '../../../shared/playtest/block.ts';
import { openMatch } from '../../support/match.ts';
import { openVisit } from './support.ts';

function contextFor(change = {}) {
  const { group, both } = openVisit();
  both('agree');
  both('ready');
  return { keepsStudyLog: true, groupVisit: { id: group.id, block: { ...blockOf(group), ...change } } };
}

function openBlock(change = {}, context = {}) {
  const table = openMatch({ context });
  table.setContext(contextFor(change));
  return table;
}

const lastProgress = (table) => table.news('block').at(-1);
const standings = (table) => [
  ...new Map(table.news('study').map(({ head, part }) => [head.id, { head, ...part.standing }])).values(),
];
const loggedInputs = (table) => table.news('study').flatMap(({ part }) => part.inputs.map(([, input]) => input));

test('a game that ends early is followed by another, and the games add up to the block’s time', () => {
  const table = openBlock();
  table.pass(1000);
  table.match.current.session.state.outcome = { winner: 1 };
  table.pass(3900);
  expect(table.snapshot().state.outcome).toEqual({ winner: 1 });
  table.pass(3000);
  expect([table.snapshot(), lastProgress(table)]).toMatchObject([null, { playedMs: 3000, isOver: true }]);
  const games = standings(table);
  expect(games.map(({ head }) => head.block)).toMatchObject(Array(2).fill({ block: 1, codes: [11, 12] }));
  expect(games[0].timeMs + games[1].timeMs).toBeCloseTo(3000);
  expect(table.news('score')).toEqual([]);
});

test('the options are the protocol’s and the game’s defaults, and no request changes or leaves the game', () => {
  const table = openBlock({}, { games: { tumtris: { difficulty: 5, control: 'tokens' } }, hiddenGames: ['tumtris'] });
  const { seed } = table.snapshot().state.setup;
  for (const command of [
    { type: 'pause', paused: true },
    { type: 'option', name: 'control', value: 'tokens' },
    { type: 'pause', paused: false },
    { type: 'start', mode: 'puck', side: 0 },
    { type: 'leave', endsVisit: true },
    { type: 'set-aside' },
  ])
    table.send(command);
  table.pass(100);
  expect(table.snapshot().state.setup).toMatchObject({
    seed,
    mode: 'versus',
    options: { difficulty: 2, control: 'both' },
  });
});

test('only the condition’s controls reach the game, and nobody can take a further seat', () => {
  const token = { kind: 'token', id: 1, shape: 'T', at: [500, 375], angle: 0, source: 'tracker' };
  const table = openMatch();
  table.send({ type: 'inputs', inputs: [{ phase: 'down', contact: token }] });
  table.setContext(contextFor({ mode: 'arena', options: {}, controls: ['fingers'] }));
  table.send({
    type: 'inputs',
    inputs: [
      { phase: 'move', contact: token },
      { phase: 'key', seat: 0, key: 'fire', source: 'page' },
      { phase: 'down', contact: { kind: 'touch', id: 2, at: [20, 375], source: 'tracker' } },
    ],
  });
  table.checkpoint();
  expect(loggedInputs(table)).toMatchObject([{ phase: 'down', contact: { kind: 'touch' } }]);
  expect(table.snapshot()).toMatchObject({ offers: [], state: { setup: { seats: ['person', 'person'] } } });
});

test('the experimenter’s pause stops the clock, and nobody can go on until it is lifted', () => {
  const table = openBlock();
  table.pass(490);
  table.setContext(contextFor({ isHeld: true }));
  table.send({ type: 'pause', paused: false });
  table.pass(10_000);
  expect(lastProgress(table).playedMs).toBeCloseTo(500, -2);
  table.setContext(contextFor());
  table.send({ type: 'pause', paused: false });
  table.pass(2600);
  expect(lastProgress(table).isOver).toBe(true);
});

test('with no page the block waits, however long that takes', () => {
  const table = openBlock();
  table.setContext({ hasPage: false });
  table.pass(130_000);
  expect(table.snapshot()).toMatchObject({ paused: true, ticks: 0 });
});

test('after a crash the same game goes on, unless its block is over by now', () => {
  const before = openBlock();
  before.pass(1500);
  const checkpoint = before.checkpoint();
  const after = openMatch({ context: contextFor(), checkpoint });
  after.send({ type: 'pause', paused: false });
  after.pass(1600);
  expect(standings(after)).toMatchObject([
    { head: { id: standings(before)[0].head.id }, timeMs: expect.closeTo(3000) },
  ]);

  const later = openMatch({ context: { ...contextFor(), groupVisit: { id: 'g', block: null } }, checkpoint });
  later.pass(100);
  expect([later.snapshot(), later.news('study')]).toEqual([null, []]);
});

test('without a checkpoint, a new game plays the rest of the block', () => {
  const table = openMatch({ context: contextFor({ playedMs: 2000 }) });
  table.pass(1100);
  expect(standings(table)).toMatchObject([{ timeMs: expect.closeTo(1000) }]);
});

test('a lesson is not logged, takes none of the block’s time, and ends only when it is passed', () => {
  const table = openBlock({ isLesson: true });
  table.pass(4000);
  expect(table.snapshot().purpose).toBe('lesson');
  table.match.current.session.state.outcome = { winner: null };
  table.pass(50);
  expect([lastProgress(table), table.snapshot(), table.news('study')]).toMatchObject([
    { playedMs: 0, isOver: true },
    null,
    [],
  ]);
});

test('a phone that sleeps gets no stand-in: the block waits if it plays, and goes on if it only answers', () => {
  const sleep = (controls) => {
    const table = openBlock({ controls, durationMs: 60_000 }, { guests: { 0: { device: 'phone', isAway: false } } });
    table.setContext({ guests: { 0: { device: 'phone', isAway: true } } });
    table.pass(6000);
    const { paused, state } = table.snapshot();
    return [paused, state.setup.seats];
  };
  expect(sleep(['phone', 'fingers'])).toEqual([true, ['person', 'person']]);
  expect(sleep(['fingers'])).toEqual([false, ['person', 'person']]);
});
