// A bar that tells how far a long command has got. It is drawn on standard error, and only if that is a terminal.
import { SingleBar } from 'cli-progress';

/** A command that is done sooner shows no bar. */
const QUIET_MS = 300;
/** Callers may report every item, and the bar hears of it only this often. */
const UPDATE_MS = 100;

export interface ProgressOptions {
  /** Without it, the count is taken for bytes, and shown in place of a bar. */
  total?: number;
  /** The command prints as it goes. If that reaches the terminal too, a bar would only garble it. */
  isPrinting?: boolean;
}

export interface Progress {
  update(done: number): void;
  stop(): void;
}

/** There is one terminal, so there is one bar at a time. */
let shown: SingleBar | undefined;

/** Call this before writing a message. The bar comes back below it with the next update. */
export function clearProgress(): void {
  shown?.stop();
  shown = undefined;
}

export function startProgress(label: string, { total, isPrinting = false }: ProgressOptions): Progress {
  const format = total === undefined ? `${label}: {megabytes} MB` : `${label} [{bar}] {percentage}%`;
  let dueMs = isPrinting && process.stdout.isTTY ? Infinity : performance.now() + QUIET_MS;
  return {
    update(done) {
      if (performance.now() < dueMs) return;
      dueMs = performance.now() + UPDATE_MS;
      const payload = { megabytes: (done / 1e6).toFixed(1) };
      if (shown) return shown.update(done, payload);
      // Line wrapping is left on, as Ctrl-C would leave the terminal without it.
      shown = new SingleBar({ format, barsize: 30, clearOnComplete: true, linewrap: true });
      shown.start(total ?? 0, done, payload);
    },
    stop: clearProgress,
  };
}

/** Yields the items, and shows how many of them have been asked for. */
export function* withProgress<T>(label: string, items: readonly T[], isPrinting = false): Generator<T> {
  const progress = startProgress(label, { total: items.length, isPrinting });
  try {
    for (const [index, item] of items.entries()) {
      progress.update(index);
      yield item;
    }
  } finally {
    progress.stop();
  }
}
