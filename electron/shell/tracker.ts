import { dirname, isAbsolute } from 'node:path';
import type { Host } from '../host/host.ts';
import { startChild } from './child.ts';
import { keepRunning } from './keep-running.ts';
import { createTrackerWatchdog } from './tracker-watchdog.ts';

export type TrackedHost = Pick<Host, 'settings' | 'events'>;

/** Runs the tracker program that the host's settings name, if any, until `stop`. It is restarted if it ends or hangs. */
export async function keepTrackerRunning(host: TrackedHost, dataDir: string, stop: AbortSignal): Promise<void> {
  const { tracker = [] } = host.settings;
  const [program] = tracker;
  if (!program) return;
  const name = `the tracker ${program}`;
  // Trackers look for their own settings in the working folder.
  const cwd = isAbsolute(program) ? dirname(program) : dataDir;
  const watchdog = createTrackerWatchdog(host.events);

  await keepRunning(async () => {
    const kill = new AbortController();
    const end = (): void => kill.abort();
    stop.addEventListener('abort', end);
    const unwatch = watchdog.watch(end);
    try {
      await startChild(tracker, { name, stop: kill.signal, cwd, stdio: ['ignore', 'ignore', 'inherit'] }).ended;
    } finally {
      unwatch();
      stop.removeEventListener('abort', end);
    }
    throw new Error(kill.signal.aborted ? `${name} was silent for too long` : `${name} has quit`);
  }, stop);
}
