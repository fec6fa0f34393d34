import { once } from 'node:events';
import { type HostOptions, startHost } from '../host/host.ts';
import { runBrowser } from './browser-shell.ts';
import { runElectron } from './electron-shell.ts';
import { browserInstallCommand, findBrowser, findElectron, hasDisplay } from './locate.ts';
import { interrupted } from './signals.ts';

/** Opens the game in Electron, or else in a browser, or else only serves it. Resolves when the program should end. */
export async function start({ window, ...options }: HostOptions & { window: boolean }): Promise<void> {
  const signalled = interrupted();
  const opensWindow = window && hasDisplay();
  const electron = opensWindow && findElectron();
  if (electron && (await runElectron(electron, options, signalled))) return;

  const host = await startHost(options);
  const browser = opensWindow && findBrowser();
  const noElectron = electron ? 'Electron could not start' : "Electron's binary is not available";
  if (browser) console.error(`${noElectron}, so TUMtris opens in ${browser}`);
  else if (opensWindow)
    console.error(`${noElectron}, and no browser was found. To get one: ${browserInstallCommand()}`);
  else if (window) console.error('There is no display, so no window opens. The game is at this address:');
  console.log(host.address);

  const ended = Promise.race([signalled, once(host.events, 'quit')]);
  try {
    await (browser ? runBrowser(browser, host, options.kiosk ?? false, ended) : ended);
  } finally {
    await host.close();
  }
}
