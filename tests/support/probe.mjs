// Loaded into each thread of a host by `openProbes`. It runs each line that it is sent, and answers with the result.
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { isMainThread } from 'node:worker_threads';
import { heapBytes } from './heap.mjs';

const socket = connect(Number(process.env.TUMTRIS_PROBE_PORT), '127.0.0.1').unref();
socket.on('error', () => {}).write(isMainThread ? 'host\n' : 'match\n');
createInterface({ input: socket }).on('line', (code) =>
  socket.write(`${new Function('heapBytes', `return ${code}`)(heapBytes)}\n`),
);
