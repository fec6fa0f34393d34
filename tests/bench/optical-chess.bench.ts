// Bots' results, on seeds that the rules were not tuned on.
import { moverOf } from '../../shared/games/optical-chess/board.ts';
import { game } from '../../shared/games/optical-chess/rules.ts';
import { selfplay } from '../../shared/match/selfplay.ts';
import { playNewcomer } from './support/chess-newcomer.ts';
import { percentile, printFigures } from './support/figures.ts';

const FIRST_SEED = 50_000;
const table = { sizeMm: [1000, 750], pitchMm: 50, cubeMm: 30 };
const longest = { answerMs: 0, actMs: 0 };

/** The game, with a clock on each bot: game time for a whole turn, and real time for one call. */
const timed = {
  ...game,
  createBot(setup, seat, skill) {
    const bot = game.createBot(setup, seat, skill);
    let waitedUntilMs = 0;
    return {
      act(state) {
        if (moverOf(state.position) !== seat || state.ending) waitedUntilMs = state.timeMs;
        longest.answerMs = Math.max(longest.answerMs, state.timeMs - waitedUntilMs);
        const startMs = performance.now();
        const inputs = bot.act(state);
        longest.actMs = Math.max(longest.actMs, performance.now() - startMs);
        return inputs;
      },
    };
  },
};

const games = (count, seats) =>
  Array.from({ length: count }, (_, index) =>
    selfplay(timed, {
      mode: 'optical-chess',
      seed: FIRST_SEED + index,
      table,
      seats,
      options: { announcements: 'on' },
    }),
  );
const wins = (played, seat) => (100 * played.filter(({ outcome }) => outcome?.winner === seat).length) / played.length;

const even = games(500, ['regular', 'regular']);
const decided = wins(even, 0) + wins(even, 1);
const first = { name: 'of those, the first player wins', value: (100 * wins(even, 0)) / decided, unit: '%' };
const newcomers = Array.from({ length: 200 }, (_, index) => ({
  outcome: { winner: playNewcomer('novice', FIRST_SEED + index) },
}));
const expert = { unit: '%', atLeast: 90 };
printFigures('Optical Chess: 500 games between regular bots, 100 for each seat of the expert', [
  { name: 'decided', value: decided, unit: '%', atLeast: 80 },
  { ...first, atLeast: 40 },
  { ...first, atMost: 60 },
  {
    name: 'median length',
    value: percentile(
      even.map(({ position }) => position.ply),
      50,
    ),
    unit: 'moves',
  },
  { name: 'expert beats novice as the first player', value: wins(games(100, ['expert', 'novice']), 0), ...expert },
  { name: 'expert beats novice as the second player', value: wins(games(100, ['novice', 'expert']), 1), ...expert },
  { name: 'expert beats regular as the first player', value: wins(games(100, ['expert', 'regular']), 0), unit: '%' },
  { name: 'expert beats regular as the second player', value: wins(games(100, ['regular', 'expert']), 1), unit: '%' },
  { name: 'a modelled newcomer beats the novice', value: wins(newcomers, 0), unit: '%', atLeast: 50 },
  { name: 'longest turn, until confirmed', value: longest.answerMs, unit: 'ms', atMost: 1000 },
  { name: 'longest single call of a bot', value: longest.actMs, unit: 'ms' },
]);
