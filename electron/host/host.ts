import { EventEmitter } from 'node:events';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import type { WebSocket } from 'ws';
import type { HostMessage, Notice, Status } from '../../shared/protocol.ts';
import { withScore } from '../../shared/ranking.ts';
import { changesOf } from '../../shared/table.ts';
import { DEFAULT_PROFILE, type Profile } from '../../shared/tracking/profile.ts';
import { createCalibrator } from './calibrator.ts';
import { type Client, createClient, type Request } from './client.ts';
import { SCORES_FILE, SETTINGS_FILE, scoresStore, settingsStore } from './data-dir.ts';
import { chooseInputs, type InputOptions, openInputs } from './inputs/inputs.ts';
import { keep } from './kept.ts';
import { createLiveTable } from './live-table.ts';
import { createProfiles } from './profiles.ts';
import { createRelay } from './remote.ts';
import { announce } from './running.ts';
import { servePage } from './server.ts';
import { createStudyLog, STUDY_FOLDER } from './study-log.ts';
import { LOOK_MS, watchReports } from './tracker-notices.ts';

/** Relative to the bundle in dist/node. */
const PAGE_DIR = fileURLToPath(new URL(/* @vite-ignore */ '../page', import.meta.url));

export interface HostOptions extends InputOptions {
  dataDir: string;
  kiosk?: boolean;
  /** Keeps the study log even if the settings do not ask for it. */
  study?: boolean;
  /** Opens the wizard in the first page. */
  calibrate?: boolean;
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

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Everything between the tracker and the page. */
export async function startHost({
  dataDir,
  kiosk = false,
  lights,
  study,
  calibrate,
  ...given
}: HostOptions): Promise<Host> {
  const settings = await keep(settingsStore(dataDir));
  const scores = await keep(scoresStore(dataDir));
  const profiles = createProfiles(dataDir);
  const stored = await profiles.read();
  const profile = { ...(stored ?? DEFAULT_PROFILE), ...(lights && { lights }) };
  const studyLog = study || settings.value.study ? createStudyLog(dataDir) : null;
  const relay = createRelay();

  const events: Host['events'] = new EventEmitter();
  const clients = new Set<Client>();
  const table = createLiveTable(profile, (changes) => {
    for (const client of clients) client.post(changes);
  });
  const inputs = await openInputs(chooseInputs(given, settings.value), table);
  const calibrator = await createCalibrator({
    profiles,
    table,
    profile: stored,
    notices: inputs.notices,
    onChange: (state) => broadcast({ type: 'profile', state }),
  });
  const noticesOf = watchReports();
  let trackerNotices: Notice[] = [];
  let wizardIsDue = calibrate;
  let status = currentStatus();
  /** The page whose virtual tokens lie on the table. */
  let cubesOwner: Client | undefined;

  function broadcast(message: HostMessage): void {
    for (const client of clients) client.send(message);
  }

  function currentStatus(): Status {
    const notices = [...inputs.notices(), ...trackerNotices];
    if (!settings.isSaved) notices.push({ kind: 'not-saved', file: SETTINGS_FILE });
    if (!scores.isSaved) notices.push({ kind: 'not-saved', file: SCORES_FILE });
    if (studyLog?.isSaved === false) notices.push({ kind: 'not-saved', file: STUDY_FOLDER });
    return { trackerHeard: table.report().trackerHeard, kiosk, today: today(), notices };
  }

  function publishStatus(): void {
    const previous = status;
    status = currentStatus();
    if (!isDeepStrictEqual(status, previous)) broadcast({ type: 'status', status });
  }

  function addScore({ table: name, score }: Extract<Request, { type: 'score' }>): void {
    const added = { ...score, day: today() };
    scores.change((stored) => {
      const table = withScore(Object.hasOwn(stored.tables, name) ? (stored.tables[name] ?? []) : [], added);
      return { ...stored, tables: { ...stored.tables, [name]: table } };
    });
    broadcast({ type: 'scores', scores: scores.value.tables });
  }

  function handle(client: Client, request: Request): void {
    switch (request.type) {
      case 'cubes':
        cubesOwner = client;
        table.receiveCubes(request.cubes);
        break;
      case 'preferences':
        settings.change((stored) => ({ ...stored, preferences: request.preferences }));
        break;
      case 'score':
        addScore(request);
        break;
      case 'study':
        studyLog?.add(request);
        break;
      case 'sight':
        relay.passOn(client, request);
        break;
      case 'quit':
        if (!kiosk) events.emit('quit');
        break;
      default:
        if (!kiosk || calibrate) calibrator.handle(client, request);
    }
  }

  function welcome(socket: WebSocket): void {
    const client = createClient(socket, (request) => handle(client, request));
    client.send({
      type: 'welcome',
      profiles: calibrator.state,
      preferences: settings.value.preferences,
      status,
      scores: scores.value.tables,
      study: studyLog !== null,
    });
    if (table.state.size > 0) client.post(changesOf(table.state, 'down'));
    if (wizardIsDue) client.send({ type: 'open-wizard' });
    wizardIsDue = false;
    events.emit('pages', clients.add(client).size);
    socket.on('close', () => {
      clients.delete(client);
      relay.losePage(client);
      calibrator.losePage(client);
      if (cubesOwner === client) table.receiveCubes([]);
      events.emit('pages', clients.size);
    });
  }

  const server = await servePage(PAGE_DIR, {
    '/socket': welcome,
    '/remote': (socket) =>
      relay.welcome(socket, [...clients][0], { type: 'greeting', profile: table.profile, udp: inputs.localUdp() }),
  });
  const withdraw = await announce(dataDir, server.address);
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
      await Promise.all([settings.settled(), scores.settled(), studyLog?.settled(), calibrator.close(), withdraw()]);
    },
  };
}
