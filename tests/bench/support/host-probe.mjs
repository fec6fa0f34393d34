// Loaded into the host by the soak: answers each question with the size of its heap.
import { connect } from 'node:net';
import { heapBytes } from './heap.mjs';

const socket = connect(Number(process.env.TUMTRIS_SOAK_PORT), '127.0.0.1').unref();
socket.on('data', () => socket.write(String(heapBytes())));
