import { setTimeout as sleep } from 'node:timers/promises';
import { add, FULL_TURN, heading, rotate, sub } from '../../shared/geometry.ts';
import { encodeFrame } from '../../shared/tuio/encode.ts';
import { startGame } from '../support/play.ts';
import { hookSnapshots } from '../support/snapshot-hook.ts';
import { openTable } from '../support/table.ts';
import { cubesOf } from '../support/tracking.ts';
import { GPU_COMPOSITING } from './support/compositing.ts';
import { percentile, printFigures } from './support/figures.ts';

/** A little off the display's rate, so that datagrams meet every moment of a drawn frame. */
const FRAME_MS = 16;
const WARM_UP_FRAMES = 180;
const FRAMES = 600;
/** The last frames only make sure that the measured ones arrive. */
const TAIL_FRAMES = 60;
/** A marker goes round like a clock's hand, a step for each frame, so its place in the page tells the frame. */
const DIAL = { centre: [500, 375], radiusMm: 200, steps: 120 };
const TOKENS = { L: [150, 150], T: [850, 150], S: [150, 600], I: [850, 600] };

/** What to add to `performance.now()` to get the system's clock, which all processes share. */
function clockOffsetMs() {
  let offsetMs = -Infinity;
  // `Date.now()` is rounded down, so the difference is largest just as it ticks.
  for (const endMs = Date.now() + 100; Date.now() < endMs; )
    offsetMs = Math.max(offsetMs, Date.now() - performance.now());
  return offsetMs;
}

/** Runs in the page, and notes when it has finished with each snapshot that has taken a marker's move in. */
function listenIn({ changes, snapshot }) {
  const marker = changes.findLast(({ contact }) => contact.kind === 'marker');
  const running = snapshot?.purpose === 'game' && !snapshot.paused && !snapshot.state.outcome;
  window.seen ??= [];
  if (marker) queueMicrotask(() => window.seen.push({ ms: performance.now(), at: marker.contact.at, running }));
}

function frameAt(frame) {
  const angle = (frame / DIAL.steps) * FULL_TURN;
  const cubes = Object.entries(TOKENS).flatMap(([shape, at], i) =>
    cubesOf(shape, add(at, rotate([40, 0], 3 * angle)), angle, 1 + 4 * i),
  );
  const hand = {
    profile: '2Dobj',
    id: 0,
    symbol: 0,
    angle: 0,
    at: add(DIAL.centre, rotate([DIAL.radiusMm, 0], angle)),
  };
  return encodeFrame({ fseq: frame + 1, tableMm: [1000, 750], sightings: [...cubes, hand] });
}

const datagrams = Array.from({ length: WARM_UP_FRAMES + FRAMES + TAIL_FRAMES }, (_, frame) => frameAt(frame));

async function sendAll(send) {
  const [offsetMs, startMs] = [clockOffsetMs(), performance.now()];
  const sentMs = [];
  for (const [frame, bytes] of datagrams.entries()) {
    await sleep(Math.max(0, startMs + frame * FRAME_MS - performance.now()));
    sentMs.push(offsetMs + performance.now());
    await send(bytes);
  }
  return sentMs;
}

/** For each frame, the time until the page has it or a later one, so that a frame which is skipped counts too. */
function latenciesMs(sentMs, seen, offsetMs) {
  const arrivals = seen.map(({ ms, at, running }) => {
    const step = Math.round((heading(sub(at, DIAL.centre)) / FULL_TURN) * DIAL.steps);
    const frame = sentMs.findLastIndex((sent, i) => sent <= ms + offsetMs && (i - step) % DIAL.steps === 0);
    return { frame, ms: ms + offsetMs, running };
  });
  return Array.from({ length: FRAMES }, (_, i) => {
    const arrival = arrivals.find(({ frame }) => frame >= WARM_UP_FRAMES + i);
    if (!arrival?.running) throw new Error(`Frame ${i} did not reach a running game`);
    return arrival.ms - sentMs[WARM_UP_FRAMES + i];
  });
}

async function measure(name, switches) {
  const { page, send, close } = await openTable({ switches });
  try {
    await hookSnapshots(page, listenIn);
    await startGame(page, 'Versus', { people: 2 });
    await page.locator('[data-figure=clears]').first().waitFor();
    await page.evaluate('window.drawn = 0; (function count() { drawn++; requestAnimationFrame(count); })()');
    const sentMs = await sendAll(send);
    const { seen, drawn } = await page.evaluate(() => ({ seen: window.seen, drawn: window.drawn }));
    const all = latenciesMs(sentMs, seen, await page.evaluate(clockOffsetMs));
    return [
      { name: `${name}: median`, value: percentile(all, 50), unit: 'ms', atMost: 3 },
      { name: `${name}: p99`, value: percentile(all, 99), unit: 'ms', atMost: 10 },
      { name: `${name}: frames drawn`, value: (1000 * drawn) / (sentMs.at(-1) - sentMs[0]), unit: 'a second' },
    ];
  } finally {
    await close();
  }
}

printFigures(`Datagram sent to state in the page, during a game: ${FRAMES} frames, one every ${FRAME_MS} ms`, [
  ...(await measure('as launched', [])),
  ...(await measure('composited in the GPU process', GPU_COMPOSITING)),
]);
