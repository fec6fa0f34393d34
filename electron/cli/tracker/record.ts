import { open, rm } from 'node:fs/promises';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { chooseInputs, type InputOptions, openInputs } from '../../host/inputs/inputs.ts';
import { failureAt } from '../../host/log/errors.ts';
import { dataFiles } from '../../host/storage/storage.ts';
import { interrupted } from '../../shell/signals.ts';
import type { CapturedEvent, CaptureHeader } from './capture.ts';

/** At most this much may wait for a slow disk. A busy table takes minutes to send it. */
const MAX_UNWRITTEN_BYTES = 64 * 1024 * 1024;

/** Saves every datagram, readable or not, and every disconnect, until the program is interrupted. */
export async function record(path: string, options: InputOptions & { dataDir: string }): Promise<void> {
  const signalled = interrupted();
  const { profiles, settings } = dataFiles(options.dataDir);
  const { tableMm } = await profiles.current();
  const chosen = chooseInputs(options, await settings.read());
  // Each line is flushed, so that even a killed recorder leaves a file that can be read.
  const lines = path.endsWith('.jsonl') ? new PassThrough() : createGzip({ flush: constants.Z_SYNC_FLUSH });
  function write(line: CaptureHeader | CapturedEvent): void {
    if (!lines.writable) return;
    lines.write(`${JSON.stringify(line)}\n`);
    if (lines.writableLength > MAX_UNWRITTEN_BYTES) lines.destroy(new Error('more arrives than can be written'));
  }
  write({ format: 'tuio-capture', version: 1, tableMm });

  let firstMs: number | undefined;
  let count = 0;
  function now(): number {
    firstMs ??= performance.now();
    return Math.round((performance.now() - firstMs) * 10) / 10;
  }

  const file = await open(path, 'wx').catch((error) => Promise.reject(failureAt(path, error)));
  const inputs = await openInputs(chosen, {
    receive(bytes, origin) {
      write({ t: now(), ...origin, osc: Buffer.from(bytes).toString('base64') });
      count++;
    },
    disconnect: (origin) => write({ t: now(), ...origin, closed: true }),
  });
  // Wait for a tracker that is not up yet, but stop if a port cannot be opened. That error is already printed.
  if (inputs.notices().some(({ kind }) => kind === 'port-taken' || kind === 'not-this-computer')) {
    inputs.close();
    await file.close();
    await rm(path);
    process.exitCode = 1;
    return;
  }

  try {
    const written = pipeline(lines, file.createWriteStream());
    console.error(`Recording to ${path}. Ctrl-C stops.`);
    await Promise.race([signalled, written]);
    lines.end();
    await written;
  } catch (error) {
    throw failureAt(path, error);
  } finally {
    inputs.close();
  }
  console.error(`Datagrams recorded: ${count}`);
}
