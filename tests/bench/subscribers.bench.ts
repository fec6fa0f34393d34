import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { startGame } from '../support/play.ts';
import { hookSnapshots } from '../support/snapshot-hook.ts';
import { keyFor, socketUrl } from '../support/subscriber.ts';
import { openTable } from '../support/table.ts';
import { GPU_COMPOSITING } from './support/compositing.ts';
import { percentile, printFigures } from './support/figures.ts';

/** The audiences take turns, so that each meets the same moments of a game and the same load on the machine. */
const ROUNDS = 6;
const MOVES = 50;
const AUDIENCES = { alone: {}, 'eight viewers': { count: 8 }, 'one stalled viewer': { count: 1, isStalled: true } };

/** Runs in the page: the time from each move of the mouse until the page has finished with the snapshot that has it. */
function timeMoves({ changes }) {
  if (!window.latencies) {
    window.latencies = [];
    window.addEventListener('pointermove', () => Object.assign(window, { movedMs: performance.now() }), true);
  }
  if (changes.some(({ phase }) => phase === 'move'))
    queueMicrotask(() => {
      window.latencies.push(performance.now() - window.movedMs);
      window.onTimed?.();
    });
}

/** It stands for another device, so it reads each message and does no work on it. A stalled one does not even read. */
async function openViewer(table, isStalled) {
  const key = await keyFor(table, { role: 'viewer' });
  const socket = new WebSocket(socketUrl(table.address.replace(/key=\w+/, `key=${key}`)));
  socket.on('message', () => isStalled || socket.send('{"type":"ack"}'));
  await once(socket, 'open');
  if (isStalled) socket.pause();
  return socket;
}

async function measure(name, switches) {
  const table = await openTable({ switches, args: ['--seed=1'] });
  const { page } = table;
  const times = Object.fromEntries(Object.keys(AUDIENCES).map((audience) => [audience, []]));
  try {
    await hookSnapshots(page, timeMoves);
    await startGame(page, 'Versus', { people: 2 });
    await page.mouse.move(100, 600);
    await sleep(4000);
    await page.mouse.down();
    for (let round = 0; round < ROUNDS; round++) {
      for (const [audience, { count = 0, isStalled }] of Object.entries(AUDIENCES)) {
        const viewers = await Promise.all(Array.from({ length: count }, () => openViewer(table, isStalled)));
        for (let move = 1; move <= MOVES; move++) {
          await page.mouse.move(100 + move, 600);
          // The next move waits for this one's answer, so that each answer is timed against its own move.
          await page.evaluate(
            (count) => window.latencies.length >= count || new Promise((onTimed) => Object.assign(window, { onTimed })),
            move,
          );
        }
        times[audience].push(...(await page.evaluate('latencies.splice(0)')));
        for (const viewer of viewers) viewer.terminate();
      }
    }
  } finally {
    await table.close();
  }
  const median = (audience) => percentile(times[audience], 50);
  return [
    { name: `${name}: median`, value: median('alone'), unit: 'ms', atMost: 5 },
    { name: `${name}: p99`, value: percentile(times.alone, 99), unit: 'ms' },
    { name: `${name}: eight viewers add`, value: median('eight viewers') - median('alone'), unit: 'ms', atMost: 1 },
    { name: `${name}: a stalled viewer adds`, value: median('one stalled viewer') - median('alone'), unit: 'ms' },
  ];
}

printFigures(`The page's mouse event to state in the page, during Versus: ${ROUNDS * MOVES} moves for each audience`, [
  ...(await measure('as launched', [])),
  ...(await measure('composited in the GPU process', GPU_COMPOSITING)),
]);
