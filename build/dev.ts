// `npm run dev -- MODE [OPTIONS OF tumtris start]`: opens straight into a game, and shows every edit.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { logError } from '../electron/host/log/errors.ts';
import { runningAddress } from '../electron/host/storage/running.ts';
import { startChild } from '../electron/shell/child.ts';
import { interrupted } from '../electron/shell/signals.ts';
import { offeredModes } from '../shared/match/setups.ts';
import { watchBundles } from './dev-bundles.ts';
import { keepPlaying } from './dev-game.ts';

const LOOK_EVERY_MS = 50;

async function addressOf(dataDir: string): Promise<string> {
  return (await runningAddress(dataDir)) ?? sleep(LOOK_EVERY_MS).then(() => addressOf(dataDir));
}

async function develop([mode = '', ...startOptions]: string[]): Promise<void> {
  const modes = offeredModes([]);
  if (!modes.includes(mode))
    throw new Error(
      `${mode && `there is no mode "${mode}" to open. `}Run "npm run dev -- MODE" with one of ${modes.join(', ')}`,
    );

  // The bundles and the data folder are this run's own. They lie in the project, where they find Electron.
  mkdirSync('dist', { recursive: true });
  const folder = mkdtempSync(resolve('dist/dev-'));
  const dataDir = join(folder, 'data');
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  const ending = new AbortController();
  const ended = interrupted().then(() => ending.abort());

  let beforeReload = (): void => {};
  console.error('Building…');
  const hasGuests = startOptions.some((option) => option.startsWith('--guests'));
  const built = watchBundles(folder, hasGuests, () => beforeReload());
  await Promise.race([built, ended]);
  if (ending.signal.aborted) return;

  const command = [process.execPath, join(folder, 'node/cli.js'), 'start', ...startOptions, `--data-dir=${dataDir}`];
  const table = startChild(command, { name: 'the table', stop: ending.signal, stdio: 'inherit' });
  void addressOf(dataDir).then((address) => {
    beforeReload = keepPlaying(address, mode);
  });
  await table.ended;
}

await develop(process.argv.slice(2)).catch((error) => {
  logError(error);
  process.exitCode = 1;
});
// The watchers would keep the process alive.
process.exit();
