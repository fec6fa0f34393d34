// Drawing in software takes most of a core for each page, and no test needs sixty frames a second.
import type { Page } from 'playwright-core';

const FRAME_MS = 80;

/** Runs in the page. All callbacks that have been asked for by then share one real frame. */
const scriptFor = (frameMs: number) => `{
  const request = requestAnimationFrame;
  const waiting = new Map();
  let [lastId, lastMs, isDue] = [0, 0, false];
  const run = (nowMs) => {
    [lastMs, isDue] = [performance.now(), false];
    for (const [id, callback] of [...waiting]) {
      if (!waiting.delete(id)) continue;
      try { callback(nowMs); } catch (error) { reportError(error); }
    }
  };
  window.requestAnimationFrame = (callback) => {
    if (!isDue) setTimeout(() => request(run), lastMs + ${frameMs} - performance.now());
    isDue = true;
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
}`;

export const slowFrames = (page: Page, frameMs: number) => page.addInitScript(scriptFor(frameMs));

/** Slows a page to about ten frames a second in tests. Benchmarks and pictures keep every frame. */
export async function drawFewFrames(page: Page) {
  if (process.env.VITEST) await slowFrames(page, FRAME_MS);
}
