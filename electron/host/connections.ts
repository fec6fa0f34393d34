// What the host does for each subscriber that connects: the greeting, its requests, and clearing up after it.
import pLimit from 'p-limit';
import type { WebSocket } from 'ws';
import { hasTrait } from '../../shared/games/list.ts';
import type { CalibrationRequest } from '../../shared/protocol/calibration.ts';
import { isMaintenanceRequest } from '../../shared/protocol/maintenance.ts';
import { type HostMessage, LEFT_ON_PURPOSE, type Request } from '../../shared/protocol/messages.ts';
import type { Grant } from '../../shared/protocol/roles.ts';
import { type PreferencesChange, withPreferences } from '../../shared/stored/settings.ts';
import type { Maintenance } from './maintenance/maintenance.ts';
import type { LiveMatch } from './match/live-match.ts';
import type { GroupVisits } from './playtest/group-visits.ts';
import { type Records, today } from './records.ts';
import { type Client, createClient } from './server/client.ts';
import type { Subscribers } from './server/subscribers.ts';
import type { Storage } from './storage/storage.ts';
import { STUDY_FOLDER } from './storage/study-log.ts';
import type { Calibrator } from './table/calibrator.ts';
import type { CameraFeed } from './table/camera-feed.ts';
import type { PageInputs } from './table/page-inputs.ts';

interface Services {
  subscribers: Subscribers;
  match: LiveMatch;
  storage: Storage;
  records: Records;
  groups: GroupVisits;
  maintenance: Maintenance;
  calibrator: Calibrator;
  camera: CameraFeed;
  openPageInputs(): PageInputs;
  /** Those that a new subscriber gets first, if it may see them. */
  greetings(): HostMessage[];
  /** The stored preferences have been changed by this client. */
  onPreferences(by: Client): void;
  onPages(): void;
  /** Says whether any page shows a menu that guests must leave alone. */
  onInUse(isInUse: boolean): void;
  onAlive(): void;
  onQuit(): void;
}

export interface Connections {
  accept(socket: WebSocket, grant: Grant): void;
  /** Opens the wizard without the PIN: in the pages that are there, or else in the next that comes. */
  openWizard(): void;
  /** Carries out what has been asked for, saves everything, and gives the files and folders for which that failed. */
  saveAll(): Promise<string[]>;
}

