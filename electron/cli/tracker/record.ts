import { open, rm } from 'node:fs/promises';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { chooseInputs, type InputOptions, namesInputs, openInputs } from '../../host/inputs/inputs.ts';
import { failureAt } from '../../host/log/errors.ts';
import { dataFiles } from '../../host/storage/storage.ts';
import { interrupted } from '../../shell/signals.ts';
import { noTableIn } from '../common/remote.ts';
import type { CapturedEvent, CaptureHeader } from './capture.ts';
import { watchCamera } from './live-camera.ts';

/** At most this much may wait for a slow disk. A busy table takes minutes to send it. */
const MAX_UNWRITTEN_BYTES = 64 * 1024 * 1024;

/**
 * Saves every datagram, readable or not, every disconnect, and the blobs of the running table's own camera, until the
 * program is interrupted.
 */
export async function record(path: string, options: InputOptions & { dataDir: string }): Promise<void> {
  const signalled = interrupted();
  const { profiles, settings } = dataFiles(options.dataDir);
  const profile = await profiles.current();
  const chosen = chooseInputs(options, await settings.read());
  const hasGivenInputs = namesInputs(options);
  // Each line is flushed, so that even a killed recorder leaves a file that can be read.
  const lines = path.endsWith('.jsonl') ? new PassThrough() : createGzip({ flush: constants.Z_SYNC_FLUSH });
  function write(line: CaptureHeader | CapturedEvent): void {
    if (!lines.writable) return;
    lines.write(`${JSON.stringify(line)}\n`);
    if (lines.writableLength > MAX_UNWRITTEN_BYTES) lines.destroy(new Error('more arrives than can be written'));
  }

  let firstMs: number | undefined;
  const counts = { datagrams: 0, frames: 0 };
  function now(): number {
    firstMs ??= performance.now();
    return Math.round((performance.now() - firstMs) * 10) / 10;
  }

  const camera = await watchCamera(options.dataDir, (frame) => {
    write({ t: now(), camera: frame });
    if (frame) counts.frames++;
  });
  if (profile.camera && !camera && !hasGivenInputs) throw noTableIn(options.dataDir);
  // A capture without a camera stays at version 1, which more programs can read.
  write({ format: 'tuio-capture', version: camera ? 2 : 1, tableMm: profile.tableMm });

  const file = await open(path, 'wx').catch((error) => {
    camera?.close();
    throw failureAt(path, error);
  });
  // The running table holds the ports of its settings.
  const inputs = await openInputs(camera && !hasGivenInputs ? [] : chosen, {
    receive(bytes, origin) {
      write({ t: now(), ...origin, osc: Buffer.from(bytes).toString('base64') });
      counts.datagrams++;
    },
    disconnect: (origin) => write({ t: now(), ...origin, closed: true }),
  });

  try {
    // Wait for a tracker that is not up yet, but stop if a port cannot be opened. That error is already printed.
    if (inputs.notices().some(({ kind }) => kind === 'port-taken' || kind === 'not-this-computer')) {
      await file.close();
      await rm(path);
      process.exitCode = 1;
      return;
    }
    const written = pipeline(lines, file.createWriteStream());
    console.error(`Recording ${camera ? "the blobs of the table's camera " : ''}to ${path}. Ctrl-C stops.`);
    await Promise.race([signalled, written, ...(camera ? [camera.ended] : [])]);
    lines.end();
    await written;
  } catch (error) {
    throw failureAt(path, error);
  } finally {
    inputs.close();
    camera?.close();
  }
  if (camera) console.error(`Camera frames recorded: ${counts.frames}`);
  if (!camera || hasGivenInputs) console.error(`Datagrams recorded: ${counts.datagrams}`);
}
