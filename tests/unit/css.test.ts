import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.ts';

const files = ['renderer', 'calibration'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(ROOT, folder, name)),
);
const read = (path) => readFileSync(path, 'utf8');
const classesIn = (path) =>
  [
    ...read(path)
      .replace(/\/\*[\s\S]*?\*\/|@import.*|:\s[^;{}]*;/g, '')
      .matchAll(/\.([a-z][\w-]*)/gi),
  ].map(([, name]) => name);

test('no style sheet but a module names a class, so two screens cannot clash', () => {
  const global = files.filter((path) => path.endsWith('.css') && !path.endsWith('.module.css'));
  expect(global.length).toBeGreaterThan(0);
  expect(global.flatMap(classesIn)).toEqual([]);
});

test('every class that a component takes from a module is in it', () => {
  const used = files
    .filter((path) => path.endsWith('.tsx'))
    .flatMap((path) =>
      [...read(path).matchAll(/import (\w+) from '(.+\.module\.css)'/g)].flatMap(([, alias, sheet]) =>
        [...read(path).matchAll(new RegExp(`(?<![\\w./])${alias}\\.(\\w+)`, 'g'))].map(([, name]) => ({
          sheet: join(dirname(path), sheet),
          name,
        })),
      ),
    );
  expect(used.length).toBeGreaterThan(50);
  expect(used.filter(({ sheet, name }) => !classesIn(sheet).includes(name))).toEqual([]);
});
