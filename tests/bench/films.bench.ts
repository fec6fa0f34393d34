// Scores the camera's detector on rendered films. `--only=PATTERN` picks trials by name, and `--seeds=N` repeats them.
import { parseArgs } from 'node:util';
import { FILM_TRIALS, runFilmTrial } from '../support/simulator/film-trials.ts';
import { printFigures } from './support/figures.ts';

const { values } = parseArgs({
  options: { only: { type: 'string', default: '' }, seeds: { type: 'string', default: '1' } },
  strict: false,
});
const names = FILM_TRIALS.filter((name) => new RegExp(values.only).test(name));
const summary = ({ stays, heldPercent, errorMmP95 }) =>
  (stays > 0 ? `${stays}, ${heldPercent}% held, ${errorMmP95} mm` : 'none').padEnd(24);

console.log(
  `${'Film'.padEnd(30)}${'Seed'.padEnd(6)}${'Tokens'.padEnd(24)}${'Touches'.padEnd(24)}${'Markers'.padEnd(24)}Goals`,
);
let met = 0;
for (const name of names) {
  for (let seed = 1; seed <= Number(values.seeds); seed++) {
    const { tokens, touches, markers, misses } = runFilmTrial(name, seed);
    if (misses.length === 0) met++;
    console.log(
      `${name.padEnd(30)}${`${seed}`.padEnd(6)}${summary(tokens)}${summary(touches)}${summary(markers)}${misses.join('; ') || 'met'}`,
    );
  }
}
printFigures('\nRendered films, from pixels to table state', [
  { name: 'films that meet every goal', value: met, atLeast: Math.max(1, names.length * Number(values.seeds)) },
]);
