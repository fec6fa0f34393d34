// Gathers the table's status, with its notices, from the host's parts.
import { isDeepStrictEqual } from 'node:util';
import { isTrackerSilent, type Notice } from '../../shared/doctor/notices.ts';
import type { Status } from '../../shared/protocol/messages.ts';
import type { Evidence, TableChoice } from '../../shared/stored/table-kind.ts';
import type { Inputs } from './inputs/inputs.ts';
import type { LiveConfiguration } from './maintenance/configuration.ts';
import type { GroupVisits } from './playtest/group-visits.ts';
import { type Records, today } from './records.ts';
import type { Storage } from './storage/storage.ts';
import { STUDY_FOLDER } from './storage/study-log.ts';
import type { CameraFeed } from './table/camera-feed.ts';
import type { LiveTable } from './table/live-table.ts';
import { watchReports } from './table/tracker-notices.ts';

interface StatusOptions {
  kiosk: boolean;
  expectsTracker: boolean;
  table: LiveTable;
  camera: CameraFeed;
  inputs: Inputs;
  storage: Storage;
  records: Records;
  groups: GroupVisits;
  configuration: LiveConfiguration;
  /** It learns here that a tracker has been heard, which can change what `currentTable` gives. */
  evidence: Evidence;
  currentTable(): TableChoice | undefined;
  onChange(now: Status, previous: Status): void;
}

export interface LiveStatus {
  readonly value: Status;
  /** Takes in a change at once, without waiting for the next poll. */
  refresh(): void;
  /** It is to be called every `POLL_MS`. */
  poll(): void;
}

export function watchStatus(options: StatusOptions): LiveStatus {
  const { kiosk, table, camera, inputs, storage, records, groups, configuration, evidence, currentTable } = options;
  const noticesOf = watchReports(options.expectsTracker);
  let trackerNotices: Notice[] = [];
  let status = currentStatus();

  function currentStatus(): Status {
    const notices = [...camera.notices(), ...inputs.notices(), ...trackerNotices, ...storage.notices()];
    const unsaved = new Set([...records.unsavedFolders(), ...(groups.isSaved ? [] : [STUDY_FOLDER])]);
    for (const file of unsaved) notices.push({ kind: 'not-saved', file });
    const { trackerHeard } = table.report();
    evidence.trackerHeard = trackerHeard;
    return { table: currentTable(), trackerHeard, kiosk, configuration: configuration.value, today: today(), notices };
  }

  function refresh(): void {
    const previous = status;
    status = currentStatus();
    if (!isDeepStrictEqual(status, previous)) options.onChange(status, previous);
  }

  function poll(): void {
    camera.poll();
    // A table that reads its own camera misses no tracker, unless its settings start one.
    const needsTracker =
      currentTable()?.kind === 'camera' && (!table.profile.camera || storage.settings.value.tracker !== undefined);
    trackerNotices = noticesOf(table.report()).filter((notice) => needsTracker || !isTrackerSilent([notice]));
    refresh();
  }

  return {
    get value() {
      return status;
    },
    refresh,
    poll,
  };
}
