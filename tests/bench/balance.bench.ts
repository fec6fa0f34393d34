// Bots' results, on seeds that the rules were not tuned on.

import { game } from '../../shared/games/tumtris/rules.ts';
import { selfplay } from '../../shared/match/selfplay.ts';
import { setupOf, TABLE } from '../support/tumtris.ts';
import { mean, percentile, printFigures } from './support/figures.ts';

const FIRST_SEED = 50_000;

const games = (count, mode, seats, options = {}, firstSeed = FIRST_SEED) =>
  Array.from({ length: count }, (_, index) =>
    selfplay(game, setupOf(mode, { seed: firstSeed + index, seats, ...options })),
  );
const percent = (played, holds) => 100 * mean(played.map((state) => (holds(state) ? 1 : 0)));
const minutes = (played) =>
  percentile(
    played.map(({ timeMs }) => timeMs / 60_000),
    50,
  );
const closedInTime = ({ firstCountedMs }) => (firstCountedMs.clears ?? Infinity) <= 180_000;
const wins = (played, seat) => percent(played, ({ outcome }) => outcome?.winner === seat);

const novices = games(100, 'coop', ['novice', 'novice']);
const thesis = games(100, 'coop', ['novice', 'novice'], { rules: '2010' });
printFigures('Coop, two novices, 100 games for each rule set', [
  { name: 'a square within three minutes', value: percent(novices, closedInTime), unit: '%', atLeast: 80 },
  { name: 'median length', value: minutes(novices), unit: 'min', atLeast: 4 },
  { name: 'median length', value: minutes(novices), unit: 'min', atMost: 12 },
  {
    name: 'time for a placement',
    value: mean(novices.map(({ timeMs, figures }) => timeMs / 500 / figures.grabs)),
    unit: 's',
  },
  {
    name: '2010: any square at all',
    value: percent(thesis, ({ figures }) => figures.clears > 0),
    unit: '%',
    atMost: 50,
  },
]);

// The help that a shallow square gives was tuned on lower seeds.
const OTHER_TABLES_SEED = 60_000;
for (const sizeMm of [
  [640, 360],
  [700, 600],
  [810, 640],
  [880, 580],
  [1000, 562],
  [1400, 600],
]) {
  const played = games(40, 'coop', ['novice', 'novice'], { table: { ...TABLE, sizeMm } }, OTHER_TABLES_SEED);
  printFigures(`Coop, two novices, 40 games on ${sizeMm.join(' x ')} mm`, [
    { name: 'a square within three minutes', value: percent(played, closedInTime), unit: '%', atLeast: 80 },
    { name: 'median length', value: minutes(played), unit: 'min', atLeast: 4 },
    { name: 'median length', value: minutes(played), unit: 'min', atMost: 12 },
  ]);
}

const even = games(400, 'versus', ['novice', 'novice']);
printFigures('Versus: 400 matches between equals, 100 for each other row', [
  { name: 'novices: first seat wins', value: wins(even, 0), unit: '%', atLeast: 45 },
  { name: 'novices: second seat wins', value: wins(even, 1), unit: '%', atLeast: 45 },
  { name: 'novices: median length', value: minutes(even), unit: 'min' },
  {
    name: 'expert beats novice, first seat',
    value: wins(games(100, 'versus', ['expert', 'novice']), 0),
    unit: '%',
    atLeast: 90,
  },
  {
    name: 'expert beats novice, second seat',
    value: wins(games(100, 'versus', ['novice', 'expert']), 1),
    unit: '%',
    atLeast: 90,
  },
  { name: 'novice beats regular', value: wins(games(100, 'versus', ['novice', 'regular']), 0), unit: '%' },
  {
    name: 'the same with a head start of 3',
    value: wins(games(100, 'versus', ['novice', 'regular'], { handicap: -3 }), 0),
    unit: '%',
  },
]);
