import { open } from 'node:fs/promises';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { readProfile } from '../host/data-dir.ts';
import { failureAt } from '../host/errors.ts';
import { bindUdp } from '../host/udp.ts';
import type { CapturedDatagram, CaptureHeader } from './capture.ts';
import { interrupted } from './signals.ts';

/** Saves every datagram, readable or not, until the program is interrupted. */
export async function record(path: string, options: { tuioPort: number; dataDir: string }): Promise<void> {
  const signalled = interrupted();
  const { tableMm } = await readProfile(options.dataDir);
  // Each line is flushed, so that even a killed recorder leaves a file that can be read.
  const lines = path.endsWith('.jsonl') ? new PassThrough() : createGzip({ flush: constants.Z_SYNC_FLUSH });
  const write = (line: CaptureHeader | CapturedDatagram): boolean => lines.write(`${JSON.stringify(line)}\n`);
  write({ format: 'tuio-capture', version: 1, tableMm });

  let firstMs: number | undefined;
  let count = 0;
  // The port comes before the file, so that a taken port leaves nothing behind.
  const socket = await bindUdp(options.tuioPort, (bytes, origin) => {
    const nowMs = performance.now();
    firstMs ??= nowMs;
    write({ t: Math.round((nowMs - firstMs) * 10) / 10, ...origin, osc: bytes.toString('base64') });
    count++;
  });

  try {
    const written = pipeline(lines, (await open(path, 'wx')).createWriteStream());
    console.error(`Recording UDP port ${socket.address().port} to ${path}. Ctrl-C stops.`);
    await Promise.race([signalled, written]);
    socket.removeAllListeners('message');
    lines.end();
    await written;
  } catch (error) {
    throw failureAt(path, error);
  } finally {
    socket.close();
  }
  console.error(`Datagrams recorded: ${count}`);
}
