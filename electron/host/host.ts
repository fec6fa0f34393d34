import { EventEmitter } from 'node:events';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { isTrackerSilent } from '../../shared/doctor/notices.ts';
import { type Input, withOwner } from '../../shared/game-kit/game.ts';
import type { PoseInput } from '../../shared/game-kit/pose.ts';
import type { Context, MatchNews } from '../../shared/match/messages.ts';
import { viewOf } from '../../shared/playtest/messages.ts';
import type { ProfileState } from '../../shared/protocol/calibration.ts';
import type { GuestsStatus, Invitation } from '../../shared/protocol/guest.ts';
import type { HostMessage, Status } from '../../shared/protocol/messages.ts';
import type { Settings } from '../../shared/stored/settings.ts';
import { type PreferencesChange, withPreferences } from '../../shared/stored/settings.ts';
import { controlsFor } from '../../shared/stored/table-controls.ts';
import { profileFor, type TableChoice, tableInUse } from '../../shared/stored/table-kind.ts';
import { DEFAULT_PROFILE, type Profile, tableOf } from '../../shared/tracking/profile.ts';
import { createConnections } from './connections.ts';
import { createGuests } from './guests/guests.ts';
import { chooseInputs, openInputs } from './inputs/inputs.ts';
import { logError } from './log/errors.ts';
import { openLog } from './log/log.ts';
import { createConfiguration } from './maintenance/configuration.ts';
import { createMaintenance } from './maintenance/maintenance.ts';
import { type LiveMatch, startMatch } from './match/live-match.ts';
import { chooseDestination, type OutputOptions } from './output/destination.ts';
import { openTuioOut, type TuioOut } from './output/tuio-out.ts';
import { openGroupVisits } from './playtest/group-visits.ts';
import { openRecords } from './records.ts';
import { servePage } from './server/server.ts';
import { createSubscribers } from './server/subscribers.ts';
import { watchStatus } from './status.ts';
import { isDefault } from './storage/profiles.ts';
import { announce } from './storage/running.ts';
import { openStorage } from './storage/storage.ts';
import { startWatchdog } from './supervision/watchdog.ts';
import { createCalibrator } from './table/calibrator.ts';
import { createCameraFeed } from './table/camera-feed.ts';
import { createLiveTable } from './table/live-table.ts';
import { createPageInputs } from './table/page-inputs.ts';
import { openRoom } from './table/room.ts';
import { POLL_MS } from './table/tracker-notices.ts';

/** Relative to the bundle in dist/node. */
const PAGE_DIR = fileURLToPath(new URL(/* @vite-ignore */ '../page', import.meta.url));

export interface HostOptions extends OutputOptions {
  dataDir: string;
  kiosk?: boolean;
  /** Keeps the study log even if the settings do not ask for it. */
  study?: boolean;
  /** Lets guests join at this address, whatever the settings say. */
  guests?: string;
  /** The first game's seed. Without it, that is random. */
  seed?: number;
  /** Opens the wizard in the first page. */
  calibrate?: boolean;
  /** Overrides the stored profile. */
  lights?: Profile['lights'];
  /** Those of a host that has died: the address to which its page is trying to reconnect, and its last checkpoint. */
  address?: string;
  checkpointJson?: string;
}

export interface Host {
  address: string;
  /** As they were at the start, after any recovery. */
  settings: Settings;
  /** The guests' codes at the start. */
  invitations: Invitation[];
  events: EventEmitter<{
    /** The menu asks to end the program. */
    quit: [];
    /** How many pages are connected now. */
    pages: [count: number];
    /** The page hangs or has crashed. */
    stalled: [];
    /** A tracker that should be sending has fallen silent, or one is heard, again or for the first time. */
    trackerSilent: [isSilent: boolean];
    /** What the next host needs to go on with the visit and its game. */
    checkpoint: [json: string];
    /** The seats that guests can take now. */
    invitations: [Invitation[]];
  }>;
  /** Resolves once everything is saved. */
  close(): Promise<void>;
}

