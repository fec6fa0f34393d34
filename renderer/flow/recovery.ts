// What the page does by itself when something breaks. link.ts restarts the worker, and the shell the page.
import { effect } from '@preact/signals';
import { tell } from '../connection/link.ts';
import { connected, hostState, shown } from '../connection/store.ts';
import { page } from './flow.ts';

const FIRST_RELOAD_MS = 200;
const MAX_RELOAD_MS = 30_000;
/** A page that has run for this long was no part of a crash loop. */
const SOUND_AFTER_MS = 20_000;
const WAIT_KEY = 'reloadMs';

/** Returns whether there was a running game to pause. */
export function pauseGame(): boolean {
  const playing = shown.peek();
  const isRunning = playing?.role === 'game' && !playing.paused && !playing.state.outcome;
  if (isRunning) tell({ type: 'pause', paused: true });
  return isRunning;
}

/** After an error the page cannot be trusted to draw. The host has its game. */
function reloadSoon(event: Event): void {
  // The worker's errors come here too, and it has been replaced already.
  if (event instanceof ErrorEvent && !event.error) return;
  window.removeEventListener('error', reloadSoon);
  pauseGame();
  const lastMs = performance.now() < SOUND_AFTER_MS ? Number(sessionStorage.getItem(WAIT_KEY)) : 0;
  const waitMs = Math.min(MAX_RELOAD_MS, Math.max(FIRST_RELOAD_MS, 4 * lastMs));
  sessionStorage.setItem(WAIT_KEY, `${waitMs}`);
  // A reload while the host is away would end on the browser's own error page.
  setTimeout(() => effect(() => void (connected.value && location.reload())), waitMs);
}

export function bindRecovery(): void {
  let wasCutOff = false;
  let pausedForIt = false;
  // Nobody can steer while the host or the tracker is away, so the game waits, and goes on by itself.
  effect(() => {
    const isCutOff = !connected.value || !!hostState.value?.status.notices.some(({ kind }) => kind === 'tracker-gone');
    if (isCutOff && !wasCutOff) pausedForIt = pauseGame();
    if (!isCutOff && wasCutOff && pausedForIt && page.peek() === 'playing') tell({ type: 'pause', paused: false });
    wasCutOff = isCutOff;
  });
  window.addEventListener('error', reloadSoon);
}
