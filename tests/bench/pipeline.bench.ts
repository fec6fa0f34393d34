import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { mean, percentile, printFigures } from './support/figures.ts';
import { createTracking, FINGERS, scatteredScene, TOKENS } from './support/scenes.ts';

const FRAMES = 600;
const ROUNDS = 4;
const scene = scatteredScene(1, FRAMES);

const oscJs = new Worker(new URL('support/osc-js-thread.mjs', import.meta.url));
const frames = [];
// The two take turns, so that a busy machine slows both alike. The first round warms up the compiler.
for (let round = 0; round <= ROUNDS; round++) {
  oscJs.postMessage(scene.frames.flat());
  const [oscJsMs] = await once(oscJs, 'message');
  const { step, count } = createTracking(scene);
  const timed = oscJsMs.map((ms, frame) => ({
    oscJsMs: ms,
    oursMs: step(frame),
    tokens: count('token'),
    touches: count('touch'),
  }));
  if (round > 0) frames.push(...timed);
}
await oscJs.terminate();
const all = (name) => frames.map((frame) => frame[name]);

printFigures(`Bytes to table state: ${TOKENS} moving tokens and ${FINGERS} fingers, ${frames.length} frames`, [
  { name: 'mean', value: mean(all('oursMs')), unit: 'ms' },
  { name: 'p99', value: percentile(all('oursMs'), 99), unit: 'ms', atMost: 2 },
  { name: 'osc-js decoding only, mean', value: mean(all('oscJsMs')), unit: 'ms' },
  { name: 'faster than osc-js', value: mean(all('oscJsMs')) / mean(all('oursMs')), unit: 'times', atLeast: 5 },
  { name: 'tokens held, median', value: percentile(all('tokens'), 50), atLeast: TOKENS },
  { name: 'touches held, median', value: percentile(all('touches'), 50), atLeast: FINGERS },
]);
