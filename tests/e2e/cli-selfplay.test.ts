import { expect, test } from 'vitest';
import { gameOf, hasTrait, MODES } from '../../shared/games/list.ts';
import { tumtris } from '../support/cli.ts';
import { parseLines } from '../support/score-tracking.mjs';

const selfplay = async (args) => parseLines((await tumtris(['selfplay', ...args.split(' ')]).ended).stdout);

const CUT_OFF_S = 1800;
/** The first two have no end, and in the third even a novice clears layers faster than they pile up. */
const PLAYED_TO_THE_CUT_OFF = ['optics-bench', 'optical-markers', 'tetracubes'];

test.each(MODES)('%s prints a line for each game, which its seed alone decides', async (mode) => {
  const games = await selfplay(`${mode} --bots novice --games 2 --seed 7`);
  expect(games.map(({ seed }) => seed)).toEqual([7, 8]);
  expect(Object.keys(games[0])).toEqual(['seed', 'winner', 'score', 'durationS', 'clears', 'firstClearS']);
  for (const { durationS, firstClearS } of games) {
    expect(durationS).toBeGreaterThan(firstClearS ?? 0);
    if (PLAYED_TO_THE_CUT_OFF.includes(mode)) expect(durationS).toBe(CUT_OFF_S);
    else expect(durationS, 'the game ends by its own rules').toBeLessThan(CUT_OFF_S);
  }
  // Puzzles and lessons leave nothing to chance.
  if (hasTrait(mode, 'scores') || gameOf(mode).modes[mode][0] > 1)
    expect({ ...games[0], seed: 8 }).not.toEqual(games[1]);
  expect(await selfplay(`${mode} --bots novice --seed 8`)).toEqual([games[1]]);
});

test('the bots take the seats in order', async () => {
  expect(await selfplay('versus --bots novice,expert')).toMatchObject([{ winner: 1 }]);
  expect(await selfplay('versus --bots expert,novice')).toMatchObject([{ winner: 0 }]);
});

test('--set changes the game', async () => {
  const plain = await selfplay('coop --bots novice');
  expect(await selfplay('coop --bots novice --set rules=modern')).toEqual(plain);
  expect(await selfplay('coop --bots novice --set rules=2010 --set difficulty=2')).not.toEqual(plain);
});

test('--table changes the table, and one that is too small is refused', async () => {
  const [usual, small] = await Promise.all(
    ['', ' --table 640x360'].map((table) => selfplay(`coop --bots novice${table}`)),
  );
  expect(small).toHaveLength(1);
  expect(small).not.toEqual(usual);
  const { code, stderr } = await tumtris(['selfplay', 'coop', '--table', '300x200']).ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining('every game plays from 640x360 mm')]);
});
