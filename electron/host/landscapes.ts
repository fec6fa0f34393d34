import { createHash } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Drawing } from '../../shared/games/drawing.ts';
import { type Landscape, landscapeSchema } from '../../shared/landscape.ts';
import type { Client } from './client.ts';
import { complain, failureAt, hasCode } from './errors.ts';
import { unlessNewer } from './profiles.ts';
import { createStore, writeWhole } from './store.ts';

export const LANDSCAPES_FOLDER = 'landscapes';
export const VISITORS_FOLDER = join(LANDSCAPES_FOLDER, 'visitors');

/** Past this, each new drawing of a visitor's replaces the oldest. */
export const MAX_VISITORS_DRAWINGS = 24;
/** Of each folder. The page gets them all in one message. */
const MAX_OFFERED = 200;
/** The fullest drawing takes 50 kB as it is saved, and five times that once an editor has indented it. */
const MAX_FILE_BYTES = 1024 ** 2;

/** Only a file that the table itself has named is ever deleted. */
const VISITORS_FILE = /^visitor-[\da-f]{12}\.json$/;
/** macOS leaves a hidden file beside each one that it copies to a stick. */
const LANDSCAPE_FILE = /^[^.].*\.json$/i;

interface Listed {
  path: string;
  mtimeMs: number;
  size: number;
}

/** The name ends in a hash of the content, so no landscape replaces another. */
async function saveAs(folder: string, stem: string, landscape: Landscape): Promise<string> {
  const text = `${JSON.stringify(landscapeSchema.parse(landscape))}\n`;
  const path = join(folder, `${stem}-${createHash('sha256').update(text).digest('hex').slice(0, 12)}.json`);
  await writeWhole(path, text).catch((error) => Promise.reject(failureAt(path, error)));
  return path;
}

/** Adds a landscape for good, and gives its file's path. */
export function saveLandscape(dataDir: string, landscape: Landscape): Promise<string> {
  const stem = landscape.name.toLowerCase().match(/[a-z\d]+/g) ?? ['landscape'];
  return saveAs(join(dataDir, LANDSCAPES_FOLDER), stem.join('-'), landscape);
}

/** Newest first. A file that goes while it is being listed is left out. */
async function listFolder(folder: string): Promise<Listed[]> {
  const names = await readdir(folder).catch((error) => {
    if (hasCode(error, 'ENOENT')) return [];
    throw failureAt(folder, error);
  });
  const paths = names.filter((name) => LANDSCAPE_FILE.test(name)).map((name) => join(folder, name));
  const stats = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
  return paths
    .flatMap((path, index) => (stats[index]?.isFile() ? { ...stats[index], path } : []))
    .sort((a, b) => b.mtimeMs - a.mtimeMs);
}

async function saveVisitors(dataDir: string, landscape: Landscape): Promise<void> {
  const folder = join(dataDir, VISITORS_FOLDER);
  const saved = await saveAs(folder, 'visitor', landscape);
  // The clock may have been set back, so the new one is not judged by its date.
  const others = (await listFolder(folder)).filter(({ path }) => path !== saved && VISITORS_FILE.test(basename(path)));
  await Promise.all(others.slice(MAX_VISITORS_DRAWINGS - 1).map(({ path }) => rm(path, { force: true })));
}

async function readLandscape({ path, size }: Listed): Promise<Landscape | undefined> {
  if (size > MAX_FILE_BYTES) throw new Error(`${path}: it is over 1 MiB, which no landscape is`);
  return createStore<Landscape | undefined>(path, unlessNewer(landscapeSchema), undefined).read();
}

export interface Landscapes {
  /** Sends a page the stored landscapes, unless it has them as they are now. */
  offer(page: Pick<Client, 'send'>): Promise<void>;
  /** Stores a visitor's drawing. They can play in it whether or not that works. */
  keep(name: string, outlines: Drawing): Promise<void>;
  settled(): Promise<void>;
}

/** The folders are looked at when a page asks, so they need no watching, and may come and go. */
export function openLandscapes(dataDir: string): Landscapes {
  /** By path, date and size, so that a file is read once, and a bad one is named once. */
  let known = new Map<string, Landscape | undefined>();
  let faults = new Set<string>();
  const sent = new WeakMap<object, string>();
  let lastTask = Promise.resolve();

  function inTurn(task: () => Promise<void>): Promise<void> {
    lastTask = lastTask.then(task).catch(complain);
    return lastTask;
  }

  async function listFiles(): Promise<Listed[]> {
    const earlier = faults;
    faults = new Set();
    const files: Listed[] = [];
    for (const folder of [LANDSCAPES_FOLDER, VISITORS_FOLDER].map((name) => join(dataDir, name))) {
      try {
        const listed = await listFolder(folder);
        files.push(...listed.slice(0, MAX_OFFERED));
        if (listed.length > MAX_OFFERED) throw new Error(`${folder}: only the newest ${MAX_OFFERED} are offered`);
      } catch (error) {
        if (!earlier.has(folder)) complain(error);
        faults.add(folder);
      }
    }
    return files;
  }

  async function offer(page: Pick<Client, 'send'>): Promise<void> {
    const found: typeof known = new Map();
    for (const file of await listFiles()) {
      const key = `${file.path} ${file.mtimeMs} ${file.size}`;
      found.set(
        key,
        known.has(key) ? known.get(key) : await readLandscape(file).catch((error) => void complain(error)),
      );
    }
    known = found;
    const keys = [...found.keys()].join('\n');
    if (sent.get(page) === keys) return;
    sent.set(page, keys);
    page.send({ type: 'landscapes', landscapes: [...found.values()].filter((one) => one !== undefined) });
  }

  return {
    offer: (page) => inTurn(() => offer(page)),
    keep: (name, outlines) => inTurn(() => saveVisitors(dataDir, { version: 1, name, outlines })),
    settled: () => lastTask,
  };
}
