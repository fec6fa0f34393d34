import { writeFile } from 'node:fs/promises';
import { arch, release, type } from 'node:os';
import { join, resolve } from 'node:path';
import pLimit from 'p-limit';
import { version } from '../../../package.json';
import type { Access, Facts, MaintenanceMessage, MaintenanceRequest } from '../../../shared/protocol/maintenance.ts';
import type { Status } from '../../../shared/protocol/messages.ts';
import { visitsOf } from '../../../shared/study/visits.ts';
import { listLabCertificates } from '../guests/certificate.ts';
import { networkAddresses } from '../guests/entrance.ts';
import { describe } from '../log/errors.ts';
import type { GroupVisits } from '../playtest/group-visits.ts';
import type { Client } from '../server/client.ts';
import type { Landscapes } from '../storage/landscapes.ts';
import { openPin } from '../storage/pin.ts';
import type { Storage } from '../storage/storage.ts';
import { readSummaries } from '../storage/study-log.ts';
import type { LiveTable } from '../table/live-table.ts';
import type { LiveConfiguration } from './configuration.ts';

/** The menu locks itself after this long without a request, in case the maintainer has walked away. */
const OPEN_FOR_MS = 15 * 60_000;
/** Requests beyond this many in the queue are dropped. No person taps fast enough to fill it. */
const MAX_WAITING = 20;

/** Guards the maintenance menu with the PIN, and carries out the menu's requests. */
export interface Maintenance {
  accessOf(client: Client): Promise<Access>;
  /** Returns whether the client has unlocked the menu. A call counts as activity, and puts off the automatic lock. */
  isOpen(client: Client): boolean;
  open(client: Client): void;
  handle(client: Client, request: MaintenanceRequest): void;
  /** Resolves when every request so far has been carried out. */
  settled(): Promise<void>;
}

type Answer = Partial<MaintenanceMessage>;

interface MaintenanceOptions {
  dataDir: string;
  kiosk: boolean;
  storage: Storage;
  configuration: LiveConfiguration;
  landscapes: Landscapes;
  groups: GroupVisits;
  table: LiveTable;
  log: { write(message: string): void; recent(): Promise<string> };
  status(): Status;
  onScores(): void;
  onConfigured(): void;
  dropGuest(seat: number): void;
}

export function createMaintenance(options: MaintenanceOptions): Maintenance {
  const { dataDir, kiosk, storage, configuration, landscapes, groups, table, log, status, onScores, onConfigured } =
    options;
  const pin = openPin(dataDir);
  let openUntilMs = new WeakMap<Client, number>();
  // Requests run one at a time, or PINs sent together would all be checked before the first wait began.
  const queue = pLimit(1);
  let isPinRefused = false;

  const open = (client: Client): void => void openUntilMs.set(client, performance.now() + OPEN_FOR_MS);
  const needsPin = (): boolean => kiosk || groups.group !== null;
  const isUnlocked = (client: Client): boolean => !needsPin() || performance.now() < (openUntilMs.get(client) ?? 0);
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

  /** Writes diagnostics.json. It holds no player's name, PIN or key, so staff can pass it on. */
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

  async function unlock(client: Client, typed: string): Promise<Answer> {
    const verdict = await pin.check(typed);
    log.write(verdict === 'right' ? 'The maintenance menu was unlocked' : 'A PIN was refused');
    if (verdict === 'right') open(client);
    return verdict === 'wrong' ? { isWrongPin: true } : {};
  }

  async function setPin(client: Client, typed: string): Promise<void> {
    isPinRefused = !(await pin.set(typed));
    if (isPinRefused) return;
    log.write('The PIN was set');
    open(client);
  }

  /** From then on the participants are at the table, so the menu locks on every page. */
  async function startGroup(request: Extract<MaintenanceRequest, { type: 'start-group' }>): Promise<void> {
    if (!(await pin.isSet())) throw new Error('a visit needs a PIN, which keeps its participants out of this menu');
    await groups.start(request);
    openUntilMs = new WeakMap();
  }

  async function actForStaff(request: MaintenanceRequest): Promise<Answer> {
    switch (request.type) {
      case 'configure':
        configuration.change(request.configuration);
        onConfigured();
        return {};
      case 'remove-name':
        removeName(request.id);
        return {};
      case 'list-visits':
        return { study: await listVisits(request.code) };
      case 'export-diagnostics':
        return { exportedTo: await exportDiagnostics() };
      case 'list-drawings':
        return { drawings: await landscapes.list() };
      case 'approve-drawing':
        await landscapes.approve(request.id, request.name);
        return { drawings: await landscapes.list() };
      case 'delete-drawing':
        await landscapes.remove(request.id);
        return { drawings: await landscapes.list() };
      case 'list-guest-choices':
        return { guestChoices: { addresses: networkAddresses(), certificates: await listLabCertificates(dataDir) } };
      case 'drop-guest':
        options.dropGuest(request.seat);
        return {};
      case 'list-protocols':
        return { protocols: { listed: await groups.list(), hasPin: await pin.isSet() } };
      case 'start-group':
        await startGroup(request);
        return {};
      case 'intervene':
        groups.intervene(request.action, request.key);
        return {};
      case 'fill-seat':
        if (groups.fillSeat(request.seat, request.code)) options.dropGuest(request.seat);
        return {};
      case 'close-group':
        groups.close();
        return {};
      default:
        return {};
    }
  }

  async function act(client: Client, request: MaintenanceRequest): Promise<Answer> {
    if (request.type === 'lock') openUntilMs.delete(client);
    else if (request.type === 'unlock') return unlock(client, request.pin);
    else if (request.type === 'set-pin' && (await accessOf(client)) !== 'locked') await setPin(client, request.pin);
    else if (request.type !== 'request-access' && isOpen(client)) return actForStaff(request);
    return {};
  }

  async function answer(client: Client, request: MaintenanceRequest): Promise<void> {
    const result = await act(client, request).catch((error) => ({ failure: describe(error) }));
    const access = await accessOf(client);
    const waitMs = access === 'locked' ? Math.ceil(await pin.waitMs()) : 0;
    // While no PIN is set, every answer repeats that the last one could not be stored, so that the page stops asking.
    const isRefused = isPinRefused && (access === 'unset' || request.type === 'set-pin');
    client.send({
      type: 'maintenance',
      access,
      ...(access === 'open' && { facts: facts() }),
      ...(waitMs > 0 && { waitMs }),
      ...(isRefused && { isPinRefused: true }),
      ...result,
    });
  }

  return {
    accessOf,
    isOpen,
    open,
    settled: () => queue(() => {}),
    handle(client, request) {
      if (queue.activeCount + queue.pendingCount < MAX_WAITING) void queue(answer, client, request);
    },
  };
}
