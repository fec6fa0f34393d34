// Phones' goals. Each file in handheld/ measures and prints some of them, and `--only=NAME` runs one of the files.
import { readdirSync } from 'node:fs';

const only = process.argv.find((arg) => arg.startsWith('--only='))?.slice('--only='.length);
const parts = readdirSync(new URL('handheld', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));
if (only && !parts.includes(only)) {
  console.error(`The benchmark has no part "${only}". It has: ${parts.join(', ')}`);
  process.exit(1);
}

for (const part of only ? [only] : parts) await (await import(`./handheld/${part}.ts`)).measure();
