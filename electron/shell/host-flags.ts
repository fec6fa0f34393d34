import { resolve } from 'node:path';
import type { HostOptions } from '../host/host.ts';

/** The options as a command line, which means the same in any working folder. */
export function hostFlags(options: HostOptions): string[] {
  const flags = [`--data-dir=${resolve(options.dataDir)}`];
  for (const port of options.tuioPort ?? []) flags.push(`--tuio-port=${port}`);
  for (const address of options.input ?? []) flags.push(`--input=${address}`);
  if (options.tuioOut) flags.push(`--tuio-out=${options.tuioOut}`);
  if (options.guests) flags.push(`--guests=${options.guests}`);
  if (options.kiosk) flags.push('--kiosk');
  if (options.study) flags.push('--study');
  if (options.seed !== undefined) flags.push(`--seed=${options.seed}`);
  if (options.calibrate) flags.push('--calibrate');
  if (options.lights) flags.push(`--lights=${options.lights}`);
  return flags;
}
