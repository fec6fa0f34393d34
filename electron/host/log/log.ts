import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { errorListeners } from './errors.ts';

/** A log file that would pass this size replaces the old one, so the two together never pass twice this. */
const MAX_FILE_BYTES = 1024 ** 2;
const MAX_MESSAGE_LENGTH = 4000;
const RECENT_LENGTH = 200_000;

const FLOOD_WINDOW_MS = 60_000;
const MAX_LINES_PER_WINDOW = 100;
const MAX_REPEATS_PER_WINDOW = 3;

export interface Log {
  /** Never throws. A line that the disk refuses is counted, and the count is written once it can be. */
  write(message: string): void;
  /** The end of the log, oldest line first. */
  recent(): Promise<string>;
  close(): Promise<void>;
}

/** Puts a message on one line and removes the key of the page's address, since logs get passed around. */
const sanitized = (message: string): string =>
  message
    .replace(/(key(?:=|%3D))\w+/gi, '$1…')
    .slice(0, MAX_MESSAGE_LENGTH)
    .replace(/\s*\p{Cc}[\s\p{Cc}]*/gu, ' ');

/**
 * Each line is written at once and no file is held open, so a crash loses nothing and processes can share the log.
 * Rotation goes by the file's size on disk. Libraries for it count only their own process's bytes, and would pass the
 * limit.
 */
export function openLog(dataDir: string): Log {
  const folder = join(dataDir, 'logs');
  const [path, olderPath] = [join(folder, 'tumtris.log'), join(folder, 'tumtris.old.log')];
  let windowStartMs = performance.now();
  let inWindow: string[] = [];
  let leftOut = 0;

  function append(messages: string[]): void {
    const lines =
      leftOut > 0 ? [`Lines left out, as a flood or for a failing disk: ${leftOut}`, ...messages] : messages;
    const text = lines.map((line) => `${new Date().toISOString()} ${line}\n`).join('');
    try {
      mkdirSync(folder, { recursive: true });
      const bytes = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      if (bytes + Buffer.byteLength(text) > MAX_FILE_BYTES) renameSync(path, olderPath);
      appendFileSync(path, text);
      leftOut = 0;
    } catch {
      leftOut += messages.length;
    }
  }

  function write(message: string): void {
    if (performance.now() - windowStartMs > FLOOD_WINDOW_MS) [windowStartMs, inWindow] = [performance.now(), []];
    const line = sanitized(message);
    const repeats = inWindow.filter((other) => other === line).length;
    if (inWindow.length >= MAX_LINES_PER_WINDOW || repeats >= MAX_REPEATS_PER_WINDOW) leftOut++;
    else {
      inWindow.push(line);
      append([line]);
    }
  }

  function flush(): void {
    if (leftOut > 0) append([]);
  }

  errorListeners.add(write);
  return {
    write,
    async recent() {
      flush();
      const texts = await Promise.all([olderPath, path].map((file) => readFile(file, 'utf8').catch(() => '')));
      const text = texts.join('');
      return text.length > RECENT_LENGTH ? text.slice(text.indexOf('\n', text.length - RECENT_LENGTH) + 1) : text;
    },
    async close() {
      errorListeners.delete(write);
      flush();
    },
  };
}
