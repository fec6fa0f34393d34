// A game whose players have gone is kept for a while, in case they come back.
import { signal } from '@preact/signals';
import type { SavedGame } from '../../shared/match/recorder.ts';
import type { Visit } from '../../shared/match/visit.ts';
import { onMessage, tell } from '../connection/link.ts';
import { host } from '../connection/store.ts';
import { leave, offeredModes, page, resume } from './flow.ts';
import { replaceVisit, visit } from './visit.ts';

const KEEP_FOR_MS = 300_000;

/** The visit goes with its game, so whoever starts something else gets nothing of it. */
const setAside = signal<{ saved: SavedGame; visit: Visit; sinceMs: number } | null>(null);

/** The worker answers with the game, and the attract loop then takes its place. */
export const setGameAside = (): void => tell({ type: 'set-aside' });

/** The mode of the game that can be gone on with, if there is one. */
export function modeSetAside(): string | undefined {
  const setup = setAside.value?.saved.checkpoint.state.setup;
  const fits = JSON.stringify({ ...setup?.table, side: undefined }) === JSON.stringify(host().table);
  return setup && fits && offeredModes().includes(setup.mode) ? setup.mode : undefined;
}

export function takeUpGame(): void {
  const kept = setAside.value;
  if (!kept) return;
  replaceVisit(kept.visit);
  resume(kept.saved);
}

export function bindSetAside(): void {
  onMessage((message) => {
    if (message.type !== 'set-aside') return;
    const kept = message.saved && { saved: message.saved, visit: visit.value, sinceMs: performance.now() };
    leave('attract');
    setAside.value = kept;
  });
  page.subscribe((shownPage) => {
    if (shownPage === 'playing') setAside.value = null;
  });
  setInterval(() => {
    if (setAside.value && performance.now() - setAside.value.sinceMs > KEEP_FOR_MS) setAside.value = null;
  }, 1000);
}
