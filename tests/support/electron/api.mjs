// Stands in for the module `electron`. Its window shows nothing, and writes its state to window.json in `userData`.
import { EventEmitter } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const DISPLAYS = [
  { id: 1, label: 'DELL U2412', bounds: { x: 0, y: 0, width: 1920, height: 1200 } },
  { id: 2, label: 'EPSON PJ', bounds: { x: 1920, y: 0, width: 1024, height: 768 } },
];

const nothing = () => {};
const paths = {};
export let becomeReady;
const ready = new Promise((resolve) => (becomeReady = resolve));

export const app = Object.assign(new EventEmitter(), {
  commandLine: { appendSwitch: nothing },
  disableDomainBlockingFor3DAPIs: nothing,
  setPath: (name, path) => (paths[name] = path),
  whenReady: () => ready,
  /** Waits for no save and no output. */
  exit: (code) => process.reallyExit(code),
  quit() {
    let isPrevented = false;
    app.emit('before-quit', { preventDefault: () => (isPrevented = true) });
    if (!isPrevented) app.exit(0);
  },
});

export const Menu = { setApplicationMenu: nothing };
export const powerSaveBlocker = { start: nothing };
export const session = { defaultSession: { setPermissionRequestHandler: nothing, setPermissionCheckHandler: nothing } };
export const screen = Object.assign(new EventEmitter(), {
  getPrimaryDisplay: () => DISPLAYS[0],
  getAllDisplays: () => DISPLAYS,
});

/** There, a window can neither choose its place nor stay on top. */
const isOnWayland = () => process.env.XDG_SESSION_TYPE === 'wayland' && !process.argv.includes('--ozone-platform=x11');

export class BrowserWindow extends EventEmitter {
  #isDestroyed = false;
  #state = { pid: process.pid, args: process.argv.slice(1), isOnTop: false };

  webContents = Object.assign(new EventEmitter(), {
    setWindowOpenHandler: nothing,
    isCrashed: () => false,
    forcefullyCrashRenderer: nothing,
    loadURL: async (url) => this.#note({ url }),
  });

  constructor({ x = 0, y = 0, width, height, kiosk }) {
    super();
    this.setBounds({ x, y, width, height });
    this.setKiosk(kiosk);
  }

  #note(change) {
    mkdirSync(paths.userData, { recursive: true });
    writeFileSync(join(paths.userData, 'window.json'), JSON.stringify(Object.assign(this.#state, change)));
  }

  getBounds = () => this.#state.bounds;
  setBounds = (bounds) => this.#note({ bounds: isOnWayland() ? { ...bounds, x: 0, y: 0 } : bounds });
  setKiosk = (kiosk) => this.#note({ kiosk });
  setAlwaysOnTop = (flag) => this.#note({ isOnTop: flag && !isOnWayland() });
  isDestroyed = () => this.#isDestroyed;

  destroy() {
    this.#isDestroyed = true;
    this.emit('closed');
    app.quit();
  }
}
