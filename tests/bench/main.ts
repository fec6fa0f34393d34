// Runs the benchmarks in this folder: all of them, or those that are named.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const SUFFIX = '.bench.ts';
const known = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const named = process.argv.slice(2);
const unknown = named.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${known.join(', ')}`);
  process.exit(1);
}

for (const name of named.length > 0 ? named : known) {
  // A process for each, so that none inherits another's heap or compiled code.
  const file = fileURLToPath(new URL(name + SUFFIX, import.meta.url));
  if (spawnSync(process.execPath, [...process.execArgv, file], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
