import { EventEmitter } from 'node:events';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import type { WebSocket } from 'ws';
import type { CalibrationRequest } from '../../shared/protocol/calibration.ts';
import { isMaintenanceRequest } from '../../shared/protocol/maintenance.ts';
import {
  HEARTBEAT_MS,
  type HostMessage,
  isTrackerSilent,
  type Notice,
  type Status,
} from '../../shared/protocol/messages.ts';
import { withScore } from '../../shared/stored/ranking.ts';
import { type Settings, withPreferences } from '../../shared/stored/settings.ts';
import { changesOf } from '../../shared/table.ts';
import { DEFAULT_PROFILE, type Profile } from '../../shared/tracking/profile.ts';
import { chooseInputs, type InputOptions, openInputs } from './inputs/inputs.ts';
import { complain } from './log/errors.ts';
import { openLog } from './log/log.ts';
import { createConfiguration } from './maintenance/configuration.ts';
import { createMaintenance } from './maintenance/maintenance.ts';
import { createRelay } from './remote.ts';
import { createResumeSlots, type ResumeSlot } from './resume.ts';
import { type Client, createClient, type Request } from './server/client.ts';
import { servePage } from './server/server.ts';
import { createWatchdog } from './server/watchdog.ts';
import { LANDSCAPES_FOLDER, openLandscapes } from './storage/landscapes.ts';
import { announce } from './storage/running.ts';
import { openStorage } from './storage/storage.ts';
import { createStudyLog, STUDY_FOLDER } from './storage/study-log.ts';
import { createCalibrator } from './table/calibrator.ts';
import { createLiveTable } from './table/live-table.ts';
import { openRoom } from './table/room.ts';
import { LOOK_MS, watchReports } from './table/tracker-notices.ts';

/** Relative to the bundle in dist/node. */
const PAGE_DIR = fileURLToPath(new URL(/* @vite-ignore */ '../page', import.meta.url));

export interface HostOptions extends InputOptions {
  dataDir: string;
  kiosk?: boolean;
  /** Keeps the study log even if the settings do not ask for it. */
  study?: boolean;
  /** That of an earlier run, to which its page is trying to reconnect. */
  address?: string;
  /** Opens the wizard in the first page. */
  calibrate?: boolean;
  /** Overrides the stored profile. */
  lights?: Profile['lights'];
}

