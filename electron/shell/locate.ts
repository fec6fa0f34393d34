import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { X11_FLAG } from './lockdown.ts';

const { env, platform } = process;

const BROWSER_COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'brave-browser',
];
const MAC_BROWSERS = ['Google Chrome', 'Chromium', 'Microsoft Edge', 'Brave Browser'];
const WINDOWS_BROWSERS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
  'BraveSoftware/Brave-Browser/Application/brave.exe',
];

export const isRoot = (): boolean => process.getuid?.() === 0;

/** Chromium refuses to run as root with its sandbox on. */
export const sandboxFlags = (): string[] => (isRoot() ? ['--no-sandbox'] : []);

export const hasDisplay = (): boolean =>
  platform === 'win32' || platform === 'darwin' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);

export function findOnPath(command: string): string | undefined {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, command)).find(existsSync);
}

/** A Chromium-family browser's program file. */
export function findBrowser(): string | undefined {
  if (env.TUMTRIS_BROWSER) return env.TUMTRIS_BROWSER;
  if (platform === 'darwin') {
    return MAC_BROWSERS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`).find(existsSync);
  }
  if (platform === 'win32') {
    const folders = [env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA].filter((path) => path !== undefined);
    return WINDOWS_BROWSERS.flatMap((file) => folders.map((folder) => join(folder, file))).find(existsSync);
  }
  return BROWSER_COMMANDS.map(findOnPath).find(Boolean);
}

/** The one command that gets a browser on this system. */
export function browserInstallCommand(): string {
  if (platform === 'win32') return 'winget install Google.Chrome';
  if (platform === 'darwin') return 'brew install --cask google-chrome';
  if (findOnPath('snap')) return 'sudo snap install chromium';
  if (findOnPath('dnf')) return 'sudo dnf install chromium';
  if (findOnPath('pacman')) return 'sudo pacman -S chromium';
  return 'sudo apt-get install chromium';
}

/** Finds Electron's binary without importing the package, which would start a download if the binary is missing. */
export function findElectron(): string | undefined {
  try {
    const folder = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
    return [join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'))].find(existsSync);
  } catch {
    return undefined;
  }
}

/** One of the two programs beside this code in dist/node. */
export const bundlePath = (name: 'cli.js' | 'main.js'): string => join(dirname(fileURLToPath(import.meta.url)), name);

/** Whether this code runs in Electron, as the installed app's commands do, and not in Node. */
export const isInElectron = (): boolean => process.versions.electron !== undefined;

/** The command that opens the Electron shell, if there is a binary. */
export function electronCommand(): [binary: string, ...args: string[]] | undefined {
  if (isInElectron() && !process.defaultApp) return [process.execPath];
  const binary = isInElectron() ? process.execPath : findElectron();
  return binary === undefined ? undefined : [binary, bundlePath('main.js')];
}

export const kioskFlags = (): string[] => (platform === 'linux' && env.DISPLAY ? [X11_FLAG] : []);
