// The Electron shell: the host, and one sandboxed window on its page.
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { app, BrowserWindow, Menu, session } from 'electron';
import { withHostOptions } from './cli/options.ts';
import { complain } from './host/errors.ts';
import { type HostOptions, startHost } from './host/host.ts';

// Chromium's own switches, and this script's path, are among the arguments.
const options = withHostOptions(new Command())
  .option('--calibrate')
  .allowUnknownOption()
  .allowExcessArguments()
  .parse(process.argv.slice(1), { from: 'user' })
  .opts<HostOptions>();

function fail(error: unknown): void {
  complain(error);
  app.exit(1);
}

async function open(): Promise<void> {
  const host = await startHost(options);
  console.log(host.address);
  host.events.on('quit', () => app.quit());
  // Closing the last window quits too. A save that is under way is finished first.
  app.once('will-quit', (event) => {
    event.preventDefault();
    host.close().then(() => app.exit(0), fail);
  });

  session.defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  session.defaultSession.setPermissionCheckHandler(() => false);

  const window = new BrowserWindow({
    title: 'TUMtris',
    width: 1280,
    height: 960,
    backgroundColor: '#000000',
    kiosk: options.kiosk ?? false,
    webPreferences: { sandbox: true, backgroundThrottling: false, spellcheck: false, devTools: !options.kiosk },
  });
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.webContents.on('will-navigate', (event) => {
    if (event.url !== host.address) event.preventDefault();
  });
  await window.loadURL(host.address);
}

// Without a listener, Electron shows an error box and waits for a click.
process.on('uncaughtException', fail);
app.setPath('userData', join(resolve(options.dataDir), 'electron'));
// Without a usable graphics card there is otherwise no WebGL at all. The window only ever shows our own page.
app.commandLine.appendSwitch('enable-unsafe-swiftshader');
app.disableDomainBlockingFor3DAPIs();
Menu.setApplicationMenu(null);
// A top-level await of this would never return.
app.whenReady().then(open).catch(fail);
