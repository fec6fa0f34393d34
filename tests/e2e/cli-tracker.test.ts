// The tracker program that the settings name, under each of the three that may run it.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ADDRESS, CLI, listenOnFreePort, ROOT, watch } from '../support/cli.ts';
import { cloneWithElectron, installedApp, windowOf } from '../support/electron/stand-in.ts';
import { connect } from '../support/subscriber.ts';
import { testFolder } from '../support/test-folder.ts';

/** Longer than it takes a tracker to count as running. */
const RUN_MS = 6000;

/** The settings are damaged, and only their last good copy names the tracker and the display. */
async function startKiosk([program, ...command], trackerArgs = [], files = {}) {
  const { port, close } = await listenOnFreePort();
  await close();
  const launchesPath = join(testFolder({ launches: '' }), 'launches');
  const tracker = [process.execPath, join(ROOT, 'tests/support/mock-tracker.mjs'), `${port}`, launchesPath];
  const dataDir = testFolder({
    'settings.json': '{ "version": 1, "tra',
    'last-good/settings.json': { version: 1, display: 'epson', tracker: [...tracker, ...trackerArgs] },
    ...files,
  });
  const args = [...command, '--kiosk', `--data-dir=${dataDir}`, `--tuio-port=${port}`];
  const run = watch(spawn(program, args, { env: { DISPLAY: ':fake' } }));
  onTestFinished(() => run.stop());
  const page = await connect({ address: await run.printed('stdout', ADDRESS) });
  await expect.poll(() => page.status.trackerHeard).toBe(true);
  const launches = () => readFileSync(launchesPath, 'utf8').split('\n').filter(Boolean).map(Number);
  return { run, dataDir, page, launches };
}

describe.runIf(process.platform === 'linux')('the tracker', () => {
  test('starts from recovered settings, and is replaced when it hangs, even if it ignores SIGTERM', async () => {
    async function hangUnder(command, trackerArgs) {
      const { run, dataDir, page, launches } = await startKiosk(command, trackerArgs);
      const isMissed = () => page.status.notices.some(({ kind }) => kind === 'tracker-gone');
      await sleep(RUN_MS);
      process.kill(launches()[0], 'SIGUSR2');
      await expect.poll(isMissed).toBe(true);
      await expect.poll(isMissed).toBe(false);
      expect(launches()).toHaveLength(2);
      expect(readFileSync(join(dataDir, 'logs/tumtris.log'), 'utf8').match(/silent for too long/g)).toHaveLength(1);
      expect((await run.stop()).code).toBe(0);
      for (const pid of launches()) expect(() => process.kill(pid, 0)).toThrow(/ESRCH/);
    }
    await Promise.all([
      hangUnder([process.execPath, CLI, '--no-window'], ['stubborn']),
      hangUnder(cloneWithElectron(), []),
      hangUnder(installedApp(), []),
    ]);
  });

  test('and the display are those of the last good settings, even if the damaged file cannot be replaced', async () => {
    const { run, dataDir, launches } = await startKiosk(cloneWithElectron(), [], { damaged: 'not a folder' });
    await expect.poll(() => windowOf(dataDir).bounds.x).toBe(1920);

    process.kill(windowOf(dataDir).pid, 'SIGKILL');
    const page = await connect({ address: await run.printed('stdout', /\n(http:\S+)\n/) });
    await expect.poll(() => page.status.trackerHeard).toBe(true);
    expect(launches(), 'it outlasts a restart of Electron').toHaveLength(1);
  });
});
