import { signal } from '@preact/signals';
import type { ProfileState } from '../../shared/protocol/calibration.ts';
import type { Status } from '../../shared/protocol/messages.ts';
import type { ScoreTables } from '../../shared/stored/ranking.ts';
import type { Preferences } from '../../shared/stored/settings.ts';
import type { Table, TableState } from '../../shared/table.ts';
import type { Playing } from '../worker/messages.ts';

export interface Host {
  table: Table;
  profiles: ProfileState;
  preferences: Preferences;
  status: Status;
  scores: ScoreTables;
}

/** What the host has told the page. Null until it first answers; nothing is drawn before that. */
export const hostState = signal<Host | null>(null);
export const connected = signal(false);

export function host(): Host {
  if (!hostState.value) throw new Error('The host has not answered yet');
  return hostState.value;
}

/** The game as menus and figures show it: a few times a second, and at once when something happens. */
export const shown = signal<Playing | null>(null);

/** What the canvas draws. It changes too often to be a signal. */
export const live: { playing: Playing | null; events: unknown[]; contacts: TableState } = {
  playing: null,
  events: [],
  contacts: new Map(),
};
