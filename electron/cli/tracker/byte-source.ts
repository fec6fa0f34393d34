import { createReadStream, fstatSync, openSync, readSync } from 'node:fs';
import { isatty } from 'node:tty';
import { failureAt } from '../../host/log/errors.ts';
import { blockingStandardInput } from '../common/standard-input.ts';

export const STANDARD_INPUT = '-';

/** A file or a pipe, read from front to back into the caller's own buffers. */
export interface ByteSource {
  path: string;
  /** What messages call it. */
  name: string;
  /** A pipe's size is not known. */
  size: number | undefined;
  readonly bytesRead: number;
  /** Fills `target`, and returns how many bytes that took. They are fewer only at the end. */
  fill(target: Uint8Array): number;
  /** All that has not been read yet. */
  rest(): AsyncIterable<Buffer>;
}

/** Reads block, because a stream would allocate and copy each chunk, which costs more than finding a picture's blobs. */
export function openByteSource(path: string): ByteSource {
  const name = path === STANDARD_INPUT ? 'standard input' : path;
  function naming<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      throw failureAt(name, error);
    }
  }
  const fd = path === STANDARD_INPUT ? blockingStandardInput() : naming(() => openSync(path, 'r'));
  if (isatty(fd)) throw new Error(`${name}: this is a terminal; pipe a film or a capture in, or name a file`);

  let bytesRead = 0;
  function fill(target: Uint8Array): number {
    let filled = 0;
    for (let count = -1; count !== 0 && filled < target.length; filled += count) {
      count = readSync(fd, target, filled, target.length - filled, null);
    }
    bytesRead += filled;
    return filled;
  }

  async function* rest(): AsyncGenerator<Buffer> {
    for await (const chunk of createReadStream('', { fd })) {
      bytesRead += chunk.length;
      yield chunk;
    }
  }

  const stats = naming(() => fstatSync(fd));
  return {
    path,
    name,
    size: stats.isFile() ? stats.size : undefined,
    get bytesRead() {
      return bytesRead;
    },
    fill: (target) => naming(() => fill(target)),
    rest,
  };
}
