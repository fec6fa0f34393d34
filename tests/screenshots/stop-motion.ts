// Draws the table's page one frame at a time, so that a picture is the same however slow the machine is.
import { pastDoubleTap, setMatchSpeed, skipLesson, until } from '../support/play.ts';
import { hookSnapshots } from '../support/snapshot-hook.ts';
import { openTable } from '../support/table.ts';

/** The stage takes frames of this length for smooth, so it keeps its best quality. */
export const FRAME_MS = 25;
/** After this many frames, views have glided to the state and earlier callouts have gone. */
export const SETTLING_FRAMES = 80;
const HASTE = 8;

/** Runs in the page. Frames wait for `drawFrame`, and so do timers and CSS animations after `holdTimers`. */
const CLOCK = `{
  const waiting = new Map();
  let [lastId, nowMs] = [1e6, 0];
  const later = (callback, ms = 0) => (waiting.set(++lastId, { callback, dueMs: nowMs + ms }), lastId);
  window.requestAnimationFrame = (callback) => later(callback);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.holdTimers = () => {
    const clear = clearTimeout;
    window.setTimeout = later;
    window.clearTimeout = (id) => waiting.delete(id) || clear(id);
    window.holdsTimers = true;
  };
  window.drawFrame = () => {
    nowMs += ${FRAME_MS};
    for (const [id, { callback, dueMs }] of [...waiting]) if (dueMs <= nowMs && waiting.delete(id)) callback(nowMs);
    for (const animation of window.holdsTimers ? document.getAnimations() : []) {
      if (animation.playState === 'running') animation.currentTime = 0;
      animation.pause();
      animation.currentTime += ${FRAME_MS};
    }
  };
}`;

export async function drawFrames(page, count) {
  for (let frame = 0; frame < count; frame++) await page.evaluate('drawFrame()');
}

/** Opens a desktop's page, presses the buttons, each given as its name or as `[name, which]`, and hands it to `use`. */
export async function onTable(press, use) {
  const { page, close } = await openTable({
    args: ['--seed=3'],
    viewport: { width: 1320, height: 750 },
    table: { kind: 'desktop' },
  });
  try {
    await page.addInitScript(CLOCK);
    await page.reload();
    for (const step of press) {
      const [label, nth = 0] = [step].flat();
      await page.getByRole('button', { name: label, exact: true }).nth(nth).click();
      await pastDoubleTap();
    }
    if (press.length > 0) await skipLesson(page);
    await use(page);
  } finally {
    await close();
  }
}

/** Runs in the page. It tapes the game's snapshots, and shows the page only the one that `showTaped` has chosen. */
function tape(message) {
  const { snapshot, events } = message;
  if (snapshot?.purpose !== 'game') return;
  window.taped ??= [];
  window.taped.push({ snapshot, events });
  Object.assign(message, window.shown ?? window.taped[0], { events: window.dueEvents?.splice(0) ?? [] });
  window.onShown?.();
}

/**
 * Lets the game run unseen until `isReady` holds of its state, and for `afterMs` more. Returns that moment's game time.
 * The game is hastened until `slowFromMs`, and from then on the tape has every tick.
 */
export async function tapeUntil(page, isReady, { afterMs = 0, slowFromMs = Number.POSITIVE_INFINITY } = {}) {
  const reaches = (timeMs) => `window.taped?.at(-1).snapshot.state.timeMs >= ${timeMs}`;
  const waitFor = (condition) =>
    until(
      () => page.evaluate(condition),
      (found) => found,
    );
  await hookSnapshots(page, tape);
  await setMatchSpeed(page, HASTE);
  if (Number.isFinite(slowFromMs)) await waitFor(reaches(slowFromMs)).then(() => setMatchSpeed(page, 1));
  const timeMs = await waitFor(
    `window.taped?.find(({ snapshot, events }) => (${isReady})({ ...snapshot.state, events }))?.snapshot.state.timeMs`,
  );
  await waitFor(reaches(timeMs + afterMs));
  await setMatchSpeed(page, 0.5);
  await page.evaluate('holdTimers()');
  return timeMs;
}

/** Shows the page the taped game as it was at `timeMs`, with the events of the `spanMs` before. */
export const showTaped = (page, timeMs, spanMs) =>
  page.evaluate(`new Promise((resolve) => {
    const past = taped.filter(({ snapshot }) => snapshot.state.timeMs <= ${timeMs});
    window.shown = past.at(-1);
    window.dueEvents = past.filter(({ snapshot }) => snapshot.state.timeMs > ${timeMs - spanMs}).flatMap(({ events }) => events);
    window.onShown = resolve;
  })`);