export function createConnections(services: Services): Connections {
  const { subscribers, match, storage, records, groups, maintenance, calibrator, camera } = services;
  const pages = new Map<Client, PageInputs>();
  const pagesInUse = new Set<Client>();
  let wizardIsDue = false;
  /** The command whose game has the table to itself. */
  let stager: Client | undefined;
  const calibrationQueue = pLimit(1);

  function openWizard(): void {
    wizardIsDue = pages.size === 0;
    for (const page of pages.keys()) {
      maintenance.open(page);
      page.send({ type: 'open-wizard' });
    }
  }

  /** A new table has to be calibrated before its PIN pad can be touched. */
  async function calibrate(client: Client, request: CalibrationRequest): Promise<void> {
    const isNew = !calibrator.state.isCalibrated && (await maintenance.accessOf(client)) === 'unset';
    const endsTrial = request.type === 'calibrate' && !request.on;
    if (endsTrial || isNew || maintenance.isOpen(client)) calibrator.handle(client, request);
  }

  async function saveAll(): Promise<string[]> {
    await Promise.all([maintenance.settled(), calibrationQueue(() => {}), match.flush()]);
    const [unsaved] = await Promise.all([records.saveAll(), groups.settled()]);
    return [...new Set([...unsaved, ...(groups.isSaved ? [] : [STUDY_FOLDER])])];
  }

  async function forget(client: Client, code: number): Promise<void> {
    groups.dismiss(code);
    match.send({ type: 'forget', code });
    const isSaved = !(await saveAll()).includes(STUDY_FOLDER);
    const reason = 'the table has study data that it cannot write to the disk';
    client.send(isSaved ? { type: 'forgotten', code } : { type: 'refused', reason });
  }

  async function quit(client: Client, evenIfUnsaved = false): Promise<void> {
    const files = evenIfUnsaved ? [] : await saveAll();
    if (files.length > 0) client.send({ type: 'unsaved', files });
    else services.onQuit();
  }

  function stage(client: Client, request: Extract<Request, { type: 'stage' | 'part' }>): void {
    if (!groups.group) stager ??= client;
    if (groups.group) client.send({ type: 'refused', reason: 'a study’s group has the table' });
    else if (stager === client) match.send(request);
    else client.send({ type: 'refused', reason: 'another command is playing on the table' });
  }

  /** In a kiosk only staff change what is stored. A visitor's choice goes into the visit, and ends with it. */
  function prefer(client: Client, change: PreferencesChange): void {
    if (!maintenance.isOpen(client)) match.send({ type: 'prefer', change });
    else {
      storage.settings.change((old) => ({ ...old, preferences: withPreferences(old.preferences, change) }));
      services.onPreferences(client);
    }
  }

  /** The client has made sure that the request is one which its role may send. */
  function handle(client: Client, request: Request): void {
    switch (request.type) {
      case 'ack':
        break;
      case 'alive':
        services.onAlive();
        break;
      case 'in-use':
        if (request.isInUse) pagesInUse.add(client);
        else pagesInUse.delete(client);
        services.onInUse(pagesInUse.size > 0);
        break;
      case 'activity':
      case 'skip-time':
        subscribers.broadcast(request, client);
        break;
      case 'key': {
        const { seat, key } = request;
        match.send({
          type: 'inputs',
          inputs: [{ phase: 'key', seat, key, source: 'page' }],
        });
        break;
      }
      case 'touch':
      case 'feet':
      case 'carry':
        pages.get(client)?.handle(request);
        break;
      case 'camera-frame':
      case 'camera-trouble':
        camera.handle(client, request);
        break;
      case 'watch-camera':
        camera.watch(client);
        break;
      case 'start':
        if (!hasTrait(request.mode, 'staff') || maintenance.isOpen(client)) match.send(request);
        break;
      case 'visit':
      case 'again':
      case 'pause':
      case 'option':
      case 'leave':
      case 'set-aside':
      case 'take-up':
      case 'sign':
      case 'speed':
        match.send(request);
        break;
      case 'stage':
      case 'part':
        stage(client, request);
        break;
      case 'preferences':
        prefer(client, request.preferences);
        break;
      case 'reply':
        groups.reply(request.seat, request.reply, 'table');
        break;
      case 'forget':
        void forget(client, request.code);
        break;
      case 'list-landscapes':
        void records.landscapes.offer(client);
        break;
      case 'drawing':
        records.landscapes.keep(today(), request.outlines);
        break;
      case 'quit':
        if (maintenance.isOpen(client)) void quit(client, request.evenIfUnsaved);
        break;
      case 'open-wizard':
        openWizard();
        break;
      default:
        if (isMaintenanceRequest(request)) maintenance.handle(client, request);
        else void calibrationQueue(calibrate, client, request);
    }
  }

  function addPage(socket: WebSocket, client: Client): void {
    const inputs = services.openPageInputs();
    pages.set(client, inputs);
    services.onPages();
    if (pages.size === 1) groups.noteRecovery();
    if (wizardIsDue) openWizard();
    socket.on('close', (code) => {
      pages.delete(client);
      if (pagesInUse.delete(client)) services.onInUse(pagesInUse.size > 0);
      inputs.close();
      calibrator.losePage(client);
      match.send({ type: 'page-lost', hasCrashed: code !== LEFT_ON_PURPOSE });
      services.onPages();
    });
  }

  return {
    accept(socket, grant) {
      const client = createClient(socket, grant, (request) => handle(client, request));
      const { visit, update } = match.catchUp();
      for (const message of [...services.greetings(), ...(visit ? [visit] : [])]) client.send(message);
      client.post(update);
      const unsubscribe = subscribers.add(client);
      socket.on('close', () => {
        unsubscribe();
        camera.loseClient(client);
        if (stager !== client) return;
        stager = undefined;
        match.send({ type: 'unstage' });
      });
      if (grant.role === 'table') addPage(socket, client);
    },
    openWizard,
    saveAll,
  };
}
