import { isDeepStrictEqual } from 'node:util';
import { BrowserWindow, powerSaveBlocker, type Rectangle, screen, session } from 'electron';
import type { Settings } from '../../shared/stored/settings.ts';
import type { Host } from '../host/host.ts';
import { chooseDisplay, isShortcut, mayOpen, PERMISSIONS } from './lockdown.ts';
import { watchPage } from './page-watch.ts';

/** The window moves only once the displays have been steady for this long, as a projector's start causes bursts. */
const SETTLE_MS = 1000;

function boundsOf(wanted: Settings['display']): Rectangle | undefined {
  const primaryId = screen.getPrimaryDisplay().id;
  const displays = screen
    .getAllDisplays()
    .map(({ id, label, bounds }) => ({ label, bounds, isPrimary: id === primaryId }));
  return chooseDisplay(displays, wanted)?.bounds;
}

function lockDown(window: BrowserWindow, display: Settings['display']): void {
  powerSaveBlocker.start('prevent-display-sleep');
  // `kiosk` is only full screen, so the tracker's window would open over ours. This level is above the taskbar too.
  window.setAlwaysOnTop(true, 'screen-saver');
  window.on('close', (event) => event.preventDefault());
  window.webContents.on('before-input-event', (event, input) => {
    if (isShortcut(input)) event.preventDefault();
  });
  const placing = setTimeout(() => {
    const bounds = boundsOf(display);
    if (!bounds || window.isDestroyed() || isDeepStrictEqual(bounds, window.getBounds())) return;
    // A full-screen window cannot be moved.
    window.setKiosk(false);
    window.setBounds(bounds);
    window.setKiosk(true);
  }, SETTLE_MS);
  const place = (): void => void placing.refresh();
  screen.on('display-added', place).on('display-removed', place).on('display-metrics-changed', place);
}

/** Opens Electron's one window, which has no context menu and no zoom. Returns a function that closes it. */
export function openWindow(host: Host, kiosk: boolean): () => void {
  const { display } = host.settings;
  session.defaultSession.setPermissionRequestHandler((_contents, name, grant) => grant(PERMISSIONS.includes(name)));
  session.defaultSession.setPermissionCheckHandler((_contents, name) => PERMISSIONS.includes(name));

  const window = new BrowserWindow({
    title: 'TUMtris',
    width: 1280,
    height: 960,
    ...(kiosk && boundsOf(display)),
    backgroundColor: '#000000',
    kiosk,
    webPreferences: { sandbox: true, backgroundThrottling: false, spellcheck: false, devTools: !kiosk },
  });
  if (kiosk) lockDown(window, display);
  const contents = window.webContents;
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-navigate', (event) => {
    if (!mayOpen(event.url, host.address)) event.preventDefault();
  });

  const load = (): void => void contents.loadURL(host.address).catch(watch.lost);
  const watch = watchPage(host.events, {
    load,
    crash: () => (contents.isCrashed() ? load() : contents.forcefullyCrashRenderer()),
  });
  contents.on('did-start-loading', watch.loading).on('render-process-gone', watch.lost);
  window.on('closed', watch.close);
  load();
  return () => {
    if (!window.isDestroyed()) window.destroy();
  };
}
