// Installs and builds whatever is out of date. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
/** Each build writes which top-level folders and files it has read. */
const SOURCE_LISTS = ['page', 'guest', 'node', 'match'].map((bundle) => `dist/${bundle}-sources.json`);
const BUILT_FILES = [
  'dist/page/index.html',
  'dist/guest/index.html',
  'dist/node/cli.js',
  'dist/match/thread.mjs',
  ...SOURCE_LISTS,
];

/** @param {string} file @returns {Record<string, { version?: string, optional?: boolean }>} */
function packagesIn(file) {
  return existsSync(join(ROOT, file)) ? JSON.parse(readFileSync(join(ROOT, file), 'utf8')).packages : {};
}

/** @returns {boolean} */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) => path === '' || wanted.optional || installed[path]?.version === wanted.version,
  );
}

/** @param {string} path @returns {number} */
const modifiedMs = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @param {string} path @returns {string[]} */
function withContents(path) {
  if (!statSync(join(ROOT, path), { throwIfNoEntry: false })?.isDirectory()) return [path];
  return [
    path,
    ...readdirSync(join(ROOT, path), { recursive: true, encoding: 'utf8' }).map((name) => join(path, name)),
  ];
}

/** @returns {boolean} */
function isBuilt() {
  const builtMs = Math.min(...BUILT_FILES.map(modifiedMs));
  if (builtMs === 0) return false;
  const sources = new Set(SOURCE_LISTS.flatMap((file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'))));
  return [...sources, 'package.json', 'package-lock.json']
    .flatMap(withContents)
    .every((path) => modifiedMs(path) < builtMs);
}

/** @param {string} announcement @param {string} command @returns {void} */
function run(announcement, command) {
  console.error(announcement);
  // npm is a batch file on Windows, so it needs a shell. Its output goes to stderr, as stdout is for results.
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`tumtris: "${command}" failed`);
  process.exit(1);
}

// For a global install from git, npm links its temporary clone, deletes it and reports success.
const { _PACOTE_NO_PREPARE_: inGitInstall, npm_config_global, npm_config_install_links } = process.env;
if (inGitInstall && npm_config_global === 'true' && npm_config_install_links !== 'true') {
  console.error('tumtris: a global install from a git URL needs "npm install --global --install-links URL"');
  process.exit(1);
}

// An outer npm hands its own flags down through the environment, so those that matter here are spelt out.
if (!isInstalled()) {
  run(
    'Installing packages…',
    'npm ci --include=dev --global=false --dry-run=false --ignore-scripts --no-audit --no-fund --loglevel=error',
  );
}
if (!isBuilt()) run('Building…', 'npm run --silent --global=false build');
