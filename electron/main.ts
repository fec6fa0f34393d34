// The Electron shell: the host, and one sandboxed window on its page.
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { app, Menu } from 'electron';
import { addAutostartCommand } from './cli/autostart-command.ts';
import { dataDirOption, withHostOptions } from './cli/options.ts';
import { reset } from './cli/pin.ts';
import { complain } from './host/errors.ts';
import { type HostOptions, startHost } from './host/host.ts';
import { claimDataDir, SUPERVISED } from './shell/instance.ts';
import { CHROMIUM_SWITCHES } from './shell/lockdown.ts';
import { storedSettings } from './shell/settings.ts';
import { keepTrackerRunning } from './shell/tracker.ts';
import { openWindow } from './shell/window.ts';

const args = process.argv.slice(1);

/** Whoever keeps a kiosk running starts it again after any exit code but 0. */
function fail(error: unknown): void {
  complain(error);
  app.exit(1);
}

async function open(options: HostOptions): Promise<void> {
  const isSupervised = Boolean(process.env[SUPERVISED]);
  if (!isSupervised) await claimDataDir(options.dataDir);
  const host = await startHost(options);
  console.log(host.address);
  const ending = new AbortController();
  const tracker = isSupervised ? undefined : keepTrackerRunning(options.dataDir, ending.signal);
  const closeWindow = openWindow(host, options.kiosk ?? false, (await storedSettings(options.dataDir)).display);

  host.events.on('quit', () => app.quit());
  // Closing the last window leads here too. A save that is under way is finished first.
  app.on('before-quit', (event) => {
    event.preventDefault();
    if (ending.signal.aborted) return;
    ending.abort();
    closeWindow();
    Promise.all([host.close(), tracker]).then(() => app.exit(0), fail);
  });
}

function play(): void {
  // Chromium's own switches, and this script's path, are among the arguments.
  const options = withHostOptions(new Command())
    .option('--calibrate')
    .allowUnknownOption()
    .allowExcessArguments()
    .parse(args, { from: 'user' })
    .opts<HostOptions>();
  app.setPath('userData', join(resolve(options.dataDir), 'electron'));
  for (const [name, value] of Object.entries(CHROMIUM_SWITCHES)) app.commandLine.appendSwitch(name, value);
  app.disableDomainBlockingFor3DAPIs();
  Menu.setApplicationMenu(null);
  // A top-level await of this would never return.
  app
    .whenReady()
    .then(() => open(options))
    .catch(fail);
}

// Without a listener, Electron shows an error box and waits for a click.
process.on('uncaughtException', fail);

// The installed app has no Node beside it, so it has the commands that a table cannot do without.
const program = new Command('tumtris');
addAutostartCommand(program);
program.command('pin').command('reset').addOption(dataDirOption()).action(reset);
// Any other word is refused as an unknown command, and does not open the game.
if (/^(?!start$)[a-z]+$/.test(args[0] ?? '')) {
  program.parseAsync(args, { from: 'user' }).then(() => app.exit(0), fail);
} else play();
