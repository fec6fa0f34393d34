import { type HostOptions, startHost } from '../host/host.ts';
import { claimDataDir, SUPERVISED } from './instance.ts';
import { disconnected, reportHost } from './reports.ts';
import { keepTrackerRunning } from './tracker.ts';
import { openWindow } from './window.ts';

/** Starts the host, the tracker and Electron's window. Returns a function that closes them and waits for the saves. */
export async function openTable(options: HostOptions, quit: () => void): Promise<() => Promise<unknown>> {
  // A supervisor claims the data folder and runs the tracker itself, so that both outlast this process.
  const isSupervised = Boolean(process.env[SUPERVISED]);
  if (isSupervised) void disconnected().then(quit);
  else await claimDataDir(options.dataDir);
  const host = await startHost(options);
  if (isSupervised) reportHost(host);
  host.events.on('quit', quit);
  console.log(host.address);
  const closeWindow = openWindow(host, options.kiosk ?? false);
  const closing = new AbortController();
  const tracker = isSupervised ? undefined : keepTrackerRunning(host, options.dataDir, closing.signal);

  return () => {
    closing.abort();
    closeWindow();
    return Promise.all([host.close(), tracker]);
  };
}
