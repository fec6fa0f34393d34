// A page that draws few frames has no use for sixty snapshots a second, and passing them on is half of a table's cost.
import type { Page } from 'playwright-core';

const SNAPSHOT_MS = 40;

/** Runs in the page. It spaces the acknowledgements out, so the host treats the page as it treats any slow one. */
function paceAcknowledgements(everyMs: number) {
  const post = Worker.prototype.postMessage;
  let dueMs = 0;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message !== '{"type":"ack"}') return post.call(this, message, ...rest);
    dueMs = Math.max(dueMs + everyMs, performance.now());
    setTimeout(() => post.call(this, message), dueMs - performance.now());
  };
}

/** Slows the table's page to 25 snapshots a second in tests. Benchmarks and pictures keep every snapshot. */
export async function takeFewSnapshots(page: Page) {
  if (process.env.VITEST) await page.addInitScript(paceAcknowledgements, SNAPSHOT_MS);
}
