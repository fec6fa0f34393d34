// Runs the benchmarks in this folder: those that are named, or else all but the long soaks.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const SUFFIX = '.bench.ts';
const known = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const args = process.argv.slice(2);
const flags = args.filter((arg) => arg.startsWith('--'));
const named = args.filter((arg) => !flags.includes(arg));
const unknown = named.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${known.join(', ')}`);
  process.exit(1);
}

for (const name of named.length > 0 ? named : known.filter((name) => !name.startsWith('soak'))) {
  // A process for each, so that none inherits another's heap or compiled code.
  const file = fileURLToPath(new URL(name + SUFFIX, import.meta.url));
  if (spawnSync(process.execPath, [...process.execArgv, file, ...flags], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
