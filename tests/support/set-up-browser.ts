import { installBrowser } from '../../build/install-browser.ts';
import { browserInstallCommand, findBrowser, findElectron, hasDisplay } from '../../electron/shell/locate.ts';
import { featureSwitch } from './browser.ts';

export const canRunElectron = () => findElectron() !== undefined && hasDisplay();

/** Runs once before the browser tests. */
export async function setup() {
  installBrowser();
  if (!findBrowser()) throw new Error(`The browser tests need a browser. To get one: ${browserInstallCommand()}`);
  process.env.TUMTRIS_TEST_FEATURES = await featureSwitch();
  if (canRunElectron()) return;
  const reason = findElectron() ? 'there is no display' : 'its binary is not installed';
  console.error(`Electron is skipped, as ${reason}: the browser tests run in Chromium only.`);
}
