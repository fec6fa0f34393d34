import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';

/** On Windows, Electron puts an empty stream in `process.stdin`. A pipe or a file can still be read by its descriptor. */
export const standardInput = (): Readable =>
  process.platform === 'win32' && process.versions.electron ? createReadStream('', { fd: 0 }) : process.stdin;
