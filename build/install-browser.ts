import { spawnSync } from 'node:child_process';
import { findBrowser, findOnPath, isRoot } from '../electron/shell/locate.ts';

/** Installs Debian's Chromium, if there is no browser and we are allowed to. */
export function installBrowser(): void {
  if (findBrowser() || !isRoot() || !findOnPath('apt-get')) return;
  console.error('No Chromium-family browser was found, so the package "chromium" is being installed with apt-get…');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', 'chromium']]) {
    spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  }
}
