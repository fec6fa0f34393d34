import { score, shortfalls } from '../support/score-tracking.mjs';
import { runTrial, TRIALS } from '../support/simulator/trials.ts';
import { CAPTURES, readFixture, trackFixture } from '../support/tracking.ts';

const KINDS = ['tokens', 'touches'];
/** Kept apart from the seeds that the tracking was tuned on, which are under 2000. */
const SEEDS = Array.from({ length: 10 }, (_, i) => 2001 + i);

const captured = CAPTURES.flatMap((name) => {
  const [truth, { lines }] = [readFixture(`${name}.truth`), trackFixture(name)];
  return KINDS.map((kind) => ({ name, kind, result: score(truth, lines, kind) }));
}).filter(({ result }) => result.stays + result.phantoms > 0);
console.log('Scores on the captures');
console.table(Object.fromEntries(captured.map(({ name, kind, result }) => [`${name}, ${kind}`, result])));
for (const { name, kind, result } of captured) {
  for (const shortfall of shortfalls(result, kind)) console.log(`Missed on ${name}: ${shortfall}`);
}

console.log(`\nSimulated scenes: runs that meet every goal, of ${SEEDS.length}`);
for (const name of Object.keys(TRIALS)) {
  const runs = SEEDS.map((seed) => runTrial(name, seed)).map((run) =>
    KINDS.flatMap((kind) => shortfalls(run[kind], kind)),
  );
  const met = runs.filter((missed) => missed.length === 0).length;
  console.log(`  ${name.padEnd(18)}${String(met).padStart(2)}  ${runs.flat().join('; ')}`.trimEnd());
}
