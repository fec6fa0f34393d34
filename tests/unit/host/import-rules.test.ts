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
  ['shared/games/a/bypasses.ts', "import '../../game-kit/hand.ts';", 'noRestrictedImports'],
  ['shared/games/a/measures.ts', "export * from '../../geometry.ts';", 'noRestrictedImports'],
  ['shared/games/a/lists.ts', "await import('../list.ts');", 'noRestrictedImports'],
  ['shared/games/a/draws.ts', "import 'three';", 'noRestrictedImports'],
  ['renderer/games/a/bypasses.ts', "import '../../stage/scene.ts';", 'noRestrictedImports'],
  ['renderer/games/a/matches.ts', "import '../../../shared/match/session.ts';", 'noRestrictedImports'],
  ['renderer/games/a/films.ts', "export { PerspectiveCamera } from 'three';", 'noRestrictedImports'],
  ['renderer/games/a/strays.ts', "import '../../../shared/games/ab/state.ts';", 'plugin'],
  ['shared/match/knows.ts', "import '../games/a/state.ts';", 'noRestrictedImports'],
  ['renderer/menus/knows.ts', "import '../games/a/view.ts';", 'noRestrictedImports'],
  ['renderer/loads.ts', "await import('./games/a/view.ts');", 'noRestrictedImports'],
  ['electron/cli/games/knows.ts', "import '../../../shared/games/a/state.ts';", 'noRestrictedImports'],
  ['electron/shell/knows.ts', "import '../../shared/games/a/state.ts';", 'noRestrictedImports'],
  ['calibration/kit/knows.ts', "import '../../shared/games/a/state.ts';", 'noRestrictedImports'],
  ['electron/host/digs.ts', "import '../../shared/games/a/headset/state.ts';", 'noRestrictedImports'],
  ['electron/host/shell.ts', "import 'electron';", 'noRestrictedImports'],
  ['shared/hen.ts', "import './egg.ts';", 'noImportCycles'],
  ['shared/egg.ts', "import './hen.ts';", 'noImportCycles'],
];

const ALLOWED = {
  'shared/games/a/fine.ts': ['./state.ts', '../../game-kit/index.ts', 'zod', 'sat'],
  'renderer/games/a/fine.ts': ['../../game-kit/index.ts', '../../../shared/games/a/state.ts', 'three'],
  'shared/games/list.ts': ['./a/entry.ts'],
  'renderer/games/list.ts': ['./a/card.tsx'],
};

test('the linter catches each breach of the import rules, and lets a new game and the two lists be', () => {
  const cwd = testFolder({
    'biome.json': readFileSync(join(ROOT, 'biome.json')),
    'build/own-game.grit': readFileSync(join(ROOT, 'build/own-game.grit')),
    ...Object.fromEntries(
      Object.entries(ALLOWED).map(([file, paths]) => [file, paths.map((path) => `import '${path}';`).join('\n')]),
    ),
    ...Object.fromEntries(VIOLATIONS.map(([file, code]) => [file, code])),
  });
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const args = [biome, 'lint', '--vcs-enabled=false', '--reporter=github', '--colors=off', '--max-diagnostics=none'];
  const report = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' }).stdout.replaceAll('\\', '/');
  for (const [file, , rule] of VIOLATIONS) expect(report).toMatch(new RegExp(`${rule},file=[^,]*${file}`));
  for (const file of Object.keys(ALLOWED)) expect(report).not.toContain(file);
});
