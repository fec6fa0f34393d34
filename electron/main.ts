// The Electron shell: every command of `tumtris`, of which `start` opens one sandboxed window on the host's page.
import { join, resolve } from 'node:path';
import { Option } from 'commander';
import { app, Menu } from 'electron';
import type { StartOptions } from './cli/common/options.ts';
import { createProgram, runProgram } from './cli/program.ts';
import { logError } from './host/log/errors.ts';
import { kioskFlags } from './shell/locate.ts';
import { CHROMIUM_SWITCHES } from './shell/lockdown.ts';
import { interrupted } from './shell/signals.ts';
import { openTable } from './shell/table.ts';

/** After an uncaught error, saves get this long to finish before the process is ended. */
const LAST_SAVE_MS = 5000;
const PLATFORM_SWITCH = /^--ozone-platform=/;

/** Set if this process has the window. Resolves with the function that closes the table, unless it failed to open. */
let table: Promise<(() => Promise<unknown>) | undefined> | undefined;
let isExiting = false;

const flushed = (stream: NodeJS.WriteStream): Promise<unknown> => new Promise((done) => stream.write('', done));

/** Electron waits for nothing as it exits, so saves and output are finished first. */
async function exit(): Promise<void> {
  if (isExiting) return;
  isExiting = true;
  await table?.then((close) => close?.()).catch(fail);
  await Promise.all([process.stdout, process.stderr].map(flushed));
  app.exit(Number(process.exitCode ?? 0));
}

/** Exits with code 1, since whatever supervises a kiosk restarts it after any code but 0. */
function fail(error: unknown): undefined {
  logError(error);
  process.exitCode = 1;
  setTimeout(() => app.exit(1), LAST_SAVE_MS);
  void exit();
}

/** Chromium has chosen Wayland before this script runs, so a kiosk has to start a second Electron, on X11. */
const needsX11 = ({ kiosk = false }: StartOptions): boolean =>
  kiosk &&
  process.env.XDG_SESSION_TYPE === 'wayland' &&
  kioskFlags().length > 0 &&
  !process.argv.some((arg) => PLATFORM_SWITCH.test(arg));

async function start(options: StartOptions): Promise<void> {
  if (!options.window || needsX11(options)) return (await import('./cli/table/start.ts')).start(options);
  app.setPath('userData', join(resolve(options.dataDir), 'electron'));
  for (const [name, value] of Object.entries(CHROMIUM_SWITCHES)) app.commandLine.appendSwitch(name, value);
  app.disableDomainBlockingFor3DAPIs();
  Menu.setApplicationMenu(null);
  // Closing the last window also fires `before-quit`.
  app.on('before-quit', (event) => {
    event.preventDefault();
    void exit();
  });
  // Electron gets ready only after this module has finished loading, so this must not be awaited.
  table = app
    .whenReady()
    .then(() => {
      // Chromium's own handlers, which it sets just before now, would let a second signal kill us in mid-save.
      void interrupted().then(exit);
      return openTable(options, exit);
    })
    .catch(fail);
}

/** Returns the arguments that are meant for `tumtris`: those after the app's path, without Chromium's own switches. */
function ownArguments(): string[] {
  const args = process.argv.slice(1);
  const first = process.defaultApp ? args.findIndex((arg) => !arg.startsWith('-')) + 1 : 0;
  return args.slice(first).filter((arg) => arg !== '--no-sandbox' && !PLATFORM_SWITCH.test(arg));
}

// Without these, Electron shows an error box and waits for a click, or only warns and goes on.
process.on('uncaughtException', fail).on('unhandledRejection', fail);

const program = createProgram(start);
for (const command of program.commands.filter((each) => ['start', 'calibrate'].includes(each.name()))) {
  // A window takes any of Chromium's switches. A supervisor asks for the wizard with the hidden option.
  command.allowUnknownOption().allowExcessArguments().addOption(new Option('--calibrate').hideHelp());
}

// Electron needs a display as soon as this module has loaded or Node has nothing to wait for. So a command is awaited
// here, and a timer bridges the waits that Node does not count, such as that for WebAssembly to be compiled.
const keepAlive = setInterval(() => {}, 1000);
await runProgram(program, ownArguments());
if (table) clearInterval(keepAlive);
else await exit();
