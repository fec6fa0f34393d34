import { once } from 'node:events';
import { type HostOptions, startHost } from '../host/host.ts';
import { openLog } from '../host/log.ts';
import { claimDataDir, SUPERVISED } from '../shell/instance.ts';
import { keepRunning } from '../shell/keep-running.ts';
import { keepTrackerRunning } from '../shell/tracker.ts';
import { runBrowser } from './browser-shell.ts';
import { runElectron } from './electron-shell.ts';
import { browserInstallCommand, findBrowser, findElectron, hasDisplay } from './locate.ts';
import { interrupted } from './signals.ts';
import { serveSupervisor, superviseHost } from './supervised-host.ts';

/** Opens the game in Electron, or else in a browser, or else only serves it. */
async function play(options: HostOptions, window: boolean, ending: AbortController): Promise<void> {
  const stop = ending.signal;
  const opensWindow = window && hasDisplay();
  const electron = opensWindow && findElectron();
  if (electron && (await runElectron(electron, options, stop))) return;

  const host = await (options.kiosk ? superviseHost : startHost)(options);
  host.events.on('quit', () => ending.abort());
  const browser = opensWindow && findBrowser();
  const noElectron = electron ? 'Electron could not start' : "Electron's binary is not available";
  if (browser) console.error(`${noElectron}, so TUMtris opens in ${browser}`);
  else if (opensWindow)
    console.error(`${noElectron}, and no browser was found. To get one: ${browserInstallCommand()}`);
  else if (window) console.error('There is no display, so no window opens. The game is at this address:');
  console.log(host.address);

  try {
    if (browser && options.kiosk) {
      await keepRunning(async () => {
        await runBrowser(browser, host, options, stop);
        throw new Error('the window was closed');
      }, stop);
    } else if (browser) await runBrowser(browser, host, options, stop);
    else if (!stop.aborted) await once(stop, 'abort');
  } finally {
    await host.close();
  }
}

/** Resolves when the program should end, and all that it started has. */
export async function start({ window, ...options }: HostOptions & { window: boolean }): Promise<void> {
  if (process.env[SUPERVISED] && process.send) return serveSupervisor();
  const ending = new AbortController();
  void interrupted().then(() => ending.abort());
  await claimDataDir(options.dataDir);
  // Otherwise the host is in this process, and its log hears our complaints.
  const log = options.kiosk ? openLog(options.dataDir) : undefined;
  const tracker = keepTrackerRunning(options.dataDir, ending.signal);
  try {
    await play(options, window, ending);
  } finally {
    ending.abort();
    await tracker;
    await log?.close();
  }
}
