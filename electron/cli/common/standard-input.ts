import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';

/** On Windows, Electron puts an empty stream in `process.stdin`. A pipe or a file can still be read by its descriptor. */
export const standardInput = (): Readable =>
  process.platform === 'win32' && process.versions.electron ? createReadStream('', { fd: 0 }) : process.stdin;

/**
 * The descriptor of standard input, for `readSync`. Node makes a pipe non-blocking as soon as a module imports
 * `node:process`, and has no public way to undo that. A file has no such handle, and always blocks.
 */
export function blockingStandardInput(): number {
  (process.stdin as { _handle?: { setBlocking(isBlocking: boolean): void } })._handle?.setBlocking(true);
  return 0;
}
