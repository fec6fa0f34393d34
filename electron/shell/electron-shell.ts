import { EventEmitter } from 'node:events';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { finished } from 'node:stream/promises';
import type { Host, HostOptions } from '../host/host.ts';
import { startChild } from './child.ts';
import { hostFlags } from './host-flags.ts';
import { SUPERVISED } from './instance.ts';
import { keepRunning } from './keep-running.ts';
import { kioskFlags } from './locate.ts';
import { emitReported, type Report } from './reports.ts';
import type { TrackedHost } from './tracker.ts';

/** What Chromium prints as it exits, if the system allows it neither a user namespace nor its setuid helper. */
const SANDBOX_FAILURE = /SUID sandbox helper binary|No usable sandbox/;

/** Whether Electron ran, or why it never got going. `broken` is any other cause, such as a missing system library. */
export type Outcome = 'ran' | 'no-sandbox' | 'broken';

/** The shell command that lets this binary have its sandbox where AppArmor refuses it user namespaces. */
export function sandboxCure(binary: string): string {
  const helper = `'${join(dirname(binary), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  return `sudo chown root ${helper} && sudo chmod 4755 ${helper}`;
}

/** Runs the Electron shell to its end. `onHost` is called whenever a host has started in it. */
export async function runElectron(
  command: string[],
  options: HostOptions,
  stop: AbortSignal,
  onHost: (host: TrackedHost) => void,
): Promise<Outcome> {
  // The terminals of Electron-based editors set ELECTRON_RUN_AS_NODE, which would turn the binary into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, [SUPERVISED]: '1' };
  const events: Host['events'] = new EventEmitter();
  let outcome: Outcome = 'ran';
  let hasStarted = false;
  /** True from when a host has started until Quit is chosen in its menu. A kiosk that ends meanwhile is restarted. */
  let isWanted = false;
  events.on('quit', () => (isWanted = false));

  await keepRunning(async () => {
    // `--calibrate` opens the wizard without the PIN, so it is not passed on to a restart.
    const flags = hostFlags({ ...options, calibrate: options.calibrate && !hasStarted });
    const { process: child, ended } = startChild([...command, ...(options.kiosk ? kioskFlags() : []), ...flags], {
      name: 'Electron',
      stop,
      env,
      // Chromium has its own use for descriptor 3 on Linux.
      stdio: ['ignore', 'pipe', 'pipe', 'ignore', 'ipc'],
    });
    const outputs = [child.stdout, child.stderr].filter((output) => output !== null);
    let lacksSandbox = false;
    child.stdout?.setEncoding('utf8').on('data', (text: string) => {
      hasStarted ||= text.includes('http://');
      process.stdout.write(text.trimStart());
    });
    if (child.stderr) {
      createInterface(child.stderr).on('line', (line) => {
        if (SANDBOX_FAILURE.test(line)) lacksSandbox = true;
        else console.error(line);
      });
    }
    child.on('message', (report: Report) => {
      if (report.type === 'event') emitReported(events, report.event);
      if (report.type !== 'ready') return;
      isWanted = true;
      onHost({ settings: report.settings, events });
    });

    try {
      await ended.finally(() => Promise.allSettled(outputs.map((output) => finished(output))));
    } catch (error) {
      if (hasStarted && options.kiosk) throw error;
      // Code 1 is our own main.ts, which has already said what is wrong.
      if (hasStarted || (child.exitCode === 1 && !lacksSandbox)) process.exitCode = 1;
      else outcome = lacksSandbox ? 'no-sandbox' : 'broken';
    }
    if (isWanted && options.kiosk) throw new Error('Electron was told to end');
  }, stop);
  return outcome;
}
