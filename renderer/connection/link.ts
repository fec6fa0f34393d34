// The page's subscription: it keeps the store up to date, and is the way to send anything to the host.
import { gameKeyOf, type Snapshot } from '../../shared/match/messages.ts';
import type { HostMessage, Request, SnapshotMessage } from '../../shared/protocol/messages.ts';
import { type PreferencesChange, withPreferences } from '../../shared/stored/settings.ts';
import { applyChange, type Change, changesOf } from '../../shared/table.ts';
import type { Transport } from './socket.ts';
import {
  connected,
  group,
  guests,
  host,
  hostState,
  live,
  modeSetAside,
  preferences,
  shown,
  visit,
  volumeLimit,
} from './store.ts';

const SHOW_EVERY_MS = 250;
/** A hidden window draws nothing, and need not catch up on every effect. */
const MAX_WAITING_EVENTS = 100;

let send: (request: Request) => void = () => {};
const changeListeners = new Set<(change: Change) => void>();
const messageListeners = new Set<(message: HostMessage) => void>();

export const tellHost = (request: Request): void => send(request);

/** Hears every change on the table. Returns its own undo. */
export function onChange(listener: (change: Change) => void): () => void {
  changeListeners.add(listener);
  return () => changeListeners.delete(listener);
}

/** Hears everything from the host, after the store has. Returns its own undo. */
export function onMessage(listener: (message: HostMessage) => void): () => void {
  messageListeners.add(listener);
  return () => messageListeners.delete(listener);
}

export function prefer(change: PreferencesChange): void {
  preferences.value = withPreferences(preferences.value, change);
  tellHost({ type: 'preferences', preferences: change });
}

function isWorthShowing(next: Snapshot | null, last: Snapshot | null): boolean {
  if (!next || !last || gameKeyOf(next) !== gameKeyOf(last)) return next !== last;
  return (
    next.paused ||
    last.paused ||
    next.offers.length !== last.offers.length ||
    !next.state.outcome !== !last.state.outcome ||
    next.state.timeMs - last.state.timeMs >= SHOW_EVERY_MS
  );
}

function takeChanges(changes: readonly Change[]): void {
  for (const change of changes) {
    applyChange(live.contacts, change);
    for (const listener of changeListeners) listener(change);
  }
}

function takeSnapshot({ snapshot, events, changes }: SnapshotMessage): void {
  tellHost({ type: 'ack' });
  if (gameKeyOf(snapshot) !== gameKeyOf(live.snapshot)) live.events = [];
  live.snapshot = snapshot;
  if (events.length > 0) live.events = [...live.events, ...events].slice(-MAX_WAITING_EVENTS);
  if (events.length > 0 || isWorthShowing(snapshot, shown.value)) shown.value = snapshot;
  takeChanges(changes);
  // The host's greetings end with a snapshot, so the page is now up to date.
  connected.value = true;
}

function onHostMessage(message: HostMessage): void {
  switch (message.type) {
    case 'snapshot':
      takeSnapshot(message);
      break;
    case 'welcome':
      hostState.value = { ...message, table: message.profiles.table };
      break;
    case 'status':
      hostState.value = { ...host(), status: message.status };
      break;
    case 'preferences':
      preferences.value = message.preferences;
      volumeLimit.value = message.volumeLimit;
      break;
    case 'visit':
      visit.value = message.visit;
      modeSetAside.value = message.setAside;
      break;
    case 'guests':
      guests.value = message.guests;
      break;
    case 'group':
      group.value = message.group;
      break;
    case 'scores':
      hostState.value = { ...host(), scores: message.scores };
      break;
    case 'profile':
      hostState.value = { ...host(), profiles: message.state, table: message.state.table };
  }
  for (const listener of messageListeners) listener(message);
}

export function connect(transport: Transport): void {
  send = transport(onHostMessage, () => {
    connected.value = false;
    takeChanges(changesOf(live.contacts, 'cancel'));
  });
}
