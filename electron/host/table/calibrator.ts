import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import { createSensorFingers } from '../../../calibration/solvers/sensor-fingers.ts';
import { createExam, diagnose, examine } from '../../../shared/doctor/exam.ts';
import type { Notice } from '../../../shared/doctor/notices.ts';
import type { CalibrationMessage, CalibrationRequest, ProfileState } from '../../../shared/protocol/calibration.ts';
import { type Profile, tableOf } from '../../../shared/tracking/profile.ts';
import type { RawFrame } from '../../../shared/tracking/raw.ts';
import { describe } from '../log/errors.ts';
import type { Client } from '../server/client.ts';
import { isDefault, type Profiles } from '../storage/profiles.ts';
import type { LiveTable } from './live-table.ts';

const RAW_EVERY_MS = 40;
const DIAGNOSIS_EVERY_MS = 500;
/** A diagnosis covers this much of the past, so a fault that was fixed leaves the screen after this long. */
const DIAGNOSIS_WINDOW_MS = 6000;
/** The most raw frames in one message, and points in one frame. The page only has to show that there is a flood. */
const MAX_RAW = { frames: 48, points: 200 };

/** Changes the table's profile, shows the wizard what the tracker sends, and listens for staff's fingers. */
export interface Calibrator {
  readonly state: ProfileState;
  handle(client: Client, request: CalibrationRequest): void;
  /** Takes up a change in what `adapt` gives. */
  refresh(): void;
  losePage(client: Client): void;
  /** Resolves once everything is saved. */
  close(): Promise<void>;
}

interface CalibratorOptions {
  profiles: Profiles;
  table: LiveTable;
  /** The stored profile, if there is one. */
  profile: Profile | undefined;
  /** Gives the profile to track with in place of the saved one, while the wizard is closed. */
  adapt(saved: Profile): Profile;
  notices(): Notice[];
  onChange(state: ProfileState): void;
  /** The wizard has saved its profile, and says whether the table has tokens if it has found that out. */
  onCalibrated(hasTokens?: boolean): void;
  /** Sends to every page. */
  broadcast(message: CalibrationMessage): void;
}

export async function createCalibrator({
  profiles,
  table,
  profile: stored,
  adapt,
  notices,
  onChange,
  onCalibrated,
  broadcast,
}: CalibratorOptions): Promise<Calibrator> {
  let saved = table.profile;
  let watching: { client: Client; see(frame: RawFrame): void; stop(): void } | undefined;
  track(saved);
  let state: ProfileState = {
    table: tableOf(table.profile),
    profile: saved,
    isTrial: false,
    isCalibrated: !!stored && !isDefault(stored),
    ...(await listed()),
  };
  const queue = pLimit(1);

  const fingers = createSensorFingers();
  table.watch((frame) => {
    fingers.see(frame, table.profile.masks);
    watching?.see(frame);
  });
  const listening = setInterval(() => {
    for (const finger of fingers.advance(performance.now())) broadcast({ type: 'sensor-finger', finger });
  }, RAW_EVERY_MS);

  async function listed(): Promise<Pick<ProfileState, 'names' | 'namesInUse' | 'canRestore' | 'failure'>> {
    try {
      return { ...(await profiles.list()), namesInUse: await profiles.namesInUse() };
    } catch (error) {
      return { names: [], namesInUse: [], canRestore: false, failure: describe(error) };
    }
  }

  function publish(change: Partial<ProfileState>): void {
    state = { ...state, failure: undefined, ...change };
    onChange(state);
  }

  function track(profile: Profile): Partial<ProfileState> {
    const tracked = watching ? profile : adapt(profile);
    if (!isDeepStrictEqual(tracked, table.profile)) table.retune(tracked);
    return { profile, table: tableOf(tracked), isTrial: profile !== saved };
  }

  /** Queues work on the profile files. If the work returns a profile, the tracking switches to it. */
  function store(work: () => Promise<Profile | undefined>): void {
    queue(async () => {
      const profile = await work();
      saved = profile ?? saved;
      publish({ ...(await listed()), ...(profile && { ...track(profile), isCalibrated: !isDefault(profile) }) });
    }).catch((error) => publish({ failure: describe(error) }));
  }

  function watch(client: Client): void {
    const exam = createExam(performance.now());
    const frames: RawFrame[] = [];
    const sendDiagnosis = (): void => {
      const facts = {
        report: table.report(),
        notices: notices(),
        profile: table.profile,
        windowMs: DIAGNOSIS_WINDOW_MS,
      };
      client.send({ type: 'diagnosis', diagnosis: diagnose(exam, { ...facts, tMs: performance.now() }) });
    };
    const timers = [
      setInterval(
        () => client.isBehind() || client.send({ type: 'raw', tMs: performance.now(), frames: frames.splice(0) }),
        RAW_EVERY_MS,
      ),
      setInterval(sendDiagnosis, DIAGNOSIS_EVERY_MS),
    ];
    watching = {
      client,
      see(frame) {
        examine(exam, frame);
        if (frames.length < MAX_RAW.frames) frames.push({ ...frame, points: frame.points.slice(0, MAX_RAW.points) });
      },
      stop() {
        for (const timer of timers) clearInterval(timer);
      },
    };
  }

  function stopWatching(): void {
    if (!watching) return;
    watching.stop();
    watching = undefined;
    // End the trial and return to the saved profile, but only after any save that is under way.
    void queue(() => (watching ? undefined : publish(track(saved))));
  }

  return {
    get state() {
      return state;
    },
    handle(client, request) {
      const { profile } = state;
      switch (request.type) {
        case 'calibrate':
          if (request.on === (watching?.client === client)) break;
          stopWatching();
          if (!request.on) break;
          watch(client);
          if (adapt(saved) !== saved) publish(track(profile));
          break;
        case 'try-profile':
          if (watching?.client === client) publish(track(request.profile));
          break;
        case 'relearn-camera':
        case 'readjust-camera':
          broadcast(request);
          break;
        case 'save-profile':
          store(async () => {
            await profiles.save(profile);
            onCalibrated(request.hasTokens);
            return profile;
          });
          break;
        case 'restore-profile':
          store(() => profiles.restore());
          break;
        case 'use-profile':
          store(() => profiles.use(request.name));
          break;
        case 'name-profile':
          store(() => profiles.saveAs(request.name).then(() => undefined));
          break;
        case 'delete-profile':
          store(() => profiles.delete(request.name).then(() => undefined));
      }
    },
    refresh: () => publish(track(state.profile)),
    losePage(client) {
      if (watching?.client === client) stopWatching();
    },
    close() {
      clearInterval(listening);
      watching?.stop();
      return queue(() => {});
    },
  };
}
