import { once } from 'node:events';
import { startHost } from '../../host/host.ts';
import { type Log, openLog } from '../../host/log/log.ts';
import { runBrowser } from '../../shell/browser-shell.ts';
import { runElectron, sandboxCure } from '../../shell/electron-shell.ts';
import { claimDataDir, SUPERVISED } from '../../shell/instance.ts';
import { keepRunning } from '../../shell/keep-running.ts';
import {
  browserInstallCommand,
  electronCommand,
  findBrowser,
  hasDisplay,
  isInElectron,
  isRoot,
  sandboxFlags,
} from '../../shell/locate.ts';
import { interrupted } from '../../shell/signals.ts';
import { serveSupervisor, superviseHost } from '../../shell/supervised-host.ts';
import { keepTrackerRunning, type TrackedHost } from '../../shell/tracker.ts';
import type { StartOptions } from '../common/options.ts';
import { printInvitations } from './invitations.ts';

type OnHost = (host: TrackedHost) => void;

/** Runs Electron to its end. If it cannot run, returns the reason, for the message that says what opens instead. */
async function tryElectron(options: StartOptions, stop: AbortSignal, onHost: OnHost): Promise<string | undefined> {
  const command = electronCommand();
  if (!command) return "Electron's binary is not available";
  const run = (flags: string[]) => runElectron([...command, ...flags], options, stop, onHost);
  let outcome = await run(sandboxFlags());
  if (outcome === 'no-sandbox') {
    const refusal = `This system refuses Electron its sandbox (the cure: ${sandboxCure(command[0])})`;
    // Prefer a browser to Electron without a sandbox, since the system allows an installed browser its sandbox.
    if (findBrowser()) return refusal;
    console.error(`${refusal}, so TUMtris opens without a sandbox`);
    outcome = await run(['--no-sandbox']);
  }
  return outcome === 'ran' ? undefined : 'Electron could not start';
}

/** Opens the game in Electron, or else in a browser, or else only serves it. */
async function play(options: StartOptions, ending: AbortController, log: Log, onHost: OnHost): Promise<void> {
  const stop = ending.signal;
  const opensWindow = options.window && hasDisplay();
  if (opensWindow && isRoot())
    console.error('Chromium has no sandbox for root. Start TUMtris as another user to have one');
  const noElectron = opensWindow && (await tryElectron(options, stop, onHost));
  if (opensWindow && !noElectron) return;

  // A kiosk runs its host in a child process, except in the installed app, which has no Node to run it with.
  const isHostApart = options.kiosk && !isInElectron();
  // A host in this process opens the log itself. Close ours, or every error would be logged twice.
  if (!isHostApart) await log.close();
  const host = await (isHostApart ? superviseHost : startHost)(options);
  onHost(host);
  host.events.on('quit', () => ending.abort());
  const browser = opensWindow && findBrowser();
  if (browser) console.error(`${noElectron}, so TUMtris opens in ${browser}`);
  else if (opensWindow)
    console.error(`${noElectron}, and no browser was found. To get one: ${browserInstallCommand()}`);
  else if (options.window) console.error('There is no display, so no window opens. The game is at this address:');
  console.log(host.address);
  if (!browser) printInvitations(host);

  const windowOptions = { kiosk: options.kiosk, display: host.settings.display };
  try {
    if (browser && options.kiosk) {
      await keepRunning(async () => {
        await runBrowser(browser, host, windowOptions, stop);
        throw new Error('the window was closed');
      }, stop);
    } else if (browser) await runBrowser(browser, host, windowOptions, stop);
    else if (!stop.aborted) await once(stop, 'abort');
  } finally {
    await host.close();
  }
}

/** Runs the table. Resolves once the program has been told to end and everything that it started has ended. */
export async function start(options: StartOptions): Promise<void> {
  if (process.env[SUPERVISED] && process.send) return serveSupervisor();
  const ending = new AbortController();
  void interrupted().then(() => ending.abort());
  await claimDataDir(options.dataDir);
  const log = openLog(options.dataDir);
  let tracker: Promise<void> | undefined;
  try {
    // The tracker's command comes from the first host, which has repaired the settings. It outlasts restarts of the
    // host.
    await play(options, ending, log, (host) => {
      tracker ??= keepTrackerRunning(host, options.dataDir, ending.signal);
    });
  } finally {
    ending.abort();
    await tracker;
    await log.close();
  }
}
