import { createHash } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import type { Drawing } from '../../../shared/game-kit/drawing.ts';
import type { StoredDrawing } from '../../../shared/protocol/maintenance.ts';
import { type Landscape, landscapeSchema } from '../../../shared/stored/landscape.ts';
import { failureAt, hasCode, logError } from '../log/errors.ts';
import type { Client } from '../server/client.ts';
import { writeAtomically } from './disk.ts';
import { jsonFile, unlessNewer } from './json-file.ts';
import { createSaver } from './saver.ts';

export const LANDSCAPES_FOLDER = 'landscapes';
export const VISITORS_FOLDER = join(LANDSCAPES_FOLDER, 'visitors');

/** At most this many visitors' drawings wait for staff. Past that, each new one replaces the oldest. */
export const MAX_VISITORS_DRAWINGS = 100;
/** At most this many landscapes are listed from each folder, since the page gets them all in one message. */
const MAX_OFFERED = 200;
/** The fullest drawing takes 50 kB as it is saved, and five times that once an editor has indented it. */
const MAX_FILE_BYTES = 1024 ** 2;

/** Only a file that the table itself has named is ever deleted to make room. */
const VISITORS_FILE = /^visitor-[\da-f]{12}\.json$/;
/** Hidden files are skipped, as macOS leaves one beside each file that it copies to a USB stick. */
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
  await writeAtomically(path, text).catch((error) => Promise.reject(failureAt(path, error)));
  return path;
}

/** Adds a landscape for good, and gives its file's path. */
export function saveLandscape(dataDir: string, landscape: Landscape): Promise<string> {
  const stem = landscape.name.toLowerCase().match(/[a-z\d]+/g) ?? ['landscape'];
  return saveAs(join(dataDir, LANDSCAPES_FOLDER), stem.join('-'), landscape);
}

/** Lists a folder's landscape files, newest first. A file that is deleted meanwhile is left out. */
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
  return jsonFile<Landscape | undefined>(path, unlessNewer(landscapeSchema), undefined).read();
}

export interface Landscapes {
  /** Sends a page the landscapes that staff have approved, unless it has them as they are now. */
  offer(page: Pick<Client, 'send'>): Promise<void>;
  /** Stores a visitor's drawing, to wait for staff. They can play in it whether or not that works. */
  keep(name: string, outlines: Drawing): void;
  /** Lists the drawings for staff: first those that await approval, and then the approved ones. */
  list(): Promise<StoredDrawing[]>;
  approve(id: string, name: string): Promise<void>;
  remove(id: string): Promise<void>;
  readonly isSaved: boolean;
  settled(): Promise<void>;
}

/** One folder's landscapes, newest first, by a key that changes whenever their file does. */
type Listing = Map<string, StoredDrawing | undefined>;

/** Returns a function that lists a folder's landscapes. Each file is read once, and each fault is logged once. */
function createLister(dataDir: string, name: string): () => Promise<Listing> {
  const folder = join(dataDir, name);
  let known: Listing = new Map();
  let isFaulty = false;

  async function listFiles(): Promise<Listed[]> {
    let listed: Listed[] = [];
    try {
      listed = await listFolder(folder);
      if (listed.length > MAX_OFFERED) throw new Error(`${folder}: only the newest ${MAX_OFFERED} are offered`);
      isFaulty = false;
    } catch (error) {
      if (!isFaulty) logError(error);
      isFaulty = true;
    }
    return listed.slice(0, MAX_OFFERED);
  }

  async function read(file: Listed): Promise<StoredDrawing | undefined> {
    const landscape = await readLandscape(file).catch((error) => void logError(error));
    return landscape && { ...landscape, id: relative(dataDir, file.path), isOffered: name === LANDSCAPES_FOLDER };
  }

  return async () => {
    const found: Listing = new Map();
    for (const file of await listFiles()) {
      const key = `${file.path} ${file.mtimeMs} ${file.size}`;
      found.set(key, known.has(key) ? known.get(key) : await read(file));
    }
    known = found;
    return found;
  };
}

const drawingsIn = (listing: Listing): StoredDrawing[] => [...listing.values()].filter((one) => one !== undefined);

/** The folders are looked at when a page asks, so they need no watching, and may come and go. */
export function openLandscapes(dataDir: string): Landscapes {
  const [offered, waiting] = [createLister(dataDir, LANDSCAPES_FOLDER), createLister(dataDir, VISITORS_FOLDER)];
  const sent = new WeakMap<object, string>();
  let unsaved: Landscape[] = [];

  const saver = createSaver(async () => {
    for (const landscape of unsaved) {
      await saveVisitors(dataDir, landscape);
      unsaved = unsaved.filter((other) => other !== landscape);
    }
  });

  const list = async (): Promise<StoredDrawing[]> => [await waiting(), await offered()].flatMap(drawingsIn);

  /** An id is a path that comes from the page, so it is accepted only if it names a listed drawing. */
  const find = async (id: string): Promise<StoredDrawing | undefined> => (await list()).find((one) => one.id === id);

  return {
    async offer(page) {
      const listing = await offered();
      const keys = [...listing.keys()].join('\n');
      if (sent.get(page) === keys) return;
      sent.set(page, keys);
      const landscapes = drawingsIn(listing).map(({ version, name, outlines }) => ({ version, name, outlines }));
      page.send({ type: 'landscapes', landscapes });
    },
    keep(name, outlines) {
      unsaved = [...unsaved, { version: 1 as const, name, outlines }].slice(-MAX_VISITORS_DRAWINGS);
      saver.request();
    },
    list,
    async approve(id, name) {
      const found = await find(id);
      if (!found) return;
      const saved = await saveLandscape(dataDir, { version: 1, name, outlines: found.outlines });
      if (saved !== join(dataDir, id)) await rm(join(dataDir, id));
    },
    async remove(id) {
      if (await find(id)) await rm(join(dataDir, id));
    },
    get isSaved() {
      return saver.isSaved;
    },
    settled: saver.settled,
  };
}
