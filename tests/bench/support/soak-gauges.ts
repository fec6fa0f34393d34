// Opens the table with gauges on what its three heaps and its graphics context hold.
import { openProbes } from '../../support/probes.ts';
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

export async function openGaugedTable(options) {
  const probes = await openProbes();
  const table = await openTable({ ...options, env: probes.env });
  const { page } = table;
  await page.addInitScript(`globalThis.__name = (f) => f; (${countResources})()`);
  await page.reload();
  await page.locator('canvas').waitFor();
  const devTools = await page.context().newCDPSession(page);
  const threadKb = async (thread) => kilobytes(Number(await probes.evaluate(thread, 'heapBytes()')));

  async function readGauges() {
    return {
      'host heap in kB': await threadKb('host'),
      'page heap in kB': await heapKb((method) => devTools.send(method)),
      'match heap in kB': await threadKb('match'),
      'DOM nodes': (await devTools.send('Memory.getDOMCounters')).nodes,
      ...(await page.evaluate('liveResources()')),
    };
  }
  return { ...table, readGauges };
}
