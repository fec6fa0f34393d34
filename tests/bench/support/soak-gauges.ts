// Gauges on all that a running kiosk holds: its heaps, its page's nodes and graphics, its sockets and its files.
import { on } from 'node:events';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { kilobytes } from './soak.ts';

const THREADS = ['supervisor', 'host', 'match'];
/** Any other worker ends with its job, so it is only counted. */
const LASTING_WORKERS = /(camera|socket)-worker/;

/** Runs in the page before its own code. A resource lives until it is deleted or collected. */
function countResources() {
  const gl = WebGL2RenderingContext.prototype;
  const live = new Set();
  const refs = new WeakMap();
  for (const kind of ['Buffer', 'Texture', 'Program', 'Shader', 'VertexArray', 'Framebuffer', 'Renderbuffer']) {
    const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
    gl[`create${kind}`] = function (...args) {
      const resource = create.apply(this, args);
      refs.set(resource, new WeakRef(resource));
      live.add(refs.get(resource));
      return resource;
    };
    gl[`delete${kind}`] = function (resource) {
      live.delete(refs.get(resource));
      remove.call(this, resource);
    };
  }
  window.countLiveResources = () => {
    for (const ref of live) if (!ref.deref()) live.delete(ref);
    return live.size;
  };
}

/** Takes effect when the page next loads. */
export const watchGraphics = (page) => page.addInitScript(`globalThis.__name = (f) => f; (${countResources})()`);

/** Playwright gives no DevTools session on a worker, so its messages are wrapped in those of the browser's session. */
async function attach(browser, targetId) {
  const { sessionId } = await browser.send('Target.attachToTarget', { targetId, flatten: false });
  let lastId = 0;
  /** Gives a command's result, and the chunks of a heap snapshot that came with it. */
  async function send(method) {
    const id = ++lastId;
    const messages = on(browser, 'Target.receivedMessageFromTarget');
    await browser.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) });
    const chunks = [];
    for await (const [received] of messages) {
      const message = JSON.parse(received.message);
      if (message.method === 'HeapProfiler.addHeapSnapshotChunk') chunks.push(message.params.chunk);
      if (message.id === id) return { ...message.result, chunks };
    }
  }
  return { send, detach: () => browser.send('Target.detachFromTarget', { sessionId }) };
}

const bytesIn = (folder, isWanted) =>
  readdirSync(folder, { recursive: true })
    .filter(isWanted)
    .map((file) => statSync(join(folder, file), { throwIfNoEntry: false }))
    .reduce((sum, stats) => sum + (stats?.isFile() ? stats.size : 0), 0);

export async function openGauges({ page, dataDir }, probes) {
  const browser = await page.context().browser().newBrowserCDPSession();
  const ask = async (thread, code) => Number(await probes.evaluate(thread, code));

  /** Visits the page and each of its workers, by such names as `camera worker`. */
  async function forEachTarget(action) {
    for (const { type, url, targetId } of (await browser.send('Target.getTargets')).targetInfos) {
      const name = type === 'page' ? type : LASTING_WORKERS.exec(url)?.[0].replace('-', ' ');
      if (!name) continue;
      const { send, detach } = await attach(browser, targetId);
      await action(name, send);
      await detach();
    }
  }

  /** What must stay flat. */
  async function read() {
    const gauges = {};
    for (const thread of THREADS) gauges[`${thread} heap in kB`] = kilobytes(await ask(thread, 'heapBytes()'));
    await forEachTarget(async (name, send) => {
      // The document's nodes go only in the collection after the one that frees their wrappers.
      await send('HeapProfiler.collectGarbage');
      await send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
      gauges[`${name} heap in kB`] = kilobytes(usedSize + backingStorageSize);
      if (name !== 'page') return;
      const { nodes, jsEventListeners } = await send('Memory.getDOMCounters');
      Object.assign(gauges, { 'DOM nodes': nodes, 'DOM listeners': jsEventListeners });
    });
    return {
      ...gauges,
      'WebGL objects': await page.evaluate('countLiveResources()'),
      workers: page.workers().length,
      'host sockets': await ask(
        'host',
        `process.getActiveResourcesInfo().filter((kind) => /TCP|UDP/.test(kind)).length`,
      ),
      'host file descriptors': await ask('host', `readdirSync('/dev/fd').length`),
    };
  }

  /** The study log keeps every game on purpose, so it is weighed apart. */
  const weighData = () => ({
    studyKb: kilobytes(bytesIn(dataDir, (file) => file.startsWith('study'))),
    otherDataKb: kilobytes(bytesIn(dataDir, (file) => !file.startsWith('study'))),
  });

  /** Writes a snapshot of every heap, and gives the files by the heaps' names. */
  async function snapshot(folder, label) {
    const files = {};
    const fileOf = (name) => (files[name] = join(folder, `${name.replace(' ', '-')}-${label}.heapsnapshot`));
    // A thread that writes one falls silent. Its watcher stands still until then, or it would replace that thread.
    const writings = THREADS.map((thread, index) => {
      const watched = THREADS[index + 1];
      const wait = watched
        ? `while (!existsSync(${JSON.stringify(`${fileOf(watched)}.done`)})) Atomics.wait(lock, 0, 0, 50);`
        : '';
      const code = `((lock) => { ${wait} writeHeapSnapshot(${JSON.stringify(fileOf(thread))}) })(new Int32Array(new SharedArrayBuffer(4)))`;
      return probes.evaluate(thread, code).then(() => writeFileSync(`${fileOf(thread)}.done`, ''));
    });
    await Promise.all(writings);
    await forEachTarget(async (name, send) =>
      writeFileSync(fileOf(name), (await send('HeapProfiler.takeHeapSnapshot')).chunks.join('')),
    );
    return files;
  }

  return { read, weighData, snapshot };
}
