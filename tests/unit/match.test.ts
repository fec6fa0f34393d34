import { expect, test } from 'vitest';
import { doIdleWork, takeSnapshot } from '../../shared/match/match.ts';
import { openMatch, overTheWire } from '../support/match.ts';

const start = (mode) => ({ type: 'start', mode, side: 0 });
const key = (seat, name) => ({ type: 'inputs', inputs: [{ phase: 'key', seat, key: name, source: 'page' }] });

/** Past the lesson and the countdown. */
function playing(mode, options, visit = {}) {
  const table = openMatch(options);
  table.send({ type: 'visit', change: { taught: [mode], ...visit } });
  table.send(start(mode));
  table.pass(4000);
  return table;
}

test('a lesson comes once in a visit and leads into its game, which has the first seed', () => {
  const { send, pass, snapshot } = openMatch({ context: { games: { tumtris: { difficulty: 4, control: 'touch' } } } });
  send(start('single'));
  expect(snapshot().purpose).toBe('lesson');
  for (const names of [['right', 'right', 'drop'], ['turn'], ['drop']]) {
    for (const name of names) send(key(0, name));
    pass(2500);
  }
  expect(snapshot()).toMatchObject({ purpose: 'game', state: { setup: { seed: 7, options: { difficulty: 4 } } } });
  send(start('single'));
  expect(snapshot()).toMatchObject({ purpose: 'game', state: { setup: { seed: 8 } } });
  send({ type: 'leave', endsVisit: true });
  send(start('single'));
  expect(snapshot().purpose).toBe('lesson');
});

test('a hidden game, or one that the table is too small for, does not start', () => {
  for (const context of [{ hiddenGames: ['tumtris'] }, { table: { sizeMm: [200, 100], pitchMm: 50, cubeMm: 30 } }]) {
    const { send, snapshot } = openMatch({ context });
    send(start('single'));
    expect(snapshot()).toBeNull();
  }
});

test('the attract loop warms up one tick at a time, and not at all while people play', () => {
  const { match, send, pass, snapshot } = openMatch();
  let calls = 0;
  for (; doIdleWork(match); calls++) expect(match.attract.next.ticks).toBe(calls);
  expect(calls).toBeGreaterThanOrEqual(1080);
  pass(20);
  expect(snapshot().purpose).toBe('attract');
  expect(snapshot().state.timeMs).toBeGreaterThan(18_000);
  expect(doIdleWork(match), 'the page has the processor to itself at first').toBe(false);
  pass(10_000);
  expect(doIdleWork(match)).toBe(true);
  send(start('single'));
  expect(doIdleWork(match)).toBe(false);
});

test('the attract loop rests without a page, and drops a game that staff hide', () => {
  const { warmUp, pass, snapshot, setContext } = openMatch({ context: { hasPage: false } });
  warmUp();
  pass(20);
  const { ticks } = snapshot();
  pass(1000);
  expect(snapshot().ticks).toBe(ticks);
  setContext({ hiddenGames: ['tumtris'] });
  expect(snapshot()).toBeNull();
});

test("a key for a bot's seat does nothing, and every logged input says whose it was", () => {
  const { send, checkpoint, news } = playing(
    'versus',
    { context: { keepsStudyLog: true } },
    { seats: { versus: ['person', 'expert'] } },
  );
  send(key(1, 'drop'));
  send(key(0, 'drop'));
  checkpoint();
  const inputs = news('study').flatMap(({ part }) => part.inputs.map(([, input]) => input.contact ?? input));
  expect(new Set(inputs.map(({ source, seat }) => `${source} ${seat}`))).toEqual(new Set(['bot 1', 'page 0']));
});

test('each event is handed over once, and a ranked game is scored once, also across a restart', () => {
  const { match, send, pass, news, checkpoint } = playing('single');
  const events = [];
  while (!match.current.session.state.outcome) {
    send(key(0, 'drop'));
    pass(200);
    events.push(...takeSnapshot(match).events);
  }
  const { figures, score } = match.current.session.state;
  expect(events.filter(({ type }) => type === 'settle')).toHaveLength(figures.placements);
  send(key(0, 'drop'));
  pass(1000);
  expect(news('score')).toMatchObject([{ table: 'single difficulty=2 rules=modern', score: { id: 7, score } }]);
  const restarted = openMatch({ checkpoint: checkpoint() });
  restarted.pass(1000);
  expect([restarted.snapshot().state.outcome, restarted.news('score')]).toEqual([{ winner: null }, []]);
  restarted.send({ type: 'sign', name: 'ADA' });
  expect(restarted.news('score')).toMatchObject([{ score: { id: 7, name: 'ADA' } }]);
});

