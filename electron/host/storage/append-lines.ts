// Adds lines to a file so that neither a full disk nor a power cut leaves half a line before the next one.
import { type FileHandle, mkdir, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { failureAt } from '../log/errors.ts';

const NEWLINE = 0x0a;
const TAIL_BYTES = 4096;

/** The size of a file up to the end of its last whole line. */
async function wholeBytesOf(file: FileHandle, size: number): Promise<number> {
  const tail = Buffer.alloc(TAIL_BYTES);
  for (let end = size; end > 0; end -= TAIL_BYTES) {
    const start = Math.max(0, end - TAIL_BYTES);
    const { bytesRead } = await file.read(tail, 0, end - start, start);
    const index = tail.subarray(0, bytesRead).lastIndexOf(NEWLINE);
    if (index >= 0) return start + index + 1;
  }
  return 0;
}

/** Resolves when all of the lines are on the disk. A file that is new or empty gets `firstLine` before them. */
export async function appendLines(path: string, lines: string, firstLine = ''): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await (await open(path, 'a')).close();
    // Windows cannot truncate a file that is open for appending.
    const file = await open(path, 'r+');
    try {
      await writeAtEnd(file, lines, firstLine);
    } finally {
      await file.close();
    }
  } catch (error) {
    throw failureAt(path, error);
  }
}

async function writeAtEnd(file: FileHandle, lines: string, firstLine: string): Promise<void> {
  const { size } = await file.stat();
  const end = await wholeBytesOf(file, size);
  const bytes = Buffer.from(end === 0 ? firstLine + lines : lines);
  if (end < size) await file.truncate(end);
  try {
    for (let done = 0; done < bytes.length; )
      done += (await file.write(bytes, done, bytes.length - done, end + done)).bytesWritten;
    await file.datasync();
  } catch (error) {
    await file.truncate(end);
    throw error;
  }
}
