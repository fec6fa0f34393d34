import { EventEmitter } from 'node:events';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import type { WebSocket } from 'ws';
import type { Notice, Status } from '../../shared/protocol.ts';
import { changesOf } from '../../shared/table.ts';
import { type Profile, tableOf } from '../../shared/tracking/profile.ts';
import { type Client, createClient, type Request } from './client.ts';
import { readProfile, SETTINGS_FILE, settingsStore } from './data-dir.ts';
import { complain } from './errors.ts';
import { chooseInputs, type InputOptions, openInputs } from './inputs/inputs.ts';
import { createLiveTable } from './live-table.ts';
import { servePage } from './server.ts';
import { LOOK_MS, watchReports } from './tracker-notices.ts';

/** Relative to the bundle in dist/node. */
const PAGE_DIR = fileURLToPath(new URL(/* @vite-ignore */ '../page', import.meta.url));

export interface HostOptions extends InputOptions {
  dataDir: string;
  kiosk?: boolean;
  /** Overrides the stored profile. */
  lights?: Profile['lights'];
}

export interface Host {
  address: string;
  /** `quit`: the menu asks to end the program. `pages`: how many are connected now. */
  events: EventEmitter<{ quit: []; pages: [count: number] }>;
  /** Resolves once everything is saved. */
  close(): Promise<void>;
}

/** Everything between the tracker and the page. */
export async function startHost({ dataDir, kiosk = false, lights, ...given }: HostOptions): Promise<Host> {
  const settings = settingsStore(dataDir);
  const atStart = await settings.read();
  let { preferences } = atStart;
  const profile = await readProfile(dataDir);

  const events: Host['events'] = new EventEmitter();
  const clients = new Set<Client>();
  const table = createLiveTable({ ...profile, lights: lights ?? profile.lights }, (changes) => {
    for (const client of clients) client.post(changes);
  });
  const inputs = await openInputs(chooseInputs(given, atStart), table);
  const noticesOf = watchReports();
  let trackerNotices: Notice[] = [];
  let notSaved = false;
  let status = currentStatus();
  let saving: Promise<void> | undefined;
  /** The page whose virtual tokens lie on the table. */
  let cubesOwner: Client | undefined;

  function currentStatus(): Status {
    const notices = [...inputs.notices(), ...trackerNotices];
    if (notSaved) notices.push({ kind: 'not-saved', file: SETTINGS_FILE });
    return { trackerHeard: table.report().trackerHeard, kiosk, notices };
  }

  function publishStatus(): void {
    const previous = status;
    status = currentStatus();
    if (!isDeepStrictEqual(status, previous)) for (const client of clients) client.send({ type: 'status', status });
  }

  /** A dragged slider changes faster than a disk writes, so only the newest value waits its turn. */
  async function savePreferences(): Promise<void> {
    for (let tried: unknown; tried !== preferences; ) {
      tried = preferences;
      try {
        await settings.update((stored) => ({ ...stored, preferences }));
        notSaved = false;
      } catch (error) {
        if (!notSaved) complain(error);
        notSaved = true;
      }
      publishStatus();
    }
    saving = undefined;
  }

  function handle(client: Client, request: Request): void {
    switch (request.type) {
      case 'cubes':
        cubesOwner = client;
        table.receiveCubes(request.cubes);
        break;
      case 'preferences':
        preferences = request.preferences;
        saving ??= savePreferences();
        break;
      case 'quit':
        if (!kiosk) events.emit('quit');
        break;
    }
  }

  function welcome(socket: WebSocket): void {
    const client = createClient(socket, (request) => handle(client, request));
    client.send({ type: 'welcome', table: tableOf(profile), preferences, status });
    if (table.state.size > 0) client.post(changesOf(table.state, 'down'));
    events.emit('pages', clients.add(client).size);
    socket.on('close', () => {
      clients.delete(client);
      if (cubesOwner === client) table.receiveCubes([]);
      events.emit('pages', clients.size);
    });
  }

  const server = await servePage(PAGE_DIR, welcome);
  const looking = setInterval(() => {
    trackerNotices = noticesOf(table.report());
    publishStatus();
  }, LOOK_MS);

  return {
    address: server.address,
    events,
    async close() {
      clearInterval(looking);
      inputs.close();
      table.stop();
      server.close();
      await saving;
    },
  };
}
