import { finished } from 'node:stream/promises';
import type { HostOptions } from '../host/host.ts';
import { startChild } from '../shell/child.ts';
import { SUPERVISED } from '../shell/instance.ts';
import { keepRunning } from '../shell/keep-running.ts';
import { hostFlags } from './host-flags.ts';
import { bundlePath, kioskFlags, sandboxFlags } from './locate.ts';

/** Runs the Electron shell to its end. False if it never got going, as when a system library or its sandbox is missing. */
export async function runElectron(binary: string, options: HostOptions, stop: AbortSignal): Promise<boolean> {
  const command = [binary, bundlePath('main.js'), ...sandboxFlags(), ...(options.kiosk ? kioskFlags() : [])];
  // The terminals of Electron-based editors set the first, and it would turn the binary into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, [SUPERVISED]: '1' };
  let hasStarted = false;
  let isUsable = true;

  await keepRunning(async () => {
    // The wizard opens without the PIN, so only for whoever asked for it.
    const flags = hostFlags({ ...options, calibrate: options.calibrate && !hasStarted });
    const child = startChild([...command, ...flags], {
      name: 'Electron',
      stop,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const output = child.process.stdout?.setEncoding('utf8').on('data', (text: string) => {
      hasStarted ||= text.includes('http://');
      process.stdout.write(text.trimStart());
    });
    try {
      await child.ended;
    } catch (error) {
      if (output) await finished(output).catch(() => {});
      if (hasStarted && options.kiosk) throw error;
      // Code 1 is our own main.ts, which has already said what is wrong.
      isUsable = hasStarted || child.process.exitCode === 1;
      if (isUsable) process.exitCode = 1;
    }
  }, stop);
  return isUsable;
}
