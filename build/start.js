// `npm start`: installs and builds what is needed, and then runs `tumtris` with the same arguments.
import './prepare.js';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const ORPHAN_CHECK_MS = 500;

// The set-up runs in its own process, so that neither the TypeScript loader nor a hanging download outlives it.
const setUpWindow = fileURLToPath(new URL('set-up-window.ts', import.meta.url));
spawnSync(process.execPath, ['--import', 'tsx', setUpWindow, ...process.argv.slice(2)], { stdio: ['ignore', 2, 2] });

// The shell between npm and us dies of a kill without passing it on, which would leave the ports held.
const shellPid = process.ppid;
setInterval(() => process.ppid !== shellPid && process.kill(process.pid), ORPHAN_CHECK_MS).unref();

await import(new URL('../dist/node/cli.js', import.meta.url).href);
