import { rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { HostOptions } from '../../host/host.ts';
import { failureAt } from '../../host/log/errors.ts';
import { chooseDestination } from '../../host/output/destination.ts';
import { writeAtomically } from '../../host/storage/disk.ts';
import { dataFiles } from '../../host/storage/storage.ts';
import { hostFlags } from '../../shell/host-flags.ts';
import { bundlePath, isInElectron } from '../../shell/locate.ts';
import { X11_FLAG } from '../../shell/lockdown.ts';

const UNIT = 'tumtris.service';
const SCRIPT = 'TUMtris.cmd';

const forSystemd = (word: string): string => `"${word.replace(/["\\]/g, '\\$&').replace(/[%$]/g, '$&$&')}"`;

/** Quotes a word for a batch file. Trailing backslashes are doubled, as one would escape the closing quote. */
const forBatch = (word: string): string => `"${word.replaceAll('%', '%%').replace(/\\+$/, '$&$&')}"`;

/** systemd refuses some characters in a program's path, but none in an argument. */
const unit = (command: string[]): string => `[Unit]
Description=TUMtris kiosk
PartOf=graphical-session.target
StartLimitIntervalSec=0

[Service]
ExecStart=/bin/sh -c ${['exec "$@"', 'tumtris', ...command].map(forSystemd).join(' ')}
KillMode=mixed
Restart=on-failure
RestartSec=1
`;

/** Not every desktop starts systemd units or tells systemd its display, but every desktop runs this entry at login. */
const DESKTOP_ENTRY = `[Desktop Entry]
Type=Application
Name=TUMtris
Exec=sh -c "systemctl --user import-environment DISPLAY XAUTHORITY; systemctl --user daemon-reload; systemctl --user restart ${UNIT}"
`;

const script = (command: string[]): string =>
  `@echo off
chcp 65001 >nul
setlocal DisableDelayedExpansion
if "%~1"=="minimised" goto run
start "TUMtris" /min /d "%~dp0" cmd /d /c .\\${SCRIPT} minimised
exit /b
:run
${command.map(forBatch).join(' ')}
if %errorlevel% equ 0 exit /b
timeout /t 2 /nobreak >nul
goto run
`.replaceAll('\n', '\r\n');

/** The files, by path, that run a command at login and again whenever it fails. */
export function autostartFiles(command: string[], platform: string, env: NodeJS.ProcessEnv): Record<string, string> {
  const unfit = command.find((word) => /\p{Cc}/u.test(word) || (platform === 'win32' && word.includes('"')));
  if (unfit) throw new Error(`${JSON.stringify(unfit)} has a character that a start-up file cannot hold`);
  if (platform === 'linux') {
    const config = env.XDG_CONFIG_HOME || join(homedir(), '.config');
    return {
      [join(config, 'systemd/user', UNIT)]: unit(command),
      [join(config, 'autostart/tumtris.desktop')]: DESKTOP_ENTRY,
    };
  }
  if (platform !== 'win32') throw new Error('autostart is for Linux and Windows. Add TUMtris to the login items');
  const roaming = env.APPDATA || join(homedir(), 'AppData/Roaming');
  return { [join(roaming, 'Microsoft/Windows/Start Menu/Programs/Startup', SCRIPT)]: script(command) };
}

export async function autostart(state: 'on' | 'off', options: HostOptions): Promise<void> {
  // An output that is refused would fail the kiosk at every login, with nobody there to read why.
  if (state === 'on' && options.tuioOut)
    await chooseDestination(options, await dataFiles(options.dataDir).settings.read());
  const { execPath, platform, env } = process;
  const installedApp = platform === 'linux' ? [execPath, X11_FLAG] : [execPath];
  const program = isInElectron() ? installedApp : [execPath, bundlePath('cli.js'), 'start'];
  const files = autostartFiles([...program, ...hostFlags({ ...options, kiosk: true })], platform, env);
  for (const [path, text] of Object.entries(files)) {
    await (state === 'on' ? writeAtomically(path, text) : rm(path, { force: true })).catch((error) => {
      throw failureAt(path, error);
    });
    if (state === 'on') console.log(path);
  }
  console.error(state === 'on' ? 'The kiosk starts at the next login.' : 'The kiosk no longer starts at login.');
}
