import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { canRunElectron } from './tests/support/set-up-browser.ts';

/** The test files in a folder whose text matches. */
const testsWith = (folder: string, pattern: RegExp) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('.test.ts') && pattern.test(readFileSync(path, 'utf8')));

/**
 * Most unit tests share their imports, which saves a quarter of their time. A file needs its own if it replaces
 * something through `vi`, or if it reaches the page's modules, which hold state.
 */
const isolatedUnits = testsWith('tests/unit', /\bvi\b|\.\.\/renderer\//);
const withBrowser = testsWith('tests/e2e', /support\/(browser|table|seated|puppet-page|phone|headset)\.ts/);

/** OpenCV's module has a `then`, and an import that is merged with it never ends. */
const deps = { interopDefault: false };

const inNode = { deps, pool: 'threads', maxWorkers: '100%', testTimeout: 60_000 };

const endToEnd = {
  deps,
  isolate: false,
  testTimeout: 300_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 60_000 } },
};

/** The browser tests play in real time, so they run after the commands, which take all the processor they can get. */
const commands = {
  ...endToEnd,
  name: 'commands',
  include: ['tests/e2e/*.test.ts'],
  exclude: withBrowser,
  // They often wait for a program, so two cores have room for a third.
  maxWorkers: 3,
  sequence: { groupOrder: 1 },
};
const inChromium = {
  ...endToEnd,
  name: 'browser',
  include: withBrowser,
  // An open table costs the same whether its test gets on or not, so more at once would only take longer.
  maxWorkers: 2,
  globalSetup: 'tests/support/set-up-browser.ts',
  sequence: { groupOrder: 2 },
};
const inElectron = {
  ...inChromium,
  name: 'electron',
  env: { TUMTRIS_TEST_SHELL: 'electron' },
  sequence: { groupOrder: 3 },
};

export default defineConfig({
  test: {
    projects: [
      {
        test: { ...inNode, name: 'unit', include: ['tests/unit/**/*.test.ts'], exclude: isolatedUnits, isolate: false },
      },
      { test: { ...inNode, name: 'unit-isolated', include: isolatedUnits } },
      { test: { ...inNode, name: 'simulations', include: ['tests/simulations/*.test.ts'] } },
      { test: commands },
      { test: inChromium },
      ...(canRunElectron() ? [{ test: inElectron }] : []),
    ],
  },
});
