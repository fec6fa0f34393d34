import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.ts';
import { testFolder } from '../support/test-folder.ts';

const sourcesOf = (bundle) => JSON.parse(readFileSync(join(ROOT, `dist/${bundle}-sources.json`), 'utf8'));

/** Whether prepare.js builds a project that has the real build's lists of sources, after an edit of this file. */
function isBuiltAfterEditing(file) {
  const project = testFolder({
    'package.json': { type: 'module', scripts: { build: 'node --version' } },
    [file]: '',
    'dist/page/index.html': '',
    'dist/guest/index.html': '',
    'dist/guest-sources.json': sourcesOf('guest'),
    'dist/node/cli.js': '',
    'dist/match/thread.mjs': '',
    'dist/match-sources.json': sourcesOf('match'),
    'dist/page-sources.json': sourcesOf('page'),
    'dist/node-sources.json': sourcesOf('node'),
  });
  cpSync(join(ROOT, 'build/prepare.js'), join(project, 'tools/prepare.js'));
  const [past, future] = [-1, 1].map((minutes) => new Date(Date.now() + minutes * 60_000));
  for (const path of ['package.json', file.split('/')[0]]) utimesSync(join(project, path), past, past);
  utimesSync(join(project, file), future, future);
  return spawnSync(process.execPath, [join(project, 'tools/prepare.js')]).stderr.includes('Building');
}

test.each([
  ['calibration/kit.ts', true],
  ['build/page.config.ts', true],
  ['electron/main.ts', true],
  ['renderer/icon.svg', true],
  ['shared/table.ts', true],
  ['docs/reference/kiosk.md', false],
  ['my-table/scores.json', false],
])('after an edit of %s, a new build is due: %s', (file, isDue) => {
  expect(isBuiltAfterEditing(file)).toBe(isDue);
});
