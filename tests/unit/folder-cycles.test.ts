// Biome finds import cycles between files. This finds those between folders, which need no cycle between files.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.ts';

const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?\s*'(\.\.?\/[^']+)'/g;

/** The text of each source file, by its path. */
function readSources() {
  const paths = ['build', 'calibration', 'electron', 'renderer', 'shared'].flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true }).map((name) => `${top}/${name.replaceAll('\\', '/')}`),
  );
  const sources = paths.filter((path) => /\.[jt]sx?$/.test(path));
  return Object.fromEntries(sources.map((path) => [path, readFileSync(join(ROOT, path), 'utf8')]));
}

/** Lists every import that is part of a cycle. `foldersOf` names the two folders that an import connects. */
function importsInCycles(sources, foldersOf) {
  const imports = Object.entries(sources)
    .flatMap(([file, text]) => [...text.matchAll(RELATIVE_IMPORT)].map(([, to]) => [file, posix.join(file, '..', to)]))
    .map(([file, target]) => [...foldersOf(file, target), `${file} imports ${target}`])
    .filter(([from, to]) => from !== to);
  const imported = new Map();
  for (const [from, to] of imports) imported.set(from, (imported.get(from) ?? new Set()).add(to));
  function reaches(start, goal) {
    const reached = new Set([start]);
    for (const folder of reached) for (const next of imported.get(folder) ?? []) reached.add(next);
    return reached.has(goal);
  }
  return imports.filter(([from, to]) => reaches(to, from)).map(([, , line]) => line);
}

/** A game's folder counts as one with those inside it, as its card loads the views that they hold. */
const ownFolders = (...files) => files.map((file) => posix.dirname(file).replace(/(\/games\/[^/]+)\/.*/, '$1'));

/**
 * The folders at which two paths branch, each standing for all that is inside it. The top level is not judged as a
 * whole, since the page opens the wizard in calibration/screens, which is built from the page's controls.
 */
function siblingFolders(...files) {
  const [from, to] = ownFolders(...files).map((folder) => folder.split('/'));
  const depth = from.findIndex((name, index) => name !== to[index]);
  if (depth < 0 || depth === to.length) return [];
  return [from, to].map((names) => names.slice(0, Math.max(2, depth + 1)).join('/'));
}

test.each([ownFolders, siblingFolders])('no folder depends on one that depends on it (%o)', (foldersOf) => {
  const sources = readSources();
  expect(sources['electron/main.ts']).toMatch(RELATIVE_IMPORT);
  expect(importsInCycles(sources, foldersOf)).toEqual([]);
});

test('a cycle is found through every form of import, and other imports are not blamed', () => {
  const sources = {
    'a/one.ts': "import type { B } from '../b/one.ts';\nimport { d } from '../d/one.ts';",
    'b/two.ts': "export * from '../c/one.ts';",
    'c/two.ts': "await import('../d/two.ts');",
    'd/three.ts': "import '../e/one.ts';",
    'f/one.ts': "import '../a/one.ts';",
  };
  expect(importsInCycles(sources, ownFolders)).toEqual([]);
  expect(importsInCycles({ ...sources, 'd/four.ts': "import '../b/three.ts';" }, ownFolders)).toEqual([
    'b/two.ts imports c/one.ts',
    'c/two.ts imports d/two.ts',
    'd/four.ts imports b/three.ts',
  ]);
});

test('a cycle is found that runs through different subfolders', () => {
  const sources = {
    'top/a/x/one.ts': "import type { B } from '../../b/one.ts';",
    'top/b/two.ts': "import '../a/y/one.ts';",
  };
  expect(importsInCycles(sources, siblingFolders)).toEqual([
    'top/a/x/one.ts imports top/b/one.ts',
    'top/b/two.ts imports top/a/y/one.ts',
  ]);
});
