// Sticks and Stones on a phone: how soon its own strokes and aim answer on a slow network, and what it is sent.
import { setTimeout as sleep } from 'node:timers/promises';
import { heldStones } from '../../../shared/games/sticks-and-stones/gestures.ts';
import { add, rotate } from '../../../shared/geometry.ts';
import { joinAsGuest, startAsGuest } from '../../support/guest.ts';
import { openPhones, PHONES } from '../../support/phone.ts';
import { until } from '../../support/play.ts';
import { sticksPlayer } from '../../support/sticks-player.ts';
import { connect } from '../../support/subscriber.ts';
import { AWKWARD, ring } from '../../unit/sticks-and-stones/table.ts';
import { percentile, printFigures } from '../support/figures.ts';

const SLOW_WIFI = { delayMs: 150, jitterMs: 50 };
const MOVES = 20;
/** Strokes are drawn in the first colour, and the sling's bands in the second. */
const [CHALK, GOLD] = [0xf4f1e4, 0xffd76a];
const LAYOUT = { unitsPerMm: 1, markers: [12, 13, 14].map((id) => ({ id, at: [0, 0], angle: 0 })) };
const SAMPLE_MS = 100;

/** Runs in the page: whether the pixels of `window.colour` have moved by the end of the frame that follows each move. */
const WATCH_PIXELS = `{
  const canvas = document.querySelector('[data-camera] > canvas');
  const sum = () => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let places = 0;
    for (let at = 0; at < data.length; at += 4)
      if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === window.colour) places += at;
    return places;
  };
  addEventListener('pointermove', () => {
    const before = sum();
    requestAnimationFrame(() => window.answers.push(sum() !== before));
  }, { capture: true });
}`;

/** Runs in the page: keeps the longest time from one frame to the next. */
const WATCH_FRAMES = `{
  let lastMs = performance.now();
  window.longestFrameMs = 0;
  requestAnimationFrame(function frame() {
    window.longestFrameMs = Math.max(window.longestFrameMs, performance.now() - lastMs);
    lastMs = performance.now();
    requestAnimationFrame(frame);
  });
}`;

/** Moves a finger along an arc, and leaves it down. With reduced motion, nothing else in the picture moves. */
async function percentAnswered(page, player, colour) {
  const middle = await player.middle();
  await page.evaluate(`Object.assign(window, { colour: ${colour}, answers: [] }); 0`);
  await player.slide(middle);
  for (let move = 1; move <= MOVES; move++) {
    await player.thumbs.move(1, add(middle, rotate([60, 0], 1 + 0.25 * move)));
    await page.waitForFunction((count) => window.answers.length >= count, move);
  }
  return (100 * (await page.evaluate('answers')).filter(Boolean).length) / MOVES;
}

/** Samples a phone's bytes. Returns the function that stops, and gives the most kB in any one second. */
function watchBytes(wifi) {
  const samples = [];
  const timer = setInterval(() => samples.push([performance.now(), wifi.bytesToPhone]), SAMPLE_MS);
  return () => {
    clearInterval(timer);
    const inSecondTo = ([endMs, bytes]) => bytes - samples.find(([ms]) => ms >= endMs - 1000)[1];
    return percentile(samples.map(inSecondTo), 100) / 1000;
  };
}

export async function measure() {
  const phones = await openPhones({ args: ['--seed=1'] });
  try {
    const table = await connect(phones.host, { role: 'staff' });
    const now = () => sleep(1).then(() => table.snapshot.state);
    const other = await joinAsGuest(phones.host, 1);
    let serial = 0;
    const act = (action) => other.send({ type: 'action', action: { type: 'act', action, serial: ++serial } });
    const context = { reducedMotion: 'reduce' };
    const { page, wifi } = await phones.join(0, { viewport: PHONES.smallTurned, wifi: {}, context });
    await startAsGuest(other, 'sticks-and-stones');
    await page.locator('[data-camera]').waitFor();
    await page.evaluate('document.fonts.ready');
    const loadedKb = wifi.bytesToPhone / 1000;
    const player = await sticksPlayer(page, 0, now);
    await page.evaluate(WATCH_PIXELS);
    await page.evaluate(WATCH_FRAMES);

    // The other phone hands in a drawing with the most corners that there may be, and then draws on it twice a second.
    const endBuilding = watchBytes(wifi);
    act({ type: 'scan', board: { outlines: AWKWARD['a comb'], layout: LAYOUT } });
    for (let stroke = 0; stroke < 6; stroke++)
      await sleep(500).then(() => act({ type: 'draw', tool: 'pen', path: ring([100 + 150 * stroke, 100], 40) }));
    await sleep(500);
    const building = endBuilding();

    act({ type: 'landscape' });
    act({ type: 'fight' });
    await page.getByText('Your turn!').waitFor();
    const longestFrameMs = await page.evaluate('longestFrameMs');
    Object.assign(wifi, SLOW_WIFI);
    const endFight = watchBytes(wifi);
    const strokes = await percentAnswered(page, player, CHALK);
    const liftedMs = performance.now();
    await player.lift();
    await until(now, (state) => heldStones(state).length > 0);
    const heardMs = performance.now() - liftedMs;
    await sleep(1000);
    const aim = await percentAnswered(page, player, GOLD);
    await player.lift();
    await sleep(2500);
    printFigures(
      `Sticks and Stones on a phone's flat view. Answers are counted with ${SLOW_WIFI.delayMs} ms of delay each way, and jitter`,
      [
        { name: 'bytes until usable', value: loadedKb, unit: 'kB', atMost: 300 },
        { name: 'moves of a stroke drawn in the same frame', value: strokes, unit: '%', atLeast: 100 },
        { name: 'moves of a pull drawn in the same frame', value: aim, unit: '%', atLeast: 100 },
        { name: 'meanwhile, from the phone to the table', value: heardMs, unit: 'ms' },
        { name: 'busiest second while 5000 corners are scanned and drawn on', value: building, unit: 'kB', atMost: 50 },
        { name: 'longest frame meanwhile', value: longestFrameMs, unit: 'ms', atMost: 1000 },
        { name: 'busiest second of a turn', value: endFight(), unit: 'kB', atMost: 50 },
      ],
    );
    other.close();
    table.socket.close();
  } finally {
    await phones.close();
  }
}
