import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { canRunElectron } from './tests/support/set-up-browser.ts';

/** OpenCV's module has a `then`, and an import that is merged with it never ends. */
const deps = { interopDefault: false };

const inNode = { deps, pool: 'threads', maxWorkers: '100%', testTimeout: 60_000 };

/**
 * Most unit tests share their imports, which saves a quarter of their time. A file needs its own if it replaces
 * something through `vi`, or if it reaches the page's modules, which hold state.
 */
const isolatedUnits = readdirSync('tests/unit', { recursive: true })
  .map((name) => `tests/unit/${name.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.ts') && /\bvi\b|\.\.\/renderer\//.test(readFileSync(path, 'utf8')));

const endToEnd = {
  deps,
  include: ['tests/e2e/**/*.test.ts'],
  // They often wait for hands and games. With more at once, the browsers starve the simulated hands on two cores.
  maxWorkers: 3,
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 60_000 } },
};

const inElectron = {
  ...endToEnd,
  name: 'e2e-electron',
  // These open no page.
  exclude: ['tests/e2e/{cli,package,installer}*.test.ts', 'tests/e2e/host.test.ts'],
  env: { TUMTRIS_TEST_SHELL: 'electron' },
  sequence: { groupOrder: 2 },
};

export default defineConfig({
  test: {
    projects: [
      {
        test: { ...inNode, name: 'unit', include: ['tests/unit/**/*.test.ts'], exclude: isolatedUnits, isolate: false },
      },
      { test: { ...inNode, name: 'unit-isolated', include: isolatedUnits } },
      { test: { ...inNode, name: 'simulations', include: ['tests/simulations/*.test.ts'] } },
      {
        test: { ...endToEnd, name: 'e2e', globalSetup: 'tests/support/set-up-browser.ts', sequence: { groupOrder: 1 } },
      },
      ...(canRunElectron() ? [{ test: inElectron }] : []),
    ],
  },
});
