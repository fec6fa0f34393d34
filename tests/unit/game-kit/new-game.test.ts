// A game that is only added to the list, with a digit in its name and keys, figures and data that no other has.
import { expect, test, vi } from 'vitest';
import { standingOf } from '../../../shared/match/recorder.ts';
import { requestSchema } from '../../../shared/protocol/messages.ts';
import { reportSchema } from '../../../shared/study/records.ts';
import { CONTEXT, openMatch, overTheWire } from '../../support/match.ts';

vi.mock('../../../shared/games/list.ts', async (importOriginal) => {
  const z = await import('zod');
  const { count, startState, TICK_MS } = await import('../../../shared/game-kit/index.ts');
  const figures = { honks: { column: 'clears' }, toots: {} };
  const game = {
    start: (setup) => startState(setup, figures),
    apply(state, { key }) {
      count(state, `${key}s`);
      state.score += state.setup.data.points;
    },
    tick(state) {
      state.timeMs += TICK_MS;
      if (state.figures.honks === 2) state.outcome = { winner: 0 };
    },
  };
  const list = await importOriginal();
  list.GAMES.push({
    id: 'horn2',
    modes: { '4-horns2': [1, 1] },
    traits: { '4-horns2': ['scores'] },
    options: {},
    figures,
    keys: { honk: { first: ['KeyH'], second: [] }, toot: { first: ['KeyT'], second: [] } },
    setupData: z.strictObject({ points: z.int() }),
    minCells: [1, 1],
    rulesVersion: 1,
    load: async () => ({ game }),
  });
  list.MODES.push('4-horns2');
  return list;
});

const MODE = '4-horns2';

test('it is started, played by its own keys, counted, ranked and logged', () => {
  const { match, send, pass, news } = openMatch({ context: { keepsStudyLog: true } });
  send(requestSchema.parse({ type: 'visit', change: { setupData: { [MODE]: { points: 10 } } } }));
  send(requestSchema.parse({ type: 'start', mode: MODE, side: 0 }));
  for (const name of ['toot', 'drop', 'constructor', 'honk', 'honk']) {
    const { seat, key } = requestSchema.parse({ type: 'key', seat: 0, key: name });
    pass(100);
    send({ type: 'inputs', inputs: [{ phase: 'key', seat, key, source: 'page' }] });
  }
  pass(100);
  const standing = standingOf(match.current.session.state);
  expect(standing.figures).toEqual({ honks: 2, toots: 1 });
  expect(standing.tally).toMatchObject({ score: 30, clears: 2, grabs: 0, placements: 0 });
  expect(standing.tally.firstClearMs).toBeGreaterThan(350);
  expect(news('score')).toMatchObject([{ table: MODE, score: { score: 30 } }]);
  const { head, part } = reportSchema.parse(overTheWire(news('study').at(-1)));
  expect([head.setup.mode, head.setup.data, part.standing]).toEqual([MODE, { points: 10 }, standing]);
});

const SQUARE = [
  [
    [0, 0],
    [9, 0],
    [9, 9],
  ],
];
const stage = (mode, data) => ({
  type: 'stage',
  purpose: 'simulation',
  setup: { mode, seed: 1, table: CONTEXT.table, seats: ['person'], options: {}, data },
});
const visit = (change) => ({ type: 'visit', change });

test.each([
  ['its own data', stage(MODE, { points: 1 }), true],
  ["another game's data", stage(MODE, SQUARE), false],
  ['data for a mode that does not exist', stage('5-horns', SQUARE), false],
  ['a drawing for Sticks and Stones', visit({ setupData: { 'sticks-and-stones': SQUARE } }), true],
  ['a drawing that is none', visit({ setupData: { 'sticks-and-stones': { points: 1 } } }), false],
  ['data for a game that takes none', visit({ setupData: { coop: SQUARE } }), false],
  ['five photographs', visit({ visitData: { 'sticks-and-stones': Array(5).fill(SQUARE) } }), true],
  ['six photographs', visit({ visitData: { 'sticks-and-stones': Array(6).fill(SQUARE) } }), false],
])("the host judges %s by the game's schema", (_, request, isTaken) => {
  expect(requestSchema.safeParse(request).success).toBe(isTaken);
});
