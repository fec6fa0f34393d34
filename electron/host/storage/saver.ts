import pLimit from 'p-limit';
import { logError } from '../log/errors.ts';

export const TRY_AGAIN_MS = 3000;

/** Saves in the background, one write at a time, and keeps trying while the disk refuses. */
export interface Saver {
  /** False from a write that fails until one succeeds. */
  readonly isSaved: boolean;
  /** Says that there is something new to write. Requests that come during a write share the next one. */
  request(): void;
  /** Gives what is unsaved another try, and resolves when no write is under way. */
  settled(): Promise<void>;
}

/** `write` saves all that is waiting. If it throws, it must keep what it has not saved for the next call. */
export function createSaver(write: () => Promise<void>): Saver {
  const queue = pLimit(1);
  let isDue = false;
  let isSaved = true;
  let nextTry: NodeJS.Timeout | undefined;

  async function save(): Promise<void> {
    clearTimeout(nextTry);
    try {
      while (isDue) {
        isDue = false;
        await write();
        isSaved = true;
      }
    } catch (error) {
      if (isSaved) logError(error);
      [isSaved, isDue] = [false, true];
      nextTry = setTimeout(() => queue(save), TRY_AGAIN_MS).unref();
    }
  }

  return {
    get isSaved() {
      return isSaved;
    },
    request() {
      isDue = true;
      // One waiting save serves every request. While the disk refuses writes, only the timer starts one.
      if (isSaved && queue.pendingCount === 0) void queue(save);
    },
    settled: () => queue(save),
  };
}
