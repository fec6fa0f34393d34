import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { failureAt } from '../host/errors.ts';
import type { Host } from '../host/host.ts';
import { sandboxFlags } from './locate.ts';

/** Longer than a reload takes. */
const PAGE_GONE_MS = 5000;

const BROWSER_FLAGS = [
  '--autoplay-policy=no-user-gesture-required',
  // Without a usable graphics card there is otherwise no WebGL at all. The window only ever shows our own page.
  '--enable-unsafe-swiftshader',
  '--disable-pinch',
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-features=Translate,OverscrollHistoryNavigation',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // Neither keyring is needed, and both can ask for a password.
  '--password-store=basic',
  '--use-mock-keychain',
];

function pageGone(host: Host): Promise<void> {
  return new Promise((resolve) => {
    let timer: NodeJS.Timeout | undefined;
    host.events.on('pages', (count) => {
      clearTimeout(timer);
      if (count === 0) timer = setTimeout(resolve, PAGE_GONE_MS).unref();
    });
  });
}

/** Shows the page in an app window, until that is closed or `ended` resolves. */
export async function runBrowser(browser: string, host: Host, kiosk: boolean, ended: Promise<unknown>): Promise<void> {
  // A browser that finds its profile in use hands the window to the other process, so each launch has a new one.
  const profileDir = await mkdtemp(join(tmpdir(), 'tumtris-browser-'));
  const args = [...BROWSER_FLAGS, ...sandboxFlags(), `--user-data-dir=${profileDir}`, `--app=${host.address}`];
  const child = spawn(browser, [...args, kiosk ? '--kiosk' : '--start-maximized'], { stdio: 'ignore' });
  // On macOS a browser outlives its last window.
  void Promise.race(process.platform === 'darwin' ? [ended, pageGone(host)] : [ended]).then(() => child.kill());
  try {
    const [code, signal] = await once(child, 'exit');
    if (code !== 0 && !child.killed) throw new Error(`ended with ${signal ?? `exit code ${code}`}`);
  } catch (error) {
    throw failureAt(browser, error);
  } finally {
    // The browser's helper processes write to it for a moment longer.
    await rm(profileDir, { recursive: true, force: true, maxRetries: 10 });
  }
}
