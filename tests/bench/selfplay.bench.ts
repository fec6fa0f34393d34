import { execFileSync } from 'node:child_process';
import { hasTrait, MODES } from '../../shared/games/list.ts';
import { CLI } from '../support/cli.ts';
import { parseLines } from '../support/score-tracking.mjs';
import { percentile, printFigures, timeMs } from './support/figures.ts';

const RUNS = 3;
const TEN_MINUTES_S = 600;
const CANDIDATES = 6;

const selfplay = (...args) => parseLines(`${execFileSync(process.execPath, [CLI, 'selfplay', ...args.map(String)])}`);

/** Of a few games by each bot, the one whose length is nearest to ten minutes. */
function measure(mode) {
  const off = ({ durationS }) => Math.abs(durationS - TEN_MINUTES_S);
  const [{ bot, seed, durationS }] = ['novice', 'regular', 'expert']
    .flatMap((bot) => selfplay(mode, '--bots', bot, '--games', CANDIDATES).map((game) => ({ ...game, bot })))
    .sort((a, b) => off(a) - off(b));
  const runsMs = Array.from({ length: RUNS }, () => timeMs(() => selfplay(mode, '--bots', bot, '--seed', seed)));
  const name = `${mode}, ${bot}, seed ${seed}: ${Math.round(durationS)} s of play`;
  return { name, value: percentile(runsMs, 50), unit: 'ms', atMost: 1000 };
}

printFigures(
  `tumtris selfplay, with start-up: median of ${RUNS} runs`,
  MODES.filter((mode) => hasTrait(mode, 'scores')).map(measure),
);
