import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { DOUBLE_TAP } from '../../shared/game-kit/gestures.ts';
import { approach, distance } from '../../shared/geometry.ts';
import { cellCentres } from '../../shared/shapes.ts';
import { encodeFrame } from '../../shared/tuio/encode.ts';
import { catchUp } from './subscriber.ts';
import { subscribeBeside } from './table.ts';

/** No test shows a table at so many pixels to the millimetre that a double tap reaches further. */
const NEAR_PX = 40;
let lastPressPx = [0, 0];

const FRAME_MS = 16;
/** A brisk hand, for each frame. */
const STEP = { mm: 12, radians: 0.1 };

/** Subscribes to the page's match. Returns a function that gives its snapshot, events' types and contacts. */
export async function watchGame(page) {
  await page.locator('canvas').waitFor();
  const staff = await subscribeBeside(page);
  // Sixty snapshots a second would cost the host and the test more than all that the test does with them.
  staff.answers = false;
  return async () => {
    await catchUp(staff);
    return { ...staff.snapshot, events: staff.events.map(({ type }) => type), contacts: [...staff.state.values()] };
  };
}

const POLL_MS = { every: 30, atMost: 60_000 };

/** Polls until `find` gives something, and returns that. Benchmarks use it too, so it cannot use Vitest's polling. */
export async function until(read, find) {
  let cause: unknown;
  for (const endMs = performance.now() + POLL_MS.atMost; performance.now() < endMs; await sleep(POLL_MS.every)) {
    try {
      const found = find(await read());
      if (found) return found;
    } catch (error) {
      // What is looked for may lie in a state that is not there yet.
      cause = error;
    }
  }
  throw new Error(`Waited in vain for ${find}`, { cause });
}

const SIZES_MM = { finger: 12, palm: 85 };

/**
 * A steady-light tracker that sends TUIO over UDP. Things are laid on it, slid about and lifted.
 * `lens` says where its camera sees a point of the picture, both from 0 to 1.
 */
export function startTracker(send, { tableMm = [1000, 750], lens = (at) => at, source = 'tumtris' } = {}) {
  const things = new Set();
  let [fseq, lastId] = [0, 0];
  const seen = (at) => lens([at[0] / tableMm[0], at[1] / tableMm[1]]).map((share, axis) => share * tableMm[axis]);
  const sightingsOf = ({ id, shape, pose }) => {
    if (typeof shape === 'number')
      return [{ profile: '2Dobj', id, symbol: shape, at: seen(pose.at), angle: pose.angle }];
    const sideMm = SIZES_MM[shape] ?? 30;
    const points = shape in SIZES_MM ? [pose.at] : cellCentres(shape, pose, 50);
    return points.map((at, cube) => ({ profile: '2Dblb', id: id + cube, at: seen(at), sizeMm: [sideMm, sideMm] }));
  };
  const timer = setInterval(() => {
    for (const thing of things) thing.pose = approach(thing.pose, thing.target, STEP.mm, STEP.radians);
    send(encodeFrame({ fseq: ++fseq, tableMm, source, sightings: [...things].flatMap(sightingsOf) }));
  }, FRAME_MS);

  async function frames(count) {
    for (const last = fseq + count; fseq < last; ) await sleep(FRAME_MS / 2);
  }

  /** Lays a token by its shape, a marker by its symbol, a `palm` or a `finger`. */
  function lay(pose, shape = 'finger') {
    lastId += 4;
    const thing = { id: lastId, shape, pose, target: pose };
    things.add(thing);
    return {
      async slide(target) {
        thing.target = target;
        while (thing.pose !== target) await frames(1);
        await frames(3);
      },
      lift: () => things.delete(thing),
      /** Lifts it for a quarter of a second. */
      async hop() {
        things.delete(thing);
        await frames(16);
        things.add(thing);
      },
    };
  }

  async function tap(at) {
    const finger = lay({ at, angle: 0 });
    await frames(6);
    finger.lift();
    await frames(14);
  }

  return { lay, tap, frames, stop: () => clearInterval(timer) };
}

