import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../support/cli.ts';
import { testFolder } from '../../support/test-folder.ts';

const VIOLATIONS = [
  ['shared/node.ts', "import 'node:fs';", 'noNodejsModules'],
  ['shared/clock.ts', 'export const now = Date.now();', 'noRestrictedGlobals'],
  ['shared/draws.ts', "import 'three';", 'noRestrictedImports'],
  ['shared/games/a/node.ts', "import 'node:fs';", 'noNodejsModules'],
  ['shared/games/a/tracks.ts', "import '../../tracking/pipeline.ts';", 'noRestrictedImports'],
  ['shared/games/a/borrows.ts', "import '../b/rules.ts';", 'noRestrictedImports'],
  ['renderer/reaches.ts', "import '../electron/host/host.ts';", 'noRestrictedImports'],
  ['renderer/games/a/borrows.ts', "import '../b/view.ts';", 'noRestrictedImports'],
  ['electron/host/shell.ts', "import 'electron';", 'noRestrictedImports'],
  ['shared/hen.ts', "import './egg.ts';", 'noImportCycles'],
  ['shared/egg.ts', "import './hen.ts';", 'noImportCycles'],
];

test('the linter catches each breach of the import rules', () => {
  const cwd = testFolder({
    'biome.json': readFileSync(join(ROOT, 'biome.json')),
    ...Object.fromEntries(VIOLATIONS.map(([file, code]) => [file, code])),
  });
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const args = [biome, 'lint', '--vcs-enabled=false', '--reporter=github', '--colors=off'];
  const report = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' }).stdout.replaceAll('\\', '/');
  for (const [file, , rule] of VIOLATIONS) expect(report).toMatch(new RegExp(`${rule},file=[^,]*${file}`));
});
