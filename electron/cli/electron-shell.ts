import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { HostOptions } from '../host/host.ts';
import { sandboxFlags } from './locate.ts';

/** Beside this code in dist/node. */
const MAIN = fileURLToPath(new URL(/* @vite-ignore */ 'main.js', import.meta.url));

/** Runs the Electron shell to its end. False if it never got going, as when a system library or its sandbox is missing. */
export async function runElectron(binary: string, options: HostOptions, signalled: Promise<void>): Promise<boolean> {
  const args = [MAIN, ...sandboxFlags(), `--data-dir=${options.dataDir}`];
  for (const port of options.tuioPort ?? []) args.push(`--tuio-port=${port}`);
  for (const address of options.input ?? []) args.push(`--input=${address}`);
  if (options.kiosk) args.push('--kiosk');
  if (options.study) args.push('--study');
  if (options.calibrate) args.push('--calibrate');
  if (options.lights) args.push(`--lights=${options.lights}`);
  // The terminals of Electron-based editors set this, and it would turn the binary into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(binary, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });

  let printedAddress = false;
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    printedAddress ||= text.includes('http://');
    process.stdout.write(text.trimStart());
  });
  void signalled.then(() => child.kill());

  const [code] = await once(child, 'close').catch(() => [null]);
  if (child.killed) return true;
  // Code 1 is our own main.ts, which has already said what is wrong.
  if (!printedAddress && code !== 0 && code !== 1) return false;
  process.exitCode = code ?? 1;
  return true;
}
