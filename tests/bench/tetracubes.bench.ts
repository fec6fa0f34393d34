// Bots' results, on seeds that the planner was not tuned on.
import { optionsFor } from '../../shared/game-kit/entry.ts';
import { SOLIDS } from '../../shared/games/tetracubes/cubes.ts';
import { entry } from '../../shared/games/tetracubes/entry.ts';
import { bestPlacement } from '../../shared/games/tetracubes/plan.ts';
import { game } from '../../shared/games/tetracubes/rules.ts';
import { selfplay } from '../../shared/match/selfplay.ts';
import { startSession, step } from '../../shared/match/session.ts';
import { percentile, printFigures, timeMs } from './support/figures.ts';

const FIRST_SEED = 50_000;
const table = { sizeMm: [1000, 750], pitchMm: 50, cubeMm: 30 };

const setups = (count, skill, pit, mode = 'tetracubes') =>
  Array.from({ length: count }, (_, index) => ({
    mode,
    seed: FIRST_SEED + index,
    table,
    seats: [skill],
    options: optionsFor(entry, mode, { pit }),
  }));

const games = (count, skill, pit, mode?) => setups(count, skill, pit, mode).map((setup) => selfplay(game, setup));

function firstPlane(name, count, pit, mode?, atMost?) {
  const seconds = setups(count, 'novice', pit, mode).map((setup) => {
    const session = startSession(game, setup, new Map());
    while (session.state.figures.clears === 0 && !session.state.outcome) step(session);
    return (session.state.firstCountedMs.clears ?? Infinity) / 1000;
  });
  return [
    { name: `novice's first plane, ${name}: median`, value: percentile(seconds, 50), unit: 's' },
    { name: `novice's first plane, ${name}: slowest`, value: Math.max(...seconds), unit: 's', atMost },
  ];
}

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
  ...firstPlane('4 × 4', 200, 4, 'tetracubes', 60),
  ...firstPlane('marathon, 4 × 4', 200, 4, 'tetracubes-marathon', 60),
  ...firstPlane('8 × 8', 30, 8),
  ...figuresOf('expert, 8 × 8', expert, 20),
  ...figuresOf('regular, 8 × 8', games(10, 'regular', 8)),
  ...figuresOf('novice, 8 × 8', games(10, 'novice', 8)),
  ...figuresOf('expert, 5 × 5', games(10, 'expert', 5)),
  ...figuresOf('expert, 4 × 4', games(10, 'expert', 4)),
  ...figuresOf('novice, 4 × 4', games(10, 'novice', 4)),
  ...figuresOf('expert, 3 × 3', games(10, 'expert', 3)),
  ...figuresOf('expert, marathon, 8 × 8', games(10, 'expert', 8, 'tetracubes-marathon')),
  { name: 'a plan on 8 × 8, median', value: percentile(plans, 50), unit: 'ms', atMost: 3 },
  { name: 'a plan on 8 × 8, 95th percentile', value: percentile(plans, 95), unit: 'ms' },
]);