/** Everything between the tracker and the page. This only builds the parts and wires them together. */
export async function startHost(options: HostOptions): Promise<Host> {
  const { dataDir, kiosk = false, lights, study = false, seed, checkpointJson } = options;
  const events: Host['events'] = new EventEmitter();
  const log = openLog(dataDir);
  const storage = await openStorage(dataDir, { kiosk });
  const { settings, scores, profiles, profile: stored } = storage;
  const destination = await chooseDestination(options, settings.value);
  log.write(`Started${kiosk ? ' in kiosk mode' : ''}`);
  const profile = { ...(stored ?? DEFAULT_PROFILE), ...(lights && { lights }) };
  const configuration = createConfiguration(settings, study, options.guests);
  const records = openRecords(dataDir, storage, (what) => (what === 'scores' ? publishScores() : publishContext()));
  const subscribers = createSubscribers();
  const { broadcast } = subscribers;
  subscribers.add(records.recorder);

  /** Those of the stored profile. The wizard's trials do not change them. */
  let measures = tableOf(profileFor(configuration.value.table, profile));
  const evidence = { isSetUpForCamera: !isDefault(profile) || !!settings.value.tracker, trackerHeard: false };
  const currentTable = (): TableChoice | undefined => tableInUse(configuration.value.table, evidence);
  let visitorsPreferences: PreferencesChange = {};
  let isTableInUse = false;
  const guests = createGuests({
    dataDir,
    match: { send: (command) => match.send(command), askForView: (request) => match.askForView(request) },
    log: log.write,
  });
  const groups = await openGroupVisits({
    dataDir,
    equipment: () => ({ table: currentContext().table, hasGuests: guests.status.address !== null }),
    onChange: publishGroup,
  });
  let groupId: string | undefined;
  const match: LiveMatch = startMatch({
    context: currentContext(),
    seed,
    checkpointJson: checkpointJson ?? groups.checkpointJson,
    onUpdate: subscribers.post,
    onNews: publishNews,
    onCheckpoint: passCheckpointOn,
    onGuestFrame: guests.deliver,
  });
  guests.events.on('status', publishGuests).on('activity', () => broadcast({ type: 'activity' }));
  guests.events.on('answer', (seat, answer) => groups.reply(seat, answer, 'phone'));
  const play = (inputs: readonly (Input | PoseInput)[]): void => match.send({ type: 'inputs', inputs });

  const table = createLiveTable(
    profile,
    (changes) => {
      play(changes.map((change) => withOwner(change, { source: 'tracker' })));
      tuioOut?.send(changes);
    },
    await openRoom(storage.room, { onPoses: play, onTriggerPulled: () => broadcast({ type: 'activity' }) }),
  );
  const camera = createCameraFeed(table);
  const tuioOut: TuioOut | undefined = destination && openTuioOut(destination, () => table.profile.tableMm);
  const inputs = await openInputs(chooseInputs(options, settings.value), table);
  const calibrator = await createCalibrator({
    profiles,
    table,
    profile: stored,
    adapt: (saved) => profileFor(configuration.value.table, saved),
    notices: inputs.notices,
    onChange: publishProfile,
    onCalibrated(hasTokens) {
      const { table: chosen } = configuration.value;
      if (hasTokens !== undefined || (chosen && chosen.kind !== 'camera'))
        configuration.change({ table: { kind: 'camera', hasTokens: hasTokens ?? true } });
    },
    broadcast,
  });
  const maintenance = createMaintenance({
    dataDir,
    kiosk,
    storage,
    configuration,
    landscapes: records.landscapes,
    groups,
    table,
    log,
    status: () => status.value,
    onScores: publishScores,
    onConfigured() {
      calibrator.refresh();
      status.refresh();
      void guests.configure(configuration.value);
    },
    dropGuest: guests.drop,
  });
  const pageWatchdog = startWatchdog(() => {
    log.write('The page has stopped answering');
    events.emit('stalled');
  });
  const connections = createConnections({
    subscribers,
    match,
    storage,
    records,
    groups,
    maintenance,
    calibrator,
    camera,
    openPageInputs: createPageInputs(table, play),
    greetings,
    onPreferences(by) {
      broadcast(currentPreferences(), by);
      publishContext();
    },
    onPages() {
      publishContext();
      events.emit('pages', subscribers.pages);
    },
    onInUse(isInUse) {
      isTableInUse = isInUse;
      publishContext();
    },
    onAlive: pageWatchdog.hear,
    onQuit: () => events.emit('quit'),
  });
  const status = watchStatus({
    kiosk,
    expectsTracker: stored !== undefined || currentTable()?.kind === 'camera',
    table,
    camera,
    inputs,
    storage,
    records,
    groups,
    configuration,
    evidence,
    currentTable,
    onChange: publishStatus,
  });

  function currentContext(): Context {
    const { games, memories } = settings.value.preferences;
    const { hiddenGames, study } = configuration.value;
    const keepsStudyLog = study || groups.group !== null;
    const seated = { ...measures, controls: controlsFor(currentTable()) };
    const people = { hasPage: subscribers.pages > 0, isTableInUse, guests: guests.status.guests };
    return { table: seated, games, memories, hiddenGames, keepsStudyLog, kiosk, ...people, ...groups.context() };
  }

  function currentPreferences(): HostMessage {
    const change = groups.group ? { language: groups.group.language } : visitorsPreferences;
    const { preferences, volumeLimit } = settings.value;
    return { type: 'preferences', preferences: withPreferences(preferences, change), volumeLimit };
  }

  function currentGroup(): HostMessage {
    return { type: 'group', group: groups.group && viewOf(groups.group) };
  }

  function publishGroup(): void {
    const { group } = groups;
    publishContext();
    broadcast(currentGroup());
    if (group?.id === groupId) return;
    groupId = group?.id;
    broadcast(currentPreferences());
    guests.inviteOnly(group?.participants.map(({ seat }) => seat) ?? null);
  }

  function publishNews(news: MatchNews): void {
    broadcast(news);
    if (news.type === 'block') groups.hearProgress(news);
    if (news.type === 'visit-ended') guests.endVisit(subscribers.pages > 0);
    if (news.type !== 'visit' || isDeepStrictEqual(news.visit.preferences, visitorsPreferences)) return;
    visitorsPreferences = news.visit.preferences;
    broadcast(currentPreferences());
  }

  function greetings(): HostMessage[] {
    return [
      currentPreferences(),
      { type: 'welcome', profiles: calibrator.state, status: status.value, scores: scores.value.tables },
      { type: 'guests', guests: guests.status },
      currentGroup(),
      { type: 'greeting', profile: table.profile, udp: inputs.localUdp() },
    ];
  }

  function publishContext(): void {
    match.send({ type: 'context', context: currentContext() });
  }

  function publishStatus(now: Status, previous: Status): void {
    if (!isDeepStrictEqual(now.notices, previous.notices)) log.write(`Notices: ${JSON.stringify(now.notices)}`);
    broadcast({ type: 'status', status: now });
    if (now.configuration.volumeLimit !== previous.configuration.volumeLimit) broadcast(currentPreferences());
    if (!isDeepStrictEqual(now.table, previous.table)) publishContext();
    const isSilent = isTrackerSilent(now.notices);
    if (isSilent !== isTrackerSilent(previous.notices) || now.trackerHeard !== previous.trackerHeard)
      events.emit('trackerSilent', isSilent);
  }

  function publishGuests(now: GuestsStatus): void {
    publishContext();
    broadcast({ type: 'guests', guests: now });
    events.emit('invitations', now.invitations);
  }

  function publishScores(): void {
    broadcast({ type: 'scores', scores: scores.value.tables });
  }

  function publishProfile(state: ProfileState): void {
    if (!state.isTrial) measures = state.table;
    evidence.isSetUpForCamera ||= state.isCalibrated;
    broadcast({ type: 'profile', state });
    publishContext();
  }

  /** A game that went on from further than its log has got would leave a gap in its replay. */
  async function passCheckpointOn(json: string): Promise<void> {
    if (records.studyLog.isSaved) await records.studyLog.written();
    groups.hearCheckpoint(json);
    events.emit('checkpoint', json);
  }

  publishGroup();
  if (options.calibrate) connections.openWizard();
  const server = await servePage(PAGE_DIR, connections.accept, match.ready, options.address);
  await guests.configure(configuration.value);
  const withdraw = await announce(dataDir, server);
  const polling = setInterval(status.poll, POLL_MS);

  return {
    address: server.address,
    settings: settings.value,
    invitations: guests.status.invitations,
    events,
    async close() {
      clearInterval(polling);
      pageWatchdog.stop();
      inputs.close();
      table.stop();
      server.close();
      await guests.close();
      await Promise.all([tuioOut?.close(), match.close()]);
      const lost = await connections.saveAll();
      if (lost.length > 0) logError(`the last changes to ${lost.join(', ')} could not be saved, and are lost`);
      await Promise.all([calibrator.close(), withdraw()]);
      await log.close();
    },
  };
}
