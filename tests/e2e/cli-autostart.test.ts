import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findOnPath } from '../../electron/shell/locate.ts';
import { CLI, tumtris } from '../support/cli.ts';
import { testFolder } from '../support/test-folder.ts';

test.runIf(process.platform === 'linux')('autostart writes a unit and its starter, and removes them', async () => {
  const home = testFolder();
  const run = (...args) => tumtris(['autostart', ...args], { cwd: home, env: { HOME: home } }).ended;
  const { code, stdout } = await run('on', '--data-dir', 'my 100% table', '--study');
  const paths = ['systemd/user/tumtris.service', 'autostart/tumtris.desktop'].map((name) =>
    join(home, '.config', name),
  );
  expect([code, stdout.trim().split('\n')]).toEqual([0, paths]);
  expect(readFileSync(paths[0], 'utf8')).toContain(
    `"${CLI}" "start" "--data-dir=${home}/my 100%% table" "--kiosk" "--study"\n`,
  );
  if (findOnPath('systemd-analyze')) {
    expect(spawnSync('systemd-analyze', ['verify', paths[0]], { encoding: 'utf8' }).stderr).not.toContain('tumtris');
  }

  for (const _ of ['once', 'again']) expect((await run('off')).code).toBe(0);
  expect(paths.filter(existsSync)).toEqual([]);
});
