// Bots' results, on seeds that the planner was not tuned on.
import { optionsFor } from '../../shared/game-kit/entry.ts';
import { SOLIDS } from '../../shared/games/tetracubes/cubes.ts';
import { entry } from '../../shared/games/tetracubes/entry.ts';
import { bestPlacement } from '../../shared/games/tetracubes/plan.ts';
import { game } from '../../shared/games/tetracubes/rules.ts';
import { selfplay } from '../../shared/match/selfplay.ts';
import { percentile, printFigures, timeMs } from './support/figures.ts';

const FIRST_SEED = 50_000;
const table = { sizeMm: [1000, 750], pitchMm: 50, cubeMm: 30 };

const games = (count, skill, pit, mode = 'tetracubes') =>
  Array.from({ length: count }, (_, index) =>
    selfplay(game, {
      mode,
      seed: FIRST_SEED + index,
      table,
      seats: [skill],
      options: optionsFor(entry, mode, { pit }),
    }),
  );

function figuresOf(name, played, atLeast?) {
  const planes = played.map(({ figures }) => figures.clears);
  return [
    { name: `${name}: fewest`, value: Math.min(...planes), unit: 'planes', atLeast },
    { name: `${name}: median`, value: percentile(planes, 50), unit: 'planes' },
    { name: `${name}: topped out`, value: played.filter(({ outcome }) => outcome).length, unit: `of ${played.length}` },
  ];
}

const expert = games(30, 'expert', 8);
const plans = expert.flatMap(({ pit, queue }) => SOLIDS.map((solid) => timeMs(() => bestPlacement(pit, solid, queue))));
printFigures('Tetracubes: games of at most 30 minutes', [
  ...figuresOf('expert, 8 × 8', expert, 20),
  ...figuresOf('regular, 8 × 8', games(10, 'regular', 8)),
  ...figuresOf('novice, 8 × 8', games(10, 'novice', 8)),
  ...figuresOf('expert, 5 × 5', games(10, 'expert', 5)),
  ...figuresOf('expert, 3 × 3', games(10, 'expert', 3)),
  ...figuresOf('expert, marathon, 8 × 8', games(10, 'expert', 8, 'tetracubes-marathon')),
  { name: 'a plan on 8 × 8, median', value: percentile(plans, 50), unit: 'ms', atMost: 3 },
  { name: 'a plan on 8 × 8, 95th percentile', value: percentile(plans, 95), unit: 'ms' },
]);
