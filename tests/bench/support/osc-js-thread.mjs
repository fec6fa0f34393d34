// Times osc-js on the datagrams that it is sent. It has a heap of its own here, so its garbage is charged to it alone.
import { parentPort } from 'node:worker_threads';
import OSC from 'osc-js';

parentPort.on('message', (datagrams) => {
  const timesMs = datagrams.map((bytes) => {
    const startMs = performance.now();
    new OSC.Packet().unpack(new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    return performance.now() - startMs;
  });
  parentPort.postMessage(timesMs);
});
