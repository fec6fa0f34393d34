// Bots' results, on seeds that the rules were not tuned on.

import { useTool } from '../../shared/games/sticks-and-stones/building.ts';
import { game } from '../../shared/games/sticks-and-stones/rules.ts';
import { selfplay } from '../../shared/match/selfplay.ts';
import { below, createRandom } from '../../shared/random.ts';
import { percentile, printFigures, timeMs } from './support/figures.ts';

const FIRST_SEED = 50_000;
const table = { sizeMm: [1000, 750], pitchMm: 50, cubeMm: 30 };
const setupOf = (seed, seats) => ({ mode: 'sticks-and-stones', seed, table, seats, options: {} });
const spent = { tick: [], act: [] };

/** Most calls do next to nothing, and there are millions. */
function clock(name, action) {
  const startMs = performance.now();
  const result = action();
  const ms = performance.now() - startMs;
  if (ms > 0.2) spent[name].push(ms);
  return result;
}

const timed = {
  ...game,
  tick: (state) => clock('tick', () => game.tick(state)),
  createBot(setup, seat, skill) {
    const bot = game.createBot(setup, seat, skill);
    return { act: (state) => clock('act', () => bot.act(state)) };
  },
};

const games = (count, seats) =>
  Array.from({ length: count }, (_, index) => selfplay(timed, setupOf(FIRST_SEED + index, seats)));
const wins = (played, seat) => (100 * played.filter(({ outcome }) => outcome?.winner === seat).length) / played.length;

/** The longest of 50 strokes of the pen across a drawing. */
function longestEditMs(drawing) {
  const state = game.start({ ...setupOf(FIRST_SEED, ['person', 'person']), drawing });
  const line = (index) => [
    [20 * index, 50],
    [1000 - 20 * index, 600],
  ];
  return Math.max(...Array.from({ length: 50 }, (_, index) => timeMs(() => useTool(state, 'pen', line(index)))));
}

const random = createRandom(FIRST_SEED);
const specks = Array.from({ length: 1250 }, () => {
  const [x, y] = [below(random, 990), below(random, 630)];
  return [
    [x, y],
    [x + 7, y],
    [x + 7, y + 5],
    [x, y + 5],
  ];
});

const even = games(200, ['regular', 'regular']);
const first = { name: 'between regulars, the first player wins', value: wins(even, 0), unit: '%' };
const minutes = even.map((state) => state.timeMs / 60_000);
const expert = { unit: '%', atLeast: 90 };
printFigures('Sticks and Stones: 200 matches between regular bots, 60 for each other pairing', [
  { ...first, atLeast: 40 },
  { ...first, atMost: 60 },
  { name: 'median match', value: percentile(minutes, 50), unit: 'min' },
  { name: 'longest match', value: Math.max(...minutes), unit: 'min' },
  { name: 'expert beats novice from the first seat', value: wins(games(60, ['expert', 'novice']), 0), ...expert },
  { name: 'expert beats novice from the second seat', value: wins(games(60, ['novice', 'expert']), 1), ...expert },
  { name: 'expert beats regular from the second seat', value: wins(games(60, ['regular', 'expert']), 1), unit: '%' },
  { name: 'regular beats novice from the second seat', value: wins(games(60, ['novice', 'regular']), 1), unit: '%' },
  ...Object.entries({ tick: 'tick', act: 'call of a bot' }).flatMap(([key, name]) => [
    { name: `${name}, 99th percentile of those over 0.2 ms`, value: percentile(spent[key], 99), unit: 'ms' },
    { name: `longest ${name}`, value: percentile(spent[key], 100), unit: 'ms' },
  ]),
  { name: 'longest edit of a ready landscape', value: longestEditMs(undefined), unit: 'ms' },
  { name: 'longest edit of 1250 specks', value: longestEditMs(specks), unit: 'ms' },
]);
