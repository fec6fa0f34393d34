import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { failureAt, logError } from '../host/log/errors.ts';
import { type Served, showPage, type WindowOptions } from './browser-page.ts';
import { startChild } from './child.ts';
import { connectDevTools } from './devtools.ts';
import { kioskFlags, sandboxFlags } from './locate.ts';
import { CHROMIUM_SWITCHES } from './lockdown.ts';

const BROWSER_FLAGS = [
  ...Object.entries(CHROMIUM_SWITCHES).map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`)),
  // Every user can read a command line, so the window opens blank and gets its address through the pipe.
  '--app=data:text/html,<title>TUMtris</title><body bgcolor=black>',
  '--remote-debugging-pipe',
  '--autoplay-policy=no-user-gesture-required',
  '--deny-permission-prompts',
  '--no-first-run',
  '--no-default-browser-check',
  '--noerrdialogs',
  '--disable-features=Translate,OverscrollHistoryNavigation,MediaRouter',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // A covered page's timers must not be throttled, or the watchdog would take it for hung.
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
  // Repeated faults of the graphics driver would otherwise switch WebGL off.
  '--disable-domain-blocking-for-3d-apis',
  // These keep the browser away from the system's keyring, which may ask for a password.
  '--password-store=basic',
  '--use-mock-keychain',
];

/** Shows the page in an app window, until that is closed or `stop` comes. */
export async function runBrowser(
  browser: string,
  host: Served,
  options: WindowOptions,
  stop: AbortSignal,
): Promise<void> {
  // A browser that finds its profile in use hands the window to the other process, so each launch has a new one.
  const profileDir = await mkdtemp(join(tmpdir(), 'tumtris-browser-'));
  const mode = options.kiosk ? ['--kiosk', ...kioskFlags()] : ['--start-maximized'];
  const command = [browser, ...BROWSER_FLAGS, ...sandboxFlags(), ...mode, `--user-data-dir=${profileDir}`];
  const child = startChild(command, { stop, stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] });
  const gone = new AbortController();
  const kill = (): void => void child.process.kill('SIGKILL');
  showPage(connectDevTools(child.process), host, options, { gone: gone.signal, kill }).catch((error) => {
    logError(failureAt(browser, error));
    kill();
  });
  try {
    await child.ended;
  } finally {
    gone.abort();
    // The browser's helper processes write to the profile for a moment longer, so its removal is not waited for.
    rm(profileDir, { recursive: true, force: true, maxRetries: 10 }).catch(logError);
  }
}
