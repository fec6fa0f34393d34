import { writeFile } from 'node:fs/promises';
import { arch, release, type } from 'node:os';
import { join, resolve } from 'node:path';
import { version } from '../../package.json';
import type { Access, Facts, MaintenanceMessage, MaintenanceRequest } from '../../shared/maintenance.ts';
import type { Status } from '../../shared/protocol.ts';
import { visitsOf } from '../../shared/study/visits.ts';
import type { Client } from './client.ts';
import { describe } from './errors.ts';
import type { LiveTable } from './live-table.ts';
import { openPin } from './pin.ts';
import type { Storage } from './storage.ts';
import { readSummaries } from './study-log.ts';

/** A maintainer who walks away does not leave the table open. */
const OPEN_FOR_MS = 15 * 60_000;
/** A person cannot press this much faster than a PIN is hashed. */
const MAX_WAITING = 20;

/** Decides who may do more than play, and does it for them. */
export interface Maintenance {
  accessOf(client: Client): Promise<Access>;
  /** Asking counts as being at work, and keeps the menu open. */
  isOpen(client: Client): boolean;
  open(client: Client): void;
  handle(client: Client, request: MaintenanceRequest): void;
}

interface Parts {
  dataDir: string;
  kiosk: boolean;
  storage: Storage;
  table: LiveTable;
  log: { write(message: string): void; recent(): Promise<string> };
  status(): Status;
  onScores(): void;
}

export function createMaintenance({ dataDir, kiosk, storage, table, log, status, onScores }: Parts): Maintenance {
  const pin = openPin(dataDir);
  const openUntilMs = new WeakMap<Client, number>();
  let queue = Promise.resolve();
  let waiting = 0;

  const open = (client: Client): void => void openUntilMs.set(client, performance.now() + OPEN_FOR_MS);
  const isUnlocked = (client: Client): boolean => !kiosk || performance.now() < (openUntilMs.get(client) ?? 0);
  const accessOf = async (client: Client): Promise<Access> =>
    isUnlocked(client) ? 'open' : (await pin.isSet()) ? 'locked' : 'unset';

  function isOpen(client: Client): boolean {
    if (isUnlocked(client)) open(client);
    return isUnlocked(client);
  }

  const facts = (): Facts => ({
    version,
    uptimeMinutes: Math.round(process.uptime() / 60),
    memoryMb: Math.round(process.memoryUsage.rss() / 2 ** 20),
    dataDir: resolve(dataDir),
    damagedDatagrams: table.report().damagedDatagrams,
  });

  /** It holds no player's name, no PIN and no secret, so it can be sent on. */
  async function exportDiagnostics(): Promise<string> {
    const path = resolve(join(dataDir, 'diagnostics.json'));
    const system = `${type()} ${release()} ${arch()}, Node ${process.version}`;
    const content = {
      version: 1,
      at: new Date(),
      system,
      facts: facts(),
      status: status(),
      report: table.report(),
      settings: storage.settings.value,
      profile: table.profile,
    };
    await writeFile(path, JSON.stringify({ ...content, log: (await log.recent()).split('\n') }, null, 2));
    return path;
  }

  function removeName(id: number): void {
    storage.scores.change((stored) => ({
      ...stored,
      tables: Object.fromEntries(
        Object.entries(stored.tables).map(([name, scores]) => [
          name,
          scores.map((score) => (score.id === id ? { ...score, name: '' } : score)),
        ]),
      ),
    }));
    onScores();
  }

  async function listVisits(code: number): Promise<MaintenanceMessage['study']> {
    let damagedFiles = 0;
    const summaries = readSummaries(dataDir, () => void damagedFiles++);
    const visits = await visitsOf(code, summaries);
    return { code, visits, damagedFiles };
  }

  async function act(client: Client, request: MaintenanceRequest): Promise<Partial<MaintenanceMessage>> {
    if (request.type === 'lock') openUntilMs.delete(client);
    else if (request.type === 'unlock') {
      const waitMs = await pin.check(request.pin);
      log.write(waitMs ? 'A PIN was refused' : 'The maintenance menu was unlocked');
      if (waitMs) return { waitS: Math.round(waitMs / 1000) };
      open(client);
    } else if (request.type === 'set-pin' && (await accessOf(client)) !== 'locked') {
      await pin.set(request.pin);
      log.write('The PIN was set');
      open(client);
    } else if (request.type !== 'knock' && isOpen(client)) {
      if (request.type === 'configure') storage.settings.change((stored) => ({ ...stored, ...request.configuration }));
      if (request.type === 'remove-name') removeName(request.id);
      if (request.type === 'list-visits') return { study: await listVisits(request.code) };
      if (request.type === 'export-diagnostics') return { exportedTo: await exportDiagnostics() };
    }
    return {};
  }

  async function answer(client: Client, request: MaintenanceRequest): Promise<void> {
    const result = await act(client, request).catch((error) => ({ failure: describe(error) }));
    const access = await accessOf(client);
    client.send({ type: 'maintenance', access, ...(access === 'open' && { facts: facts() }), ...result });
    waiting--;
  }

  return {
    accessOf,
    isOpen,
    open,
    handle(client, request) {
      if (waiting >= MAX_WAITING) return;
      waiting++;
      // One at a time, or guesses sent together would all be checked before the first wait began.
      queue = queue.then(() => answer(client, request));
    },
  };
}