test('a checkpoint brings back the game, paused, with its visit and its log', () => {
  const options = { context: { keepsStudyLog: true } };
  const first = playing('single', options, { code: 42, firstCodeAt: '2026-01-31T11:00:00.000Z' });
  const second = openMatch({ ...options, checkpoint: first.checkpoint(), seed: 99 });
  expect(second.snapshot()).toEqual({
    ...overTheWire(first.snapshot()),
    paused: true,
    state: expect.objectContaining({ boards: overTheWire(first.snapshot().state.boards) }),
  });
  second.checkpoint();
  const reports = [...first.news('study'), ...second.news('study')];
  expect(reports.map(({ head, part }) => [head.participant.code, part.index])).toEqual([
    [42, 0],
    [42, 1],
  ]);
  second.send(start('single'));
  expect(second.snapshot().state.setup.seed).toBe(8);
});

test('a lost page pauses the game; one that keeps crashing on it gives it up, and one that reloads never does', () => {
  const { send, snapshot } = playing('single');
  for (let reloads = 0; reloads < 9; reloads++) send({ type: 'page-lost', hasCrashed: false });
  for (let crashes = 0; crashes < 3; crashes++) send({ type: 'page-lost', hasCrashed: true });
  expect(snapshot().paused).toBe(true);
  send({ type: 'page-lost', hasCrashed: true });
  expect(snapshot()).toBeNull();
});

test('with no page for two minutes, the visit and its game end', () => {
  const { match, send, pass, setContext, snapshot } = playing('single', {}, { code: 42 });
  send({ type: 'page-lost', hasCrashed: true });
  setContext({ hasPage: false });
  pass(119_000);
  expect(snapshot().purpose).toBe('game');
  pass(2000);
  expect([snapshot(), match.visit.code]).toEqual([null, null]);
});

test.each([
  ['is taken up with its visit', () => {}, 42],
  ['is gone after five minutes', ({ pass }) => pass(301_000), null],
  ['is gone once somebody starts another', ({ send }) => send(start('coop')), null],
  ['is gone once staff hide it', ({ setContext }) => setContext({ hiddenGames: ['tumtris'] }), null],
])('a game that was set aside %s', (_, meanwhile, code) => {
  const table = playing('single', {}, { code: 42 });
  table.send({ type: 'set-aside' });
  expect(table.news('visit').at(-1)).toMatchObject({ visit: { code: null }, setAside: 'single' });
  meanwhile(table);
  table.send({ type: 'take-up' });
  expect([table.match.visit.code, table.snapshot()?.state.setup.mode === 'single']).toEqual([code, code !== null]);
});

test('a mode for staff is not logged, not in a checkpoint, and ends with its page', () => {
  const { send, checkpoint, news, snapshot } = playing('optical-markers', { context: { keepsStudyLog: true } });
  expect([snapshot().purpose, checkpoint().game, news('study')]).toEqual(['game', null, []]);
  send({ type: 'page-lost', hasCrashed: false });
  expect(snapshot()).toBeNull();
});

test("a command's game cannot be taken away by the page", () => {
  const { send, snapshot } = playing('single');
  send({ type: 'stage', purpose: 'simulation', setup: snapshot().state.setup });
  for (const command of [start('coop'), { type: 'leave', endsVisit: true }, { type: 'page-lost', hasCrashed: true }])
    send(command);
  expect(snapshot()).toMatchObject({ purpose: 'simulation', paused: false });
  send({ type: 'unstage' });
  expect(snapshot()).toBeNull();
});

test('only an option that may change in mid-game does, and only to one of its values', () => {
  const { send, snapshot } = playing('single');
  send({ type: 'pause', paused: true });
  for (const [name, value] of [
    ['rules', '2010'],
    ['difficulty', 99],
    ['control', 'touch'],
  ])
    send({ type: 'option', name, value });
  expect(snapshot().pendingOptions).toEqual({ control: 'touch' });
});
