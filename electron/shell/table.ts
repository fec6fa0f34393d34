import { type HostOptions, startHost } from '../host/host.ts';
import { claimDataDir, SUPERVISED } from './instance.ts';
import { disconnected, reportHost } from './reports.ts';
import { keepTrackerRunning } from './tracker.ts';
import { openWindow } from './window.ts';

/** The host, the tracker and the window, in Electron. Returns its own undo, which resolves once everything is saved. */
export async function openTable(options: HostOptions, quit: () => void): Promise<() => Promise<unknown>> {
  // A supervisor has the data folder and the tracker itself, so that they outlast us.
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
