// Arena on a phone whose network is slow: how soon its own aim answers, and what a match of four sends it.
import { setTimeout as sleep } from 'node:timers/promises';
import { joinAsGuest, startAsGuest } from '../../support/guest.ts';
import { openPhones, PHONES, thumbsOn } from '../../support/phone.ts';
import { printFigures } from '../support/figures.ts';

const WIFI = { delayMs: 150, jitterMs: 50 };
const TURNS = 10;
const FIGHT_MS = 6000;

/**
 * Runs in the page. It counts the frames from each drag or turn to the first picture of which a good part has changed.
 * It asks for its frames after the stage has, so it sees each picture in the frame that drew it.
 */
const WATCH_PICTURES = `{
  const [side, leastStep, leastShare] = [24, 10, 0.25];
  const copy = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  let [last, frames] = [null, null];
  window.answers = [];
  for (const type of ['pointermove', 'deviceorientation']) addEventListener(type, () => (frames = 0), true);
  const look = () => {
    requestAnimationFrame(look);
    copy.drawImage(document.querySelector('[data-game] canvas'), 0, 0, side, side);
    const { data } = copy.getImageData(0, 0, side, side);
    const changed = last ? data.filter((value, index) => Math.abs(value - last[index]) > leastStep).length : 0;
    last = data;
    if (frames === null) return;
    frames++;
    if (changed < leastShare * 3 * side * side) return;
    answers.push(frames);
    frames = null;
  };
  requestAnimationFrame(look);
}`;

const turnTo = (alpha) =>
  `dispatchEvent(Object.assign(new Event('deviceorientation'), { alpha: ${alpha}, beta: 60, gamma: 0 }))`;

/** The most frames that any of some moves took to show. The first frame after a move is 1. */
async function slowestAnswer(page, move) {
  await page.evaluate('answers.length = 0');
  for (let turn = 0; turn < TURNS; turn++) {
    await move(turn % 2);
    await page.waitForFunction((count) => answers.length > count, turn);
  }
  return Math.max(...(await page.evaluate('answers')));
}

/** A guest without a page, who runs in circles, looks about and fires without a break. Returns its own undo. */
function fight(guest, seat) {
  const sending = setInterval(() => {
    const { avatars, timeMs } = guest.view.game.state;
    const yaw = timeMs / 900 + 2 * seat;
    const bearing = { yaw: yaw + 2, pitch: 0.1 * Math.sin(yaw) };
    const at = [5 * Math.cos(yaw), 3.6 * Math.sin(yaw)];
    const { placings } = avatars[seat];
    const timing = { sentMs: performance.now(), seenMs: avatars.map(() => timeMs) };
    const action = { type: 'phone', at, placings, view: bearing, aim: bearing, trigger: true, jump: false, ...timing };
    guest.send({ type: 'action', action });
  }, 30);
  return () => clearInterval(sending);
}

export async function measure() {
  const phones = await openPhones();
  const undos = [];
  try {
    const { page, wifi } = await phones.join(0, { viewport: PHONES.smallTurned, wifi: {} });
    const others = [];
    for (const seat of [1, 2, 3]) others.push(await joinAsGuest(phones.host, seat));
    undos.push(...others.map((guest) => guest.close));
    await startAsGuest(others[0], 'arena');
    await page.getByText('Touch to begin').waitFor();
    Object.assign(wifi, WIFI);

    // Nobody else moves yet, so only the phone's own aim can change its picture.
    const thumbs = await thumbsOn(page);
    await thumbs.down(1, [380, 150]);
    await page.evaluate(turnTo(0));
    await page.evaluate(WATCH_PICTURES);
    const dragFrames = await slowestAnswer(page, (isBack) => thumbs.move(1, [isBack ? 380 : 280, 150]));
    const turnFrames = await slowestAnswer(page, (isBack) => page.evaluate(turnTo(isBack ? 0 : 45)));

    undos.unshift(...others.map((guest, index) => fight(guest, index + 1)));
    await thumbs.down(2, [80, 220]);
    await thumbs.move(2, [120, 180]);
    const [bytes, startMs] = [wifi.bytesToPhone, performance.now()];
    await sleep(FIGHT_MS);
    const kBPerS = (wifi.bytesToPhone - bytes) / (performance.now() - startMs);

    printFigures(
      `Arena on a phone, with ${WIFI.delayMs} ms of delay and up to ${WIFI.jitterMs} ms of jitter each way`,
      [
        { name: `Frame that shows a drag, slowest of ${TURNS}`, value: dragFrames, atMost: 1 },
        { name: `Frame that shows a turn of the phone, slowest of ${TURNS}`, value: turnFrames, atMost: 1 },
        { name: 'Sent to a phone in a fight of four', value: kBPerS, unit: 'kB/s', atMost: 50 },
      ],
    );
  } finally {
    for (const undo of undos) undo();
    await phones.close();
  }
}
