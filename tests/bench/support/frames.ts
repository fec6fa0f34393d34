import { percentile } from './figures.ts';

/** Runs in the page before its own code: times the script of each frame, and counts its draw calls. */
export function instrument() {
  window.frames_ = [];
  let calls = 0;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      calls++;
      draw.apply(this, args);
    };
  }
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((nowMs) => {
      const startMs = performance.now();
      calls = 0;
      callback(nowMs);
      if (calls > 0) window.frames_.push({ nowMs, calls, scriptMs: performance.now() - startMs });
    });
}

/** Holds the page at its lowest quality by telling it that frames run long, and then measures the real ones. */
export async function measureFrames(page, ms) {
  await page.evaluate(() => {
    const request = window.requestAnimationFrame;
    let lateMs = 0;
    window.requestAnimationFrame = (callback) =>
      request((nowMs) => {
        lateMs = Math.min(12_000, lateMs + 400);
        callback(nowMs + lateMs);
      });
  });
  await page.waitForTimeout(2500);
  await page.evaluate('window.frames_.length = 0');
  await page.waitForTimeout(ms);
  const frames = await page.evaluate('window.frames_');
  return {
    calls: Math.max(...frames.map(({ calls }) => calls)),
    scriptMs: percentile(
      frames.map(({ scriptMs }) => scriptMs),
      95,
    ),
    perS: (1000 * (frames.length - 1)) / (frames.at(-1).nowMs - frames[0].nowMs),
  };
}