export interface Host {
  address: string;
  /** As they were at the start, after any recovery. */
  settings: Settings;
  events: EventEmitter<{
    /** The menu asks to end the program. */
    quit: [];
    /** How many pages are connected now. */
    pages: [count: number];
    /** The page hangs or has crashed. */
    stalled: [];
    /** A tracker that should be sending has fallen silent, or one is heard, again or for the first time. */
    trackerSilent: [isSilent: boolean];
  }>;
  /** Resolves once everything is saved. */
  close(): Promise<void>;
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Everything between the tracker and the page. */
export async function startHost(options: HostOptions): Promise<Host> {
  const { dataDir, kiosk = false, lights, study = false, calibrate, address, ...given } = options;
  const log = openLog(dataDir);
  const storage = await openStorage(dataDir, { kiosk });
  const { settings, scores, profiles, profile: stored } = storage;
  log.write(`Started${kiosk ? ' in kiosk mode' : ''}`);
  const profile = { ...(stored ?? DEFAULT_PROFILE), ...(lights && { lights }) };
  const studyLog = createStudyLog(dataDir);
  const landscapes = openLandscapes(dataDir);
  const relay = createRelay();
  const configuration = createConfiguration(settings, study);
  const openResumeSlot = createResumeSlots();

  const events: Host['events'] = new EventEmitter();
  const clients = new Set<Client>();
  const room = await openRoom(dataDir, clients);
  const table = createLiveTable(
    profile,
    (changes) => {
      for (const client of clients) client.post(changes);
    },
    room.hear,
  );
  const inputs = await openInputs(chooseInputs(given, settings.value), table);
  const calibrator = await createCalibrator({
    profiles,
    table,
    profile: stored,
    notices: inputs.notices,
    onChange: (state) => broadcast({ type: 'profile', state }),
    onFinger: (finger) => broadcast({ type: 'sensor-finger', finger }),
  });
  const maintenance = createMaintenance({
    dataDir,
    kiosk,
    storage,
    configuration,
    landscapes,
    table,
    log,
    status: () => status,
    onScores: publishScores,
    onConfigured: publishStatus,
  });
  const watchdog = createWatchdog(() => {
    log.write('The page has stopped answering');
    events.emit('stalled');
  });
  let calibrating = Promise.resolve();
  const noticesOf = watchReports(stored !== undefined || settings.value.tracker !== undefined);
  let trackerNotices: Notice[] = [];
  let wizardIsDue = calibrate;
  let status = currentStatus();
  /** The page whose virtual tokens lie on the table. */
  let cubesOwner: Client | undefined;

  function broadcast(message: HostMessage): void {
    for (const client of clients) client.send(message);
  }

  function currentStatus(): Status {
    const notices = [...inputs.notices(), ...trackerNotices, ...storage.notices()];
    for (const file of unsavedFolders()) notices.push({ kind: 'not-saved', file });
    const { trackerHeard } = table.report();
    return { trackerHeard, kiosk, configuration: configuration.value, today: today(), notices };
  }

  function unsavedFolders(): string[] {
    return [...(studyLog.isSaved ? [] : [STUDY_FOLDER]), ...(landscapes.isSaved ? [] : [LANDSCAPES_FOLDER])];
  }

  /** Tries once more to save everything, and gives the files and folders for which that failed. */
  async function saveAll(): Promise<string[]> {
    await Promise.all([maintenance.settled(), calibrating]);
    await Promise.all([storage.settled(), studyLog.settled(), landscapes.settled()]);
    return [...storage.unsaved(), ...unsavedFolders()];
  }

  async function quit(client: Client, evenIfUnsaved = false): Promise<void> {
    const files = evenIfUnsaved ? [] : await saveAll();
    if (files.length > 0) client.send({ type: 'unsaved', files });
    else events.emit('quit');
  }

  function publishStatus(): void {
    const previous = status;
    status = currentStatus();
    if (isDeepStrictEqual(status, previous)) return;
    if (!isDeepStrictEqual(status.notices, previous.notices)) log.write(`Notices: ${JSON.stringify(status.notices)}`);
    broadcast({ type: 'status', status });
    const isSilent = isTrackerSilent(status.notices);
    if (isSilent !== isTrackerSilent(previous.notices) || status.trackerHeard !== previous.trackerHeard)
      events.emit('trackerSilent', isSilent);
  }

  function publishScores(): void {
    broadcast({ type: 'scores', scores: scores.value.tables });
  }

  /** A new table has to be calibrated before its PIN pad can be touched. */
  async function handleCalibration(client: Client, request: CalibrationRequest): Promise<void> {
    const isNew = !calibrator.state.isCalibrated && (await maintenance.accessOf(client)) === 'unset';
    const endsTrial = request.type === 'calibrate' && !request.on;
    if (endsTrial || isNew || maintenance.isOpen(client)) calibrator.handle(client, request);
  }

  function addScore({ table: name, score }: Extract<Request, { type: 'score' }>): void {
    const added = { ...score, day: today() };
    scores.change((stored) => {
      const table = withScore(Object.hasOwn(stored.tables, name) ? (stored.tables[name] ?? []) : [], added);
      return { ...stored, tables: { ...stored.tables, [name]: table } };
    });
    publishScores();
  }

  function handle(client: Client, slot: ResumeSlot, request: Request): void {
    switch (request.type) {
      case 'cubes':
        cubesOwner = client;
        table.receiveCubes(request.cubes);
        break;
      case 'preferences':
        settings.change((old) => ({ ...old, preferences: withPreferences(old.preferences, request.preferences) }));
        for (const other of clients)
          if (other !== client) other.send({ type: 'preferences', preferences: settings.value.preferences });
        break;
      case 'score':
        addScore(request);
        break;
      case 'study':
        if (configuration.value.study) studyLog.add(request);
        break;
      case 'list-landscapes':
        landscapes.offer(client);
        break;
      case 'drawing':
        landscapes.keep(today(), request.outlines);
        break;
      case 'sight':
        relay.passOn(client, request);
        break;
      case 'scenery':
        room.show(request);
        break;
      case 'quit':
        if (maintenance.isOpen(client)) void quit(client, request.evenIfUnsaved);
        break;
      case 'alive':
        watchdog.hearPage();
        slot.keep();
        break;
      case 'checkpoint':
        slot.keep({ game: request.game });
        break;
      case 'visit':
        slot.keep({ visit: request.visit });
        break;
      default:
        if (isMaintenanceRequest(request)) maintenance.handle(client, request);
        else calibrating = calibrating.then(() => handleCalibration(client, request));
    }
  }

  function welcome(socket: WebSocket, query: URLSearchParams): void {
    const slot = openResumeSlot(query.get('tab'));
    const client = createClient(socket, (request) => handle(client, slot, request));
    client.send({
      type: 'welcome',
      profiles: calibrator.state,
      preferences: settings.value.preferences,
      status,
      scores: scores.value.tables,
      resume: slot.found,
    });
    if (table.state.size > 0) client.post(changesOf(table.state, 'down'));
    if (wizardIsDue) {
      maintenance.open(client);
      client.send({ type: 'open-wizard' });
    }
    wizardIsDue = false;
    events.emit('pages', clients.add(client).size);
    socket.on('close', () => {
      clients.delete(client);
      slot.close();
      relay.losePage(client);
      calibrator.losePage(client);
      if (cubesOwner === client) table.receiveCubes([]);
      events.emit('pages', clients.size);
    });
  }

  const server = await servePage(
    PAGE_DIR,
    {
      '/socket': welcome,
      '/view': (socket) =>
        room.welcome(socket, () => ({
          profiles: calibrator.state,
          preferences: settings.value.preferences,
          status,
          scores: {},
        })),
      '/remote': (socket) =>
        relay.welcome(socket, [...clients][0], { type: 'greeting', profile: table.profile, udp: inputs.localUdp() }),
    },
    address,
  );
  const withdraw = await announce(dataDir, server.address);
  const looking = setInterval(() => {
    trackerNotices = noticesOf(table.report());
    publishStatus();
  }, LOOK_MS);
  const beating = setInterval(watchdog.beat, HEARTBEAT_MS);

  return {
    address: server.address,
    settings: settings.value,
    events,
    async close() {
      clearInterval(looking);
      clearInterval(beating);
      inputs.close();
      table.stop();
      server.close();
      const lost = await saveAll();
      if (lost.length > 0) complain(`the last changes to ${lost.join(', ')} could not be saved, and are lost`);
      await Promise.all([calibrator.close(), withdraw()]);
      await log.close();
    },
  };
}
