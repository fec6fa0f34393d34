import { dirname, isAbsolute } from 'node:path';
import { startChild } from './child.ts';
import { keepRunning } from './keep-running.ts';
import { storedSettings } from './settings.ts';

/** Runs the settings' tracker program, if they name one, until `stop`. */
export async function keepTrackerRunning(dataDir: string, stop: AbortSignal): Promise<void> {
  const { tracker = [] } = await storedSettings(dataDir);
  const [program] = tracker;
  if (!program) return;
  const name = `the tracker ${program}`;
  // Trackers look for their own settings in the working folder.
  const cwd = isAbsolute(program) ? dirname(program) : dataDir;
  await keepRunning(async () => {
    await startChild(tracker, { name, stop, cwd, stdio: ['ignore', 'ignore', 'inherit'] }).ended;
    throw new Error(`${name} has quit`);
  }, stop);
}
