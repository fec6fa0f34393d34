// Bots' results, on seeds that the bots were not tuned on.
import { game } from '../../shared/games/puck/rules.ts';
import { selfplay } from '../../shared/match/selfplay.ts';
import { mean, percentile, printFigures } from './support/figures.ts';

const FIRST_SEED = 50_000;
const GAMES = 100;
const table = { sizeMm: [1000, 750], pitchMm: 50, cubeMm: 30 };

const games = (seats) =>
  Array.from({ length: GAMES }, (_, index) =>
    selfplay(game, { mode: 'puck', seed: FIRST_SEED + index, table, seats, options: {} }),
  );
const wins = (played, seat) => (100 * played.filter(({ outcome }) => outcome?.winner === seat).length) / GAMES;

const duels = (better, worse, atLeast) => [
  { name: `${better} beats ${worse} from seat 1`, value: wins(games([better, worse]), 0), unit: '%', atLeast },
  { name: `${better} beats ${worse} from seat 2`, value: wins(games([worse, better]), 1), unit: '%', atLeast },
];

function equals(skill) {
  const played = games([skill, skill]);
  const seconds = played.map(({ timeMs }) => timeMs / 1000);
  return [
    { name: `two ${skill}s: seat 1 wins`, value: wins(played, 0), unit: '%' },
    { name: `two ${skill}s: seat 2 wins`, value: wins(played, 1), unit: '%' },
    { name: `two ${skill}s: goals`, value: mean(played.map(({ figures }) => figures.goals)) },
    { name: `two ${skill}s: median length`, value: percentile(seconds, 50), unit: 's', atMost: 75 },
    { name: `two ${skill}s: shortest`, value: Math.min(...seconds), unit: 's' },
    { name: `two ${skill}s: longest`, value: Math.max(...seconds), unit: 's' },
  ];
}

printFigures(`Puck: ${GAMES} games for each pair of bots`, [
  ...duels('expert', 'novice', 90),
  ...duels('expert', 'regular', 65),
  ...duels('regular', 'novice', 65),
  ...['novice', 'regular', 'expert'].flatMap(equals),
]);
