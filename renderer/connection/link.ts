import { HEARTBEAT_MS, type PageMessage, STALLED_BEATS } from '../../shared/protocol/messages.ts';
import { type PreferencesChange, withPreferences } from '../../shared/stored/settings.ts';
import { applyChange, type Change, changesOf } from '../../shared/table.ts';
import type { FromWorker, Playing, ToWorker } from '../worker/messages.ts';
import { connected, host, hostState, live, shown } from './store.ts';

const SHOW_EVERY_MS = 250;
/** A hidden window draws nothing, and need not catch up on every effect. */
const MAX_WAITING_EVENTS = 100;

let worker: Worker | undefined;
let missedBeats = 0;
const changeListeners = new Set<(change: Change) => void>();

const messageListeners = new Set<(message: FromWorker) => void>();

export const tell = (message: ToWorker): void => worker?.postMessage(message);

/** Hears every change on the table. Returns its own undo. */
export function onChange(listener: (change: Change) => void): () => void {
  changeListeners.add(listener);
  return () => changeListeners.delete(listener);
}

/** Hears everything from the worker, after the store has. Returns its own undo. */
export function onMessage(listener: (message: FromWorker) => void): () => void {
  messageListeners.add(listener);
  return () => messageListeners.delete(listener);
}

export const tellHost = (message: PageMessage): void => tell({ type: 'host', message });

export function prefer(change: PreferencesChange): void {
  hostState.value = { ...host(), preferences: withPreferences(host().preferences, change) };
  tellHost({ type: 'preferences', preferences: change });
}

function isNews(next: Playing | null, last: Playing | null): boolean {
  if (!next || !last) return next !== last;
  return (
    next.role !== last.role ||
    next.paused !== last.paused ||
    next.paused ||
    next.state.events.length > 0 ||
    next.state.setup.seed !== last.state.setup.seed ||
    !next.state.outcome !== !last.state.outcome ||
    next.state.timeMs - last.state.timeMs >= SHOW_EVERY_MS
  );
}

function takeFrame(changes: readonly Change[], playing: Playing | null): void {
  tell({ type: 'ack' });
  if (playing?.state.setup.seed !== live.playing?.state.setup.seed) live.events = [];
  live.playing = playing;
  if (playing?.state.events.length) live.events = [...live.events, ...playing.state.events].slice(-MAX_WAITING_EVENTS);
  if (isNews(playing, shown.value)) shown.value = playing;
  for (const change of changes) {
    applyChange(live.contacts, change);
    for (const listener of changeListeners) listener(change);
  }
}

function hear(message: FromWorker): void {
  missedBeats = 0;
  switch (message.type) {
    case 'frame':
      takeFrame(message.changes, message.playing);
      break;
    case 'welcome':
      hostState.value = { ...message, table: message.profiles.table };
      connected.value = true;
      break;
    case 'status':
      hostState.value = { ...host(), status: message.status };
      break;
    case 'preferences':
      hostState.value = { ...host(), preferences: message.preferences };
      break;
    case 'scores':
      hostState.value = { ...host(), scores: message.scores };
      break;
    case 'profile':
      hostState.value = { ...host(), profiles: message.state, table: message.state.table };
      break;
    case 'disconnected':
      connected.value = false;
  }
  for (const listener of messageListeners) listener(message);
}

/** A new worker knows nothing. It gets the table and the game back from the host. */
function startWorker(): void {
  worker?.terminate();
  // Loading takes a while on an old PC.
  missedBeats = -3 * STALLED_BEATS;
  worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => hear(data);
  // Its clock may have stopped with the error, so it is replaced at the next beat.
  worker.onerror = ({ target }) => {
    (target as Worker).terminate();
    missedBeats = STALLED_BEATS;
  };
  tell({ type: 'connect', url: `ws://${location.host}/socket${location.search}&tab=${window.name}` });
  takeFrame(changesOf(live.contacts, 'cancel'), null);
}

export function connect(): void {
  // A window's name outlasts a reload, so the host can tell this page coming back from a second one.
  window.name ||= crypto.randomUUID();
  startWorker();
  setInterval(() => (++missedBeats > STALLED_BEATS ? startWorker() : tell({ type: 'ping' })), HEARTBEAT_MS);
}
