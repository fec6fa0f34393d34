// Copies of the built program, with a stand-in for Electron in which electron/main.ts really runs.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../cli.ts';
import { testFolder } from '../test-folder.ts';

const PACKAGE = 'node_modules/electron';

function copyWithStandIn(isPackaged: boolean) {
  const folder = testFolder({
    'package.json': { type: 'module' },
    [`${PACKAGE}/package.json`]: { main: 'dist/api.mjs' },
    [`${PACKAGE}/path.txt`]: 'electron',
  });
  for (const part of ['dist/guest', 'dist/match', 'dist/node', 'dist/page'])
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  cpSync(import.meta.dirname, join(folder, PACKAGE, 'dist'), { recursive: true });
  const binary = join(folder, PACKAGE, 'dist/electron');
  const script = isPackaged ? `'${join(folder, 'dist/node/main.js')}'` : '';
  const launcher = `#!/bin/sh\nexec '${process.execPath}' "\${0%/*}/binary.mjs" "$0" ${script} -- "$@"\n`;
  writeFileSync(binary, launcher, { mode: 0o755 });
  return { folder, binary };
}

/** The command of the installed app. */
export const installedApp = () => [copyWithStandIn(true).binary];

/** The command of a clone, where `tumtris` runs in Node and starts Electron. */
export const cloneWithElectron = () => [process.execPath, join(copyWithStandIn(false).folder, 'dist/node/cli.js')];

/** The state of the stand-in's latest window. */
export const windowOf = (dataDir: string) => JSON.parse(readFileSync(join(dataDir, 'electron/window.json'), 'utf8'));
