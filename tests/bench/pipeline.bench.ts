import OSC from 'osc-js';
import { mean, percentile, printFigures, timeMs } from './support/figures.ts';
import { createTracking, FINGERS, scatteredScene, TOKENS } from './support/scenes.ts';

const FRAMES = 300;
const ROUNDS = 4;
const scene = scatteredScene(1, FRAMES);

/** The two take turns frame by frame, so that a busy machine slows both alike. */
function round() {
  const { step, count } = createTracking(scene);
  return scene.datagrams.map((bytes, frame) => ({
    oursMs: step(frame),
    oscJsMs: timeMs(() => new OSC.Packet().unpack(new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength))),
    tokens: count('token'),
    touches: count('touch'),
  }));
}

// The first round warms up the compiler.
const frames = Array.from({ length: 1 + ROUNDS }, round)
  .slice(1)
  .flat();
const all = (name) => frames.map((frame) => frame[name]);

printFigures(`Bytes to table state: ${TOKENS} moving tokens and ${FINGERS} fingers, ${frames.length} frames`, [
  { name: 'mean', value: mean(all('oursMs')), unit: 'ms' },
  { name: 'p99', value: percentile(all('oursMs'), 99), unit: 'ms', atMost: 2 },
  { name: 'osc-js decoding only, mean', value: mean(all('oscJsMs')), unit: 'ms' },
  { name: 'faster than osc-js', value: mean(all('oscJsMs')) / mean(all('oursMs')), unit: 'times', atLeast: 5 },
  { name: 'tokens held, median', value: percentile(all('tokens'), 50), atLeast: TOKENS },
  { name: 'touches held, median', value: percentile(all('touches'), 50), atLeast: FINGERS },
]);
