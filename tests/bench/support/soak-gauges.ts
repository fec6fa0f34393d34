// Opens the table with gauges on what its three heaps and its graphics context hold.
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:net';
import { openTable } from '../../support/table.ts';
import { kilobytes } from './soak.ts';

/** Runs in the page before its own code. A resource lives until it is deleted or collected. */
function countResources() {
  const gl = WebGL2RenderingContext.prototype;
  const kinds = ['Buffer', 'Texture', 'Program', 'VertexArray', 'Framebuffer', 'Renderbuffer'].map((kind) => {
    const live = new Set();
    const refs = new WeakMap();
    const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
    gl[`create${kind}`] = function () {
      const resource = create.call(this);
      refs.set(resource, new WeakRef(resource));
      live.add(refs.get(resource));
      return resource;
    };
    gl[`delete${kind}`] = function (resource) {
      live.delete(refs.get(resource));
      remove.call(this, resource);
    };
    return () => [`WebGL${kind} objects`, [...live].filter((ref) => ref.deref()).length];
  });
  window.liveResources = () => Object.fromEntries(kinds.map((count) => count()));
}

async function heapKb(send) {
  await send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
  return kilobytes(usedSize + backingStorageSize);
}

/** Playwright has no DevTools session for a worker, so its commands go through the page's. */
async function attachToWorker(devTools) {
  const { targetInfos } = await devTools.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ type }) => type === 'worker');
  const { sessionId } = await devTools.send('Target.attachToTarget', { targetId, flatten: false });
  const answers = new EventEmitter();
  devTools.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, result } = JSON.parse(message);
    answers.emit(`${id}`, result);
  });
  let lastId = 0;
  return async (method) => {
    const answer = once(answers, `${++lastId}`);
    await devTools.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: lastId, method }) });
    return (await answer)[0];
  };
}

export async function openGaugedTable(options) {
  const server = createServer().listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  process.env.TUMTRIS_SOAK_PORT = `${server.address().port}`;
  process.env.NODE_OPTIONS = `--import=${new URL('host-probe.mjs', import.meta.url)}`;
  const [[host], table] = await Promise.all([once(server, 'connection'), openTable(options)]);
  const { page } = table;
  await page.addInitScript(`globalThis.__name = (f) => f; (${countResources})()`);
  await page.reload();
  await page.locator('canvas').waitFor();
  const devTools = await page.context().newCDPSession(page);
  const sendToWorker = await attachToWorker(devTools);

  async function readGauges() {
    host.write('?');
    return {
      'host heap in kB': kilobytes(Number(`${await once(host, 'data')}`)),
      'page heap in kB': await heapKb((method) => devTools.send(method)),
      'worker heap in kB': await heapKb(sendToWorker),
      'DOM nodes': (await devTools.send('Memory.getDOMCounters')).nodes,
      ...(await page.evaluate('liveResources()')),
    };
  }
  return { ...table, readGauges };
}
