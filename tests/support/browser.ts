// Starts Chromium for tests, benchmarks and pictures.
import { existsSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium } from 'playwright-core';
import { findBrowser } from '../../electron/shell/locate.ts';

/** Against a group at 0, one at this niceness gets a third as much of a busy processor. */
const NICENESS = 5;
/** Without an administrator's rights, Linux takes only one change of any group's niceness in this time. */
const CHANGE_EVERY_MS = 100;
/** Chromium loads two pages for the address bar of each window, even a headless one. That takes most of a second. */
const ADDRESS_BAR_FEATURES = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup';

/** Chromium heeds only the last `--disable-features`, so ours has to repeat the list that Playwright gives it. */
export async function featureSwitch(): Promise<string> {
  const server = await chromium.launchServer({ executablePath: findBrowser(), host: '127.0.0.1' });
  const playwrights = server.process().spawnargs.find((given) => given.startsWith('--disable-features='));
  await server.close();
  return `${playwrights},${ADDRESS_BAR_FEATURES}`;
}

async function lowerPriority(group: string) {
  try {
    writeFileSync(group, `${NICENESS}`);
  } catch (error) {
    if (error.code !== 'EAGAIN') throw error;
    await sleep(CHANGE_EVERY_MS);
    await lowerPriority(group);
  }
}

/**
 * Playwright starts each browser in a session of its own, and Linux may share the processor out by session (see
 * "autogroup" in `man 7 sched`). Each browser would then get as much as all hosts and simulated hands together, and
 * spend it on drawing while those fall behind the game.
 */
async function giveWayToHosts(browser: Browser) {
  const devTools = await browser.newBrowserCDPSession();
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  const group = `/proc/${processInfo.find(({ type }) => type === 'browser').id}/autogroup`;
  if (existsSync(group)) await lowerPriority(group);
}

export async function launchBrowser(switches: string[] = []): Promise<Browser> {
  const { VITEST, TUMTRIS_TEST_FEATURES } = process.env;
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ['--enable-unsafe-swiftshader', ...(VITEST ? [TUMTRIS_TEST_FEATURES] : []), ...switches],
  });
  if (VITEST) await giveWayToHosts(browser);
  return browser;
}
