import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

/** Gives the environment for a host, and a way to run code in its `supervisor`, `host` or `match` thread once it is up. */
export async function openProbes() {
  const threads = {};
  const server = createServer((socket) => {
    const lines = createInterface({ input: socket.unref() }).on('error', () => {});
    lines.once('line', (name) => Object.assign(threads, { [name]: { socket, lines } }));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    env: {
      TUMTRIS_PROBE_PORT: `${server.address().port}`,
      NODE_OPTIONS: `--import=${new URL('probe.mjs', import.meta.url)}`,
    },
    async evaluate(thread, code) {
      threads[thread].socket.write(`${code}\n`);
      return (await once(threads[thread].lines, 'line'))[0];
    },
  };
}
