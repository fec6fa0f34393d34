// Every link, anchor and picture in the manual leads somewhere, and so does every page that the source names.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const filesIn = (folders, ending) =>
  folders
    .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((name) => `${top}/${name}`))
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => ending.test(path));
const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, group]) => group);
const proseOf = (page) => read(page).replace(/```.*?```/gs, '');

/** The anchor that GitHub gives to a heading. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** `target` is a path from the project's root, with or without an anchor. */
function exists(target) {
  const [path, anchor] = target.split('#');
  if (!existsSync(join(ROOT, path))) return false;
  return !anchor || captured(proseOf(path), /^#+ (.+)$/gm).some((heading) => anchorOf(heading) === anchor);
}

const targetsOf = (page) =>
  captured(proseOf(page), /(?:\]\(|\b(?:src|href)=")(?!\w+:)([^\s)"]+)/g).map((link) =>
    link.startsWith('#') ? page + link : posix.join(page, '..', link),
  );

function expectAllToExist(files, targetsIn) {
  const references = files.flatMap((file) => targetsIn(file).map((target) => ({ file, target })));
  expect(references).not.toEqual([]);
  expect(references.filter(({ target }) => !exists(target))).toEqual([]);
}

test('every link, anchor and picture in the manual exists', () => {
  expectAllToExist(['README.md', 'CHANGELOG.md', ...filesIn(['docs'], /\.md$/)], targetsOf);
});

test('every page of the manual that the source names exists', () => {
  const sources = filesIn(['build', 'calibration', 'electron', 'renderer', 'shared', 'tests'], /\.(m?js|tsx?|yml)$/);
  expectAllToExist(sources, (file) => captured(read(file), /\b(docs\/[\w/-]+\.md(?:#[\w-]+)?)/g));
});

test('every benchmark has its section among the figures', () => {
  const names = filesIn(['tests/bench'], /\.bench\.ts$/).map((path) => posix.basename(path, '.bench.ts'));
  expect(captured(read('docs/reference/figures.md'), /^### `(.+)`$/gm).sort()).toEqual(names.sort());
});
