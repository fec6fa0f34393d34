import { EventEmitter } from 'node:events';
import type { Host } from '../../host/host.ts';
import { derivedKey } from '../../host/server/keys.ts';
import { runningAddress } from '../../host/storage/running.ts';
import { runBrowser } from '../../shell/browser-shell.ts';
import { browserInstallCommand, findBrowser, hasDisplay } from '../../shell/locate.ts';
import { interrupted } from '../../shell/signals.ts';
import { noTableIn } from '../common/remote.ts';

const POLL_MS = 2000;

interface ViewOptions {
  dataDir: string;
  display?: number;
  window: boolean;
}

/** Resolves when the window is closed, or the table has ended. */
export async function openView(seat: number, { dataDir, display, window }: ViewOptions): Promise<void> {
  const table = await runningAddress(dataDir);
  const isServed = (): Promise<boolean> =>
    fetch(table ?? '', { method: 'HEAD' }).then(
      ({ ok }) => ok,
      () => false,
    );
  if (!table || !(await isServed())) throw noTableIn(dataDir);
  const url = new URL(table);
  const address = `${url.origin}/?key=${derivedKey(url.searchParams.get('key') ?? '', { role: 'viewer' })}&seat=${seat}`;
  console.log(address);
  if (!window) return;
  if (!hasDisplay()) throw new Error('there is no display, so no window opens');
  const browser = findBrowser();
  if (!browser) throw new Error(`a view needs a browser. To get one: ${browserInstallCommand()}`);

  const ending = new AbortController();
  void interrupted().then(() => ending.abort());
  const events: Host['events'] = new EventEmitter();
  // Close the view once the table's address is gone or has changed. A kiosk's host keeps it during a restart.
  const polling = setInterval(async () => {
    if ((await runningAddress(dataDir).catch(() => table)) !== table) ending.abort();
    // The host does not count views as pages, so report one here, or `watchPage` would reload this window.
    else events.emit('pages', 1);
  }, POLL_MS);
  try {
    await runBrowser(browser, { address, events }, { display, kiosk: display !== undefined }, ending.signal);
  } finally {
    clearInterval(polling);
  }
}
