// Goes to the attract loop when people leave, and wakes when they come. A game is never dropped without asking.
import { signal } from '@preact/signals';
import type { Vec } from '../../shared/geometry.ts';
import type { Change } from '../../shared/table.ts';
import { onChange, onMessage, tell } from '../connection/link.ts';
import { hostState, shown } from '../connection/store.ts';
import { pointerMm } from '../stage/fit.ts';
import { faceNearestEdge } from '../ui/Facing.tsx';
import { isStaged } from '../worker/messages.ts';
import { createActivity, isFingerHeld, stirs } from './activity.ts';
import { isMaintaining, leave, page } from './flow.ts';
import { pauseGame } from './recovery.ts';
import { bindSetAside, setGameAside } from './set-aside.ts';

/** People think longer in a game, draw for the camera without touching the table, and walk round it to maintain it. */
const IDLE_MS = { menu: 45_000, game: 120_000, camera: 300_000, maintenance: 600_000 };
export const ASK_FOR_MS = 60_000;

/** While the table asks "Still there?": since when, and whether it paused the game to ask. */
export const question = signal<{ sinceMs: number; hasPaused: boolean } | null>(null);

const activity = createActivity();
let activeMs = 0;

/** Answers the question with yes. */
export function goOn(): void {
  activeMs = performance.now();
  if (question.value?.hasPaused) tell({ type: 'pause', paused: false });
  question.value = null;
}

function wake(at?: Vec): void {
  goOn();
  if (page.value !== 'attract') return;
  if (at) faceNearestEdge(at);
  page.value = 'home';
}

function hearChange(change: Change): void {
  if (!stirs(activity, change, performance.now())) return;
  // A touch changes the screen only as it lifts, so that it does not press what then appears under it.
  if (change.contact.kind === 'touch') activeMs = performance.now();
  else wake(change.contact.at);
}

function hearLift(event: PointerEvent): void {
  // The question's own buttons answer it.
  const answers = question.value && (event.target as Element).closest('[role="alertdialog"] button');
  if (hostState.value && !answers) wake(pointerMm(event));
}

function checkIdle(): void {
  const nowMs = performance.now();
  const playing = shown.value;
  if (isStaged(playing?.role)) wake();
  if (!hostState.value || page.value === 'attract') return;
  if (question.value) {
    if (nowMs - Math.max(activeMs, question.value.sinceMs) > ASK_FOR_MS) setGameAside();
    return;
  }
  if (isFingerHeld(activity, nowMs)) activeMs = nowMs;
  const inGame = playing?.role === 'game' && !playing.state.outcome && !isMaintaining();
  const kind = isMaintaining() ? 'maintenance' : document.querySelector('video') ? 'camera' : inGame ? 'game' : 'menu';
  if (nowMs - activeMs <= IDLE_MS[kind]) return;
  if (inGame) question.value = { sinceMs: nowMs, hasPaused: pauseGame() };
  else leave('attract');
}

export function bindIdle(): void {
  let hadOutcome = false;
  // A new screen, or a result, gets its full time, however long ago the last move was.
  page.subscribe((shownPage) => {
    question.value = null;
    if (shownPage !== 'attract') activeMs = performance.now();
  });
  shown.subscribe((playing) => {
    const hasOutcome = playing?.role === 'game' && playing.state.outcome !== null;
    if (hasOutcome && !hadOutcome) activeMs = performance.now();
    hadOutcome = hasOutcome;
  });
  onChange(hearChange);
  onMessage(({ type }) => type === 'trigger' && wake());
  window.addEventListener('pointerup', hearLift, { capture: true });
  window.addEventListener('keydown', () => wake());
  setInterval(checkIdle, 1000);
  bindSetAside();
}
