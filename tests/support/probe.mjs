// Loaded into each thread of a host by `openProbes`. It runs each line that it is sent, and answers with the result.
import { existsSync, readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { writeHeapSnapshot } from 'node:v8';
import { isMainThread } from 'node:worker_threads';
import { heapBytes } from './heap.mjs';

/** What a line may use. */
const TOOLS = { existsSync, heapBytes, readdirSync, writeHeapSnapshot };
/** A kiosk's host is a child of the command, and gets no arguments. */
const name = !isMainThread ? 'match' : process.argv.includes('--kiosk') ? 'supervisor' : 'host';

const socket = connect(Number(process.env.TUMTRIS_PROBE_PORT), '127.0.0.1').unref();
socket.on('error', () => {}).write(`${name}\n`);
createInterface({ input: socket }).on('line', (code) =>
  socket.write(`${new Function(...Object.keys(TOOLS), `return ${code}`)(...Object.values(TOOLS))}\n`),
);
