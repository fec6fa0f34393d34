// What the page does by itself when something breaks. The host restarts the match, and the shell the page.
import { effect, untracked } from '@preact/signals';
import { createTimeout } from 'retry';
import { HEARTBEAT_MS } from '../../shared/protocol/messages.ts';
import { tellHost } from '../connection/link.ts';
import { reloadAfterError } from '../connection/socket.ts';
import { connected, hostState } from '../connection/store.ts';
import { pauseGame, resumeGame } from './flow.ts';
import { page } from './page.ts';

const RELOAD_DELAYS_MS = { minTimeout: 200, factor: 4, maxTimeout: 30_000 };
/** A page that has run for this long was no part of a crash loop. */
const SOUND_AFTER_MS = 20_000;
const RELOADS_KEY = 'reloads';

/** After an error the page cannot be trusted to draw. The host has its game. */
function reloadSoon(event: Event): void {
  // An event with no error object is only a warning of the browser's.
  if (event instanceof ErrorEvent && !event.error) return;
  window.removeEventListener('error', reloadSoon);
  pauseGame();
  const reloads = performance.now() < SOUND_AFTER_MS ? Number(sessionStorage.getItem(RELOADS_KEY)) : 0;
  const waitMs = createTimeout(reloads, RELOAD_DELAYS_MS);
  sessionStorage.setItem(RELOADS_KEY, `${reloads + 1}`);
  // A reload while the host is away would end on the browser's own error page.
  setTimeout(() => effect(() => void (connected.value && reloadAfterError())), waitMs);
}

export function bindRecovery(): void {
  let wasCutOff = false;
  let pausedForIt = false;
  // Nobody can steer while the host, the tracker or the camera is away, so the game waits, and goes on by itself.
  effect(() => {
    const notices = hostState.value?.status.notices ?? [];
    const isCutOff = !connected.value || notices.some(({ kind }) => kind === 'tracker-gone' || kind === 'camera');
    if (isCutOff && !wasCutOff) pausedForIt = untracked(pauseGame);
    if (!isCutOff && wasCutOff && pausedForIt && page.peek() === 'playing') resumeGame();
    wasCutOff = isCutOff;
  });
  window.addEventListener('error', reloadSoon);
  setInterval(() => tellHost({ type: 'alive' }), HEARTBEAT_MS);
}