/** Where on the table an element lies: its middle, or `across` of the way along it. */
export async function placeOf(page, locator, across = 0.5, tableWidthMm = 1000) {
  await locator.click({ trial: true });
  const [box, canvas] = [await locator.boundingBox(), await page.locator('canvas').boundingBox()];
  const mmPerPx = tableWidthMm / canvas.width;
  return [(box.x + box.width * across - canvas.x) * mmPerPx, (box.y + box.height / 2 - canvas.y) * mmPerPx];
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Waits until a press at the same place as the last one no longer counts as the second half of a double tap. */
export const pastDoubleTap = () => sleep(DOUBLE_TAP.ms);

/** Presses buttons in turn, by their names. Where one lies under the last, it waits as a person would. */
export async function pressAll(page, ...names) {
  for (const name of names) {
    const target = button(page, name).first();
    await target.waitFor();
    const { x, y, width, height } = await target.boundingBox();
    const at = [x + width / 2, y + height / 2];
    if (distance(at, lastPressPx) < NEAR_PX) await pastDoubleTap();
    await target.click();
    lastPressPx = at;
  }
}

/** Waits until a tracker has been heard. The tray then goes, and the menu takes a few frames to find its new size. */
export async function trayHasGone(page) {
  await page.locator('aside').waitFor({ state: 'detached' });
  await page.evaluate(
    '(async () => { for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame); })()',
  );
}

/** The card on the home screen that starts a mode. A game's tab may have the same title. */
export const modeCard = (page, title) => button(page.getByRole('group', { name: /^(Modes|Spielarten)$/ }), title);

/** Waits until a mode has begun, and skips its lesson if it opens with one. */
export async function skipLesson(page, press = (one) => one.click()) {
  await button(page, 'Skip').or(button(page, 'Menu')).first().waitFor();
  if (!(await button(page, 'Skip').isVisible())) return;
  await pastDoubleTap();
  await press(button(page, 'Skip'));
  await pastDoubleTap();
  await button(page, 'Menu').waitFor();
}

/**
 * Goes from the home screen into the mode with this title, past its lesson. Returns what `watchGame` does.
 * `game` is the tab to press first, `people` the number of seats that people get, and `choices` maps the labels of
 * other rows of the options to the buttons to press there.
 */
export async function startGame(page, title, { game, people = 0, choices = {}, press = (one) => one.click() } = {}) {
  const read = await watchGame(page);
  if (game) await press(page.getByRole('group', { name: 'Games' }).getByRole('button', { name: game, exact: true }));
  if (people === 0 && Object.keys(choices).length === 0) await press(modeCard(page, title));
  else {
    await press(button(page, `Options: ${title}`));
    for (let seat = 0; seat < people; seat++) await press(button(page, 'Person').nth(seat));
    for (const [name, value] of Object.entries(choices))
      await press(button(page.getByRole('group', { name, exact: true }), value));
    await press(button(page, 'Play'));
  }
  await skipLesson(page, press);
  await until(read, ({ purpose }) => purpose === 'game');
  return read;
}

async function command(page, request) {
  const { socket, send } = await subscribeBeside(page);
  send(request);
  socket.close();
  await once(socket, 'close');
}

/** Runs the match faster for a test that waits on the game, or slower for one whose hand cannot keep up. */
export const setMatchSpeed = (page, factor) => command(page, { type: 'speed', factor });

/** Moves the page's clock on. */
export const skipTime = (page, seconds) => command(page, { type: 'skip-time', ms: seconds * 1000 });

/** Taps twice at an element's middle, the second time once `hasChanged` resolves. By their stamps, they are 0.2 s apart. */
export async function doubleTap(page, locator, hasChanged) {
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  const devTools = await page.context().newCDPSession(page);
  const firstS = Date.now() / 1000;
  async function tap(timestamp) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }
  await tap(firstS);
  await hasChanged();
  await tap(firstS + 0.2);
}
