// What the host has told the page.
import { signal } from '@preact/signals';
import type { Snapshot } from '../../shared/match/messages.ts';
import { NEW_VISIT, type Visit } from '../../shared/match/visit.ts';
import type { GroupView } from '../../shared/playtest/messages.ts';
import type { ProfileState } from '../../shared/protocol/calibration.ts';
import type { GuestsStatus } from '../../shared/protocol/guest.ts';
import type { Status } from '../../shared/protocol/messages.ts';
import type { ScoreTables } from '../../shared/stored/ranking.ts';
import type { Preferences } from '../../shared/stored/settings.ts';
import type { Table, TableState } from '../../shared/table.ts';

export interface Host {
  table: Table;
  profiles: ProfileState;
  status: Status;
  scores: ScoreTables;
}

/** Null until the host first answers, and nothing is drawn before that. A room's view is never told this. */
export const hostState = signal<Host | null>(null);
/** The page is silent until it is told these. They come from no schema, as that would make a phone load zod. */
export const preferences = signal<Preferences>({
  games: {},
  memories: {},
  musicVolume: 0,
  effectsVolume: 0,
  language: 'en',
  reducedMotion: false,
});
export const volumeLimit = signal(0);
export const connected = signal(false);

export function host(): Host {
  if (!hostState.value) throw new Error('The host has not answered yet');
  return hostState.value;
}

export const visit = signal<Visit>(NEW_VISIT);
/** The mode of the game that was set aside when its players left, while it can be taken up again. */
export const modeSetAside = signal<string | null>(null);

/** The study's group that has the table, if any. */
export const group = signal<GroupView | null>(null);

export const guests = signal<GuestsStatus>({ address: null, invitations: [], guests: {} });

/** The game as menus and figures show it: a few times a second, and at once when something happens. */
export const shown = signal<Snapshot | null>(null);

/** What the canvas draws. It changes too often to be a signal. `events` wait here for the next frame. */
export const live: { snapshot: Snapshot | null; events: unknown[]; contacts: TableState } = {
  snapshot: null,
  events: [],
  contacts: new Map(),
};

export function isGameRunning(): boolean {
  const snapshot = shown.value;
  return snapshot?.purpose === 'game' && !snapshot.paused && !snapshot.state.outcome;
}
