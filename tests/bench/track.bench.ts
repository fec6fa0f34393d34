import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CLI, makeFolder, removeFolder } from '../support/cli.ts';
import { readFixture } from '../support/tracking.ts';
import { percentile, printFigures, timeMs } from './support/figures.ts';

const RUNS = 3;
/** Long enough for the table to empty. */
const PAUSE_MS = 5000;

/** Captures, one after the other, as one. */
function joined(names) {
  const lines = [readFixture(names[0])[0]];
  let startMs = 0;
  for (const name of names) {
    for (const line of readFixture(name).slice(1)) lines.push({ ...line, t: startMs + line.t });
    startMs = lines.at(-1).t + PAUSE_MS;
  }
  return lines;
}

function measure(name, lines) {
  const folder = makeFolder({ capture: gzipSync(lines.map((line) => JSON.stringify(line)).join('\n')) });
  function run() {
    const { status, stderr } = spawnSync(process.execPath, [CLI, 'track', join(folder, 'capture')], {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    if (status !== 0) throw new Error(`${stderr}`);
  }
  const runsMs = Array.from({ length: RUNS }, () => timeMs(run));
  removeFolder(folder);
  const tookMs = percentile(runsMs, 50);
  const datagrams = lines.length - 1;
  return [
    { name: `${name}: ${datagrams} datagrams, ${Math.round(lines.at(-1).t / 1000)} s`, value: tookMs, unit: 'ms' },
    { name: `${name}: each datagram`, value: (1000 * tookMs) / datagrams, unit: 'µs' },
  ];
}

printFigures(`tumtris track, with start-up: median of ${RUNS} runs`, [
  ...measure('small', joined(['fingers'])),
  ...measure('large', joined(Array(5).fill(['drag', 'hands', 'packed', 'mixed']).flat())),
]);
