// What the host has told the guests' page, and the way to answer.
import { signal } from '@preact/signals';
import type { GuestView, GuestWelcome } from '../../shared/protocol/guest.ts';
import type { GuestLink, GuestListener, LinkStatus } from '../guest-link/types.ts';

const SHOW_EVERY_MS = 200;

export const status = signal<LinkStatus>({ is: 'connecting' });
/** The seat that this device has. It is kept while the connection is being made again. */
export const welcome = signal<GuestWelcome | null>(null);
/** The view as the page shows it: a few times a second, and at once when something happens. */
export const shown = signal<GuestView | null>(null);

const listeners = new Set<GuestListener['onView']>();
let opened: GuestLink | null = null;
let newest: GuestView | null = null;
let showTimer: ReturnType<typeof setTimeout> | undefined;

export const newestView = (): GuestView | null => newest;

export function link(): GuestLink {
  if (!opened) throw new Error('The page has not connected yet');
  return opened;
}

/** Hears every view with its events. Returns its own undo. */
export function onView(listener: GuestListener['onView']): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Differs between two views that call for different screens. */
const screenKey = (view: GuestView | null): string =>
  String([
    view?.game?.key,
    view?.game?.paused,
    view?.game?.isSeated,
    !view?.game?.state.outcome,
    view?.mayLead,
    !view?.form,
  ]);

function showNewest(): void {
  clearTimeout(showTimer);
  showTimer = undefined;
  shown.value = newest;
}

function takeView(view: GuestView, events: unknown[]): void {
  newest = view;
  if (events.length > 0 || screenKey(view) !== screenKey(shown.value)) showNewest();
  else showTimer ??= setTimeout(showNewest, SHOW_EVERY_MS);
  for (const listener of listeners) listener(view, events);
}

function takeStatus(next: LinkStatus): void {
  status.value = next;
  if (next.is === 'seated') welcome.value = next;
  else if (next.is !== 'connecting') {
    welcome.value = null;
    newest = null;
    showNewest();
  }
}

export function connect(open: (listener: GuestListener) => GuestLink): void {
  opened = open({ onStatus: takeStatus, onView: takeView });
}
