import { writeFileSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import type { Plugin } from 'vite';

/** The project's top-level folders and files that this build has read, for its workers too. */
const sources = new Set<string>();

function record(path: string): void {
  const [name = ''] = relative('.', path).split(sep);
  if (isAbsolute(path) && name !== 'node_modules' && name !== '..') sources.add(name);
}

/** Writes to `file` where a bundle came from, so that prepare.js knows which edits call for a new build. */
export const recordSources = (file: string): Plugin => ({
  name: 'record-sources',
  configResolved: ({ configFileDependencies }) => configFileDependencies.forEach(record),
  moduleParsed: ({ id }) => record(id),
  writeBundle: () => writeFileSync(file, JSON.stringify([...sources].sort())),
});
